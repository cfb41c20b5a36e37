import { advisorOf, hasChanceBar } from '../../bots/catalog.ts';
import { OK, type Result, refuse } from '../../core/result.ts';
import { hintFor } from '../../match/bot-loop.ts';
import type { Match } from '../../match/match.ts';
import { type Clock, Timer } from '../clock.ts';

/** Computes hints for a match, and marks the match as played with help. A hint lasts until the next move. */
export class Hints {
  private latest: { readonly state: unknown; readonly isOnTurn: boolean; readonly text: string | null } | null = null;
  private showsChances = false;
  private readonly solver = new Timer(this.clock);

  constructor(
    private readonly match: Match,
    private readonly clock: Clock,
  ) {}

  /** The text of the last requested hint, or null until it has been computed. */
  get text(): string | null {
    return this.latest?.text ?? null;
  }

  /** Each seat's probability of winning, or null unless the player has asked to see the probabilities. */
  get chances(): readonly number[] | null {
    return (this.showsChances && advisorOf(this.match.game).chances?.(this.match.view(null))) || null;
  }

  /** Starts or stops showing each player's chance to win. */
  showChances(isOn: boolean): Result {
    const { match } = this;
    if (!hasChanceBar(match.game, match.config.players))
      return refuse('chances are shown only in classic Monopoly against bots');
    this.showsChances = isOn;
    match.noteHelp(isOn ? { hinted: true } : {});
    return OK;
  }

  /** Starts computing a suggested move for the current player. */
  suggest(): Result {
    // Auto-repeat from holding down the hint key must not restart the computation of the same hint.
    if (this.latest?.isOnTurn) return OK;
    this.latest = { state: this.match.state, isOnTurn: true, text: null };
    this.solver.run(hintFor(this.match), (text) => this.give(text, true));
    return OK;
  }

  /** Assesses a move that a player is considering, and makes the assessment the current hint. */
  judge(seat: number, move: string): Result {
    const { game } = this.match;
    const action = game.codec.parseAction(move);
    if (!action.ok) return action;
    const verdict = advisorOf(game).judge?.(this.match.view(seat), action.value) ?? null;
    if (verdict === null) return refuse('there is no hint for that move');
    this.solver.stop();
    this.give(verdict, false);
    return OK;
  }

  /** Discards the current hint if the game's state has changed since the hint was requested. */
  update(): void {
    if (this.latest !== null && this.latest.state !== this.match.state) this.stop();
  }

  /** Discards the current hint, and stops computing any new one. */
  stop(): void {
    this.latest = null;
    this.solver.stop();
  }

  private give(text: string, isOnTurn: boolean): void {
    this.latest = { state: this.match.state, isOnTurn, text };
    this.match.noteHelp({ hinted: true });
  }
}
