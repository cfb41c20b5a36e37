import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Task } from '../bots/advisor.ts';
import { advisorOf } from '../bots/catalog.ts';
import { botRandom, botSeed } from '../bots/playout.ts';
import type { Level } from '../core/game.ts';
import { at } from '../core/lists.ts';
import type { RandomState } from '../core/random.ts';
import type { Match } from './match.ts';
import { SLICE_MS, think } from './think.ts';

/** The pause before a bot's move at each pace, in milliseconds. */
const PACES = { slow: 1600, normal: 900, fast: 300, instant: 0 } as const;

/** How fast bots' turns are shown. */
export type Pace = keyof typeof PACES;

/** The names of the paces, slowest first. */
export const PACE_NAMES: readonly Pace[] = ['slow', 'normal', 'fast', 'instant'];

/** What a driver needs from whoever runs the match. */
export interface BotHost {
  /** The level of the bot that should play a seat now, or null if a person does. */
  levelOf(seat: number): Level | null;
  pace(): Pace;
  onError(error: unknown): void;
}

/** Plays the bots' seats of a match, at a pace that a person can follow. */
export class BotDriver {
  private readonly match: Match;
  private readonly host: BotHost;
  private readonly source: RandomState;
  private readonly unsubscribe: () => void;
  private timer: NodeJS.Timeout | undefined;
  /** Rises whenever the move being worked on is no longer wanted. */
  private attempt = 0;
  private holds = 0;
  private rushing = false;

  constructor(match: Match, host: BotHost) {
    this.match = match;
    this.host = host;
    this.source = botSeed(match.seed);
    this.unsubscribe = match.changed.subscribe(() => this.review());
    this.review();
  }

  /** Looks again at whether a bot should move. Call it when `levelOf` would answer differently. */
  review(): void {
    clearTimeout(this.timer);
    const attempt = ++this.attempt;
    if (this.levelToAct() === null) this.rushing = false;
    else if (this.holds === 0) this.play(() => attempt === this.attempt).catch((error) => this.host.onError(error));
  }

  /** Plays without pauses until a person is to act or the game is over. */
  skip(): void {
    this.rushing = true;
    this.review();
  }

  /** Makes the bots wait, until the returned function is called. */
  hold(): () => void {
    this.holds++;
    this.review();
    return () => {
      this.holds--;
      this.review();
    };
  }

  /** Ends its work for good. */
  stop(): void {
    this.unsubscribe();
    this.hold();
  }

  private levelToAct(): Level | null {
    const { toAct } = this.match.status;
    return toAct === null ? null : this.host.levelOf(toAct);
  }

  private async play(isWanted: () => boolean): Promise<void> {
    const pause = this.rushing ? 0 : PACES[this.host.pace()];
    const move = await think(this.decide(), isWanted);
    if (move === null) return;
    await (pause === 0
      ? nextTurn()
      : new Promise((done) => {
          this.timer = setTimeout(done, this.isRoutine(move) ? pause / 3 : pause);
        }));
    if (!isWanted()) return;
    this.match.batch(() => {
      this.submit(move);
      if (pause === 0) this.rush();
    });
  }

  /** Makes further moves for one slice of time. A move that is still being thought over then is begun again. */
  private rush(): void {
    const until = performance.now() + 2 * SLICE_MS;
    let task = this.decide();
    while (this.levelToAct() !== null && performance.now() < until) {
      const step = task.next();
      if (!step.done) continue;
      this.submit(step.value);
      task = this.decide();
    }
  }

  private *decide(): Task<string> {
    const { game, number, status } = this.match;
    const random = botRandom(this.source, number);
    const advice = yield* advisorOf(game).choose(this.levelToAct() ?? 'normal', this.match.view(status.toAct), random);
    return game.formatAction(advice.action);
  }

  private submit(move: string): void {
    const reason = this.match.submit(this.match.status.toAct ?? -1, this.match.number, move);
    if (reason !== null) throw new Error(`A bot's move "${move}" was refused: ${reason}`);
  }

  /** A small move of the same seat or the same kind as this one, such as a house or a bid, takes less time to read. */
  private isRoutine(move: string): boolean {
    const { moves, status, game } = this.match;
    const last = at(moves, moves.length - 1);
    const isAlike = last.seat === status.toAct || (last.move.split(' ')[0] === move.split(' ')[0] && !game.secretHands);
    return last.events.length === 0 || (last.events.length === 1 && isAlike);
  }
}
