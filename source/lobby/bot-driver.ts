import type { Task } from '../bots/advisor.ts';
import type { Level } from '../core/game.ts';
import { at } from '../core/lists.ts';
import { type Bot, botOf, playBots } from '../match/bot-loop.ts';
import type { Match } from '../match/match.ts';
import type { Pace } from '../storage/settings.ts';
import { type Clock, SLICE_MS, Timer } from './clock.ts';

/** The pause before a bot's move at each pace, in milliseconds. */
const PAUSES: Readonly<Record<Pace, number>> = { slow: 1600, normal: 900, fast: 300, instant: 0 };

/** Makes the bots' moves in a live match, at a pace that a person can follow. */
export class BotDriver {
  private readonly timer = new Timer(this.clock);
  /** The decision that is being worked on. */
  private current: { readonly state: unknown; readonly level: Level } | null = null;
  private isSkipping = false;

  constructor(
    private readonly match: Match,
    private readonly clock: Clock,
    private readonly pace: () => Pace,
  ) {}

  /**
   * Has a bot of this level make the next move, or with null has nobody make it. Asking again for the same changes
   * nothing, or a spectator who came and went could keep a pause from ever ending.
   */
  play(level: Level | null): void {
    const { match, timer, current } = this;
    if (current?.level === level && current.state === match.state) return;
    timer.stop();
    this.current = level === null ? null : { state: match.state, level };
    this.isSkipping &&= level !== null;
    if (level === null) return;
    const pause = this.isSkipping ? 0 : PAUSES[this.pace()];
    timer.run(this.decide(level, pause === 0 ? SLICE_MS : 0), (moves) => {
      if (pause === 0) this.submit(moves);
      else timer.start(this.isRoutine(at(moves, 0)) ? pause / 3 : pause, () => this.submit(moves));
    });
  }

  /** Plays without pauses until a person is to act or the game is over. */
  skip(): void {
    const level = this.current?.level ?? null;
    this.current = null;
    this.isSkipping = true;
    this.play(level);
  }

  /** The next move, and as many further moves of bots' own seats as take `extraMs` to choose. */
  private *decide(level: Level, extraMs: number): Task<string[]> {
    const { match, clock } = this;
    const moves: string[] = [];
    const botFor = (seat: number): Bot | null => {
      const bot = moves.length === 0 ? level : at(match.config.players, seat).bot;
      return bot && botOf(match.game, bot);
    };
    let until = Number.POSITIVE_INFINITY;
    for (const move of playBots(match, botFor)) {
      if (move === undefined) yield;
      else if (moves.push(match.game.formatAction(move.action)) === 1) until = clock.now() + extraMs;
      if (clock.now() >= until) break;
    }
    return moves;
  }

  /** Moves go in as text, as a person's do, so that the journal is sure to replay them alike. */
  private submit(moves: readonly string[]): void {
    const { match } = this;
    match.batch(() => {
      for (const move of moves) {
        const made = match.submit(match.status.toAct ?? -1, match.moveNumber, move);
        if (!made.ok) throw new Error(`A bot's move "${move}" was refused: ${made.reason}`);
      }
    });
  }

  /** A small move of the same seat or the same kind as this one, such as a house or a bid, takes less time to read. */
  private isRoutine(move: string): boolean {
    const { moves, status, game } = this.match;
    const last = at(moves, moves.length - 1);
    const isAlike = last.seat === status.toAct || (last.move.split(' ')[0] === move.split(' ')[0] && !game.secretHands);
    return last.events.length === 0 || (last.events.length === 1 && isAlike);
  }
}
