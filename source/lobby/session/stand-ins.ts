import { at } from '../../core/lists.ts';
import { OK, type Result, refuse } from '../../core/result.ts';
import { formatList } from '../../core/text.ts';
import type { Match } from '../../match/match.ts';
import type { Clock } from '../clock.ts';
import type { Limits } from '../limits.ts';
import { TurnTimer } from './turn-timer.ts';

/** The services that a room provides for deciding when a bot stands in for a person. */
export interface StandInContext {
  readonly clock: Clock;
  readonly limits: Limits;
  /** Returns whether a seat's player has left, or has been away for longer than the grace period. */
  needsBot(seat: number): boolean;
  /** Publishes a change to the room, with an optional announcement for the chat. */
  announce(announcement?: string): void;
}

/** Decides when a bot stands in for a person: on request, or when the person is absent, out of time or idle. */
export class StandIns {
  /** The seats whose players have asked a bot to play for them. */
  readonly autoplayed = new Set<number>();
  readonly timer = new TurnTimer(this.match, this.context.clock, (seat) =>
    this.missTurn(
      seat,
      this.autoplayed.has(seat) ? undefined : `${this.nameOf(seat)} ran out of time, so a bot moves.`,
    ),
  );
  /** The number of consecutive turns on which each seat has run out of time. */
  private readonly missedTurns = new Map<number, number>();

  constructor(
    private readonly match: Match,
    private readonly context: StandInContext,
  ) {}

  /** Returns whether a bot would make the next move for a person's seat. */
  playsFor(seat: number): boolean {
    return this.autoplayed.has(seat) || this.isAbsent(seat) || this.timer.isLate(seat);
  }

  /** Returns whether a player has missed so many turns in a row that the game has stopped waiting for them. */
  isIdle(seat: number): boolean {
    return (this.missedTurns.get(seat) ?? 0) >= this.context.limits.missedTurns;
  }

  /**
   * Records that a player has just acted, which resets the count of missed turns for their seats. If the player had
   * missed so many turns that a bot was playing for them, the player gets control back.
   */
  wake(seats: readonly number[]): void {
    const idle = seats.filter((seat) => this.isIdle(seat));
    for (const seat of seats) this.missedTurns.delete(seat);
    if (idle.length > 0) this.context.announce(`${this.namesOf(idle)} took over from the bot.`);
  }

  /**
   * Forgets how many turns the given seats have missed, and cancels any request for a bot to play those seats. Called
   * when a seat's player reconnects or gives up the seat.
   */
  reset(seats: readonly number[]): void {
    for (const seat of seats) {
      this.missedTurns.delete(seat);
      this.autoplayed.delete(seat);
    }
  }

  /** Hands some seats to a bot at their player's request, or takes the seats back. */
  setAutoplay(seats: readonly number[], isOn: boolean): void {
    const changed = seats.filter((seat) => this.autoplayed.has(seat) !== isOn);
    if (changed.length === 0) return;
    for (const seat of changed) this.autoplayed[isOn ? 'add' : 'delete'](seat);
    if (isOn) this.match.noteBotPlay(changed);
    const names = this.namesOf(changed);
    this.context.announce(isOn ? `A bot plays for ${names}.` : `${names} took over from the bot.`);
  }

  /** Makes a bot play the rest of the current player's turn, and announces who asked for that. */
  playTurn(seat: number, asker: string): Result {
    if (seat !== this.awaitedSeat || this.timer.isLate(seat)) return refuse('the game is not waiting for that player');
    this.missTurn(seat, `${asker} had a bot move for ${this.nameOf(seat)}.`);
    return OK;
  }

  /** Runs the turn timer for the current player while the game is running, and stops the timer otherwise. */
  update(isRunning: boolean, turnMs: number): void {
    this.timer.update(isRunning ? this.awaitedSeat : null, turnMs);
  }

  /**
   * The seat that the turn timer runs for, or null if the game is not waiting for a person. The timer also runs for a
   * player who has asked a bot to play for them. Otherwise a player could stall by switching that bot on and off.
   */
  private get awaitedSeat(): number | null {
    const { status, config } = this.match;
    const seat = status.toAct;
    return seat === null || at(config.players, seat).bot !== null || this.isAbsent(seat) ? null : seat;
  }

  private isAbsent(seat: number): boolean {
    return this.isIdle(seat) || this.context.needsBot(seat);
  }

  private missTurn(seat: number, announcement: string | undefined): void {
    this.timer.expire(seat);
    // A turn does not count as missed if the player had asked a bot to play for them.
    if (!this.autoplayed.has(seat)) this.missedTurns.set(seat, (this.missedTurns.get(seat) ?? 0) + 1);
    this.context.announce(
      this.isIdle(seat) ? `${this.nameOf(seat)} missed another turn: a bot plays until they are back.` : announcement,
    );
  }

  private nameOf(seat: number): string {
    return at(this.match.config.players, seat).name;
  }

  private namesOf(seats: readonly number[]): string {
    return formatList(seats.map((seat) => this.nameOf(seat)));
  }
}
