import { hintFor, type Review, reviewOf } from './aids.ts';
import type { BotDriver } from './bot-driver.ts';
import type { History } from './history.ts';
import type { Match } from './match.ts';
import { humanSeats } from './players.ts';
import { Seat } from './seat.ts';

/** All that a front end may do at a match. It never gives out the state. */
export class Sitting {
  readonly seat: Seat;
  /** Whether nobody elsewhere is playing, so that hints, undo and pausing harm no one. */
  readonly isPrivate: boolean;
  private readonly match: Match;
  private readonly bots: BotDriver;
  private lastHint: { readonly state: unknown; readonly text: Promise<string | null> } | null = null;

  constructor(match: Match, bots: BotDriver, seats: readonly number[], isPrivate: boolean) {
    this.seat = new Seat(match, seats);
    this.isPrivate = isPrivate;
    this.match = match;
    this.bots = bots;
  }

  /** Whether this game has undo at all. With hidden cards it would show them. */
  get hasUndo(): boolean {
    return this.isPrivate && !this.match.game.secretHands;
  }

  /** Takes back the last move made here, or makes it again. Returns why it cannot, or null. */
  rewind(direction: 'undo' | 'redo'): string | null {
    if (!this.hasUndo)
      return `there is no ${direction} ${this.isPrivate ? 'in a game with hidden cards' : 'when others are playing'}`;
    return this.match.status.toAct === null ? 'the game is over' : this.match[direction](this.seat.seats);
  }

  /** A hint, or why there is none. Null if the game moves on first. */
  async hint(): Promise<string | null> {
    if (!this.isPrivate) return 'There are no hints when others are playing.';
    if (!this.seat.snapshot().isMyTurn) return 'There is no hint until it is your move.';
    // A held key must not start the same thinking over and over.
    const { state } = this.match;
    if (this.lastHint?.state !== state || this.lastHint === null) this.lastHint = { state, text: hintFor(this.match) };
    const text = await this.lastHint.text;
    if (text === null && this.lastHint?.state === state) this.lastHint = null;
    return text;
  }

  /** Whether hurrying the bots takes nothing from anyone: no other person plays, or all people are out of the game. */
  get maySkip(): boolean {
    const { game, config } = this.match;
    const isOut = (seat: number): boolean => game.isOut?.(this.match.view(null), seat) === true;
    return this.isPrivate || (this.seat.seats.length > 0 && humanSeats(config.players).every(isOut));
  }

  /** Hurries the bots on to the next person's move, or to the result, if that may be done. */
  skip(): void {
    if (this.maySkip) this.bots.skip();
  }

  /** Makes the bots wait, if nobody else is playing, until the returned function is called. */
  hold(): () => void {
    return this.isPrivate ? this.bots.hold() : () => undefined;
  }

  /** The whole game, once it is over. */
  history(): History | null {
    const { game, config, seed, moves, status } = this.match;
    return status.toAct === null ? { game, config, seed, moves } : null;
  }

  /** The par of a puzzle that is over. */
  async review(isWanted: () => boolean): Promise<Review | null> {
    const history = this.history();
    return history === null ? null : reviewOf(history, isWanted);
  }
}
