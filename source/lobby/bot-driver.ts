import type { Task } from '../bots/advisor.ts';
import type { Level } from '../core/game.ts';
import { at } from '../core/lists.ts';
import { type Bot, botOf, playBots } from '../match/bot-loop.ts';
import type { Match } from '../match/match.ts';
import type { Pace } from '../storage/settings.ts';
import { type Clock, SLICE_MS, Timer } from './clock.ts';

/** The time that a bot's routine turn takes at each pace, in milliseconds. */
const PAUSES: Readonly<Record<Pace, number>> = { slow: 1600, normal: 900, fast: 300, instant: 0 };

/** Even a move that shows nothing takes this share of a turn, so that the change of player can be seen. */
const MIN_WATCH_TIME = 0.1;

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
      else timer.start(pause * this.watchTime(), () => this.submit(moves));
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

  /**
   * How many pauses the last move needs before the next follows it. Where the game does not say, a small move of the
   * same seat takes less time to read.
   */
  private watchTime(): number {
    const { moves, status, game } = this.match;
    const { seat, events } = at(moves, moves.length - 1);
    const isSmall = events.length === 0 || (events.length === 1 && seat === status.toAct);
    return Math.max(MIN_WATCH_TIME, game.watchTime?.(events, this.match.view(null)) ?? (isSmall ? 1 / 3 : 1));
  }
}
