import { advisorOf, hasChanceBar } from '../../bots/catalog.ts';
import { OK, type Result, refuse } from '../../core/result.ts';
import { hintFor, judgeMove } from '../../match/hints.ts';
import type { Match } from '../../match/match.ts';
import { type Clock, Timer } from '../clock.ts';

/** Works out hints for a match, and marks it as helped. A hint lasts until the next move. */
export class Hints {
  private latest: { readonly state: unknown; readonly isOnTurn: boolean; readonly text: string | null } | null = null;
  private showsChances = false;
  private readonly solver = new Timer(this.clock);

  constructor(
    private readonly match: Match,
    private readonly clock: Clock,
  ) {}

  /** The hint that was last asked for, once it has been worked out. */
  get text(): string | null {
    return this.latest?.text ?? null;
  }

  /** Each seat's chance to win, while those are shown. */
  get chances(): readonly number[] | null {
    return (this.showsChances && advisorOf(this.match.game).chances?.(this.match.view(null))) || null;
  }

  /** Starts or stops showing the chances. */
  showChances(isOn: boolean): Result {
    const { match } = this;
    if (!hasChanceBar(match.game, match.config.players))
      return refuse('chances are shown only in classic Monopoly against bots');
    this.showsChances = isOn;
    match.noteHelp(isOn ? { hinted: true } : {});
    return OK;
  }

  /** Starts working out what the seat to act should do. */
  suggest(): Result {
    // A held key must not start the same work over and over.
    if (this.latest?.isOnTurn) return OK;
    this.latest = { state: this.match.state, isOnTurn: true, text: null };
    this.solver.run(hintFor(this.match), (text) => this.give(text, true));
    return OK;
  }

  /** Judges a move that a seat has in mind. */
  judge(seat: number, move: string): Result {
    const verdict = judgeMove(this.match, seat, move);
    if (!verdict.ok) return verdict;
    this.solver.stop();
    this.give(verdict.value, false);
    return OK;
  }

  /** Forgets a hint that the game has moved on from. */
  update(): void {
    if (this.latest !== null && this.latest.state !== this.match.state) this.stop();
  }

  /** Forgets the hint, and ends any work on one. */
  stop(): void {
    this.latest = null;
    this.solver.stop();
  }

  private give(text: string, isOnTurn: boolean): void {
    this.latest = { state: this.match.state, isOnTurn, text };
    this.match.noteHelp({ hinted: true });
  }
}
