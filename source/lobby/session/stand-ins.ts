import { at } from '../../core/lists.ts';
import { OK, type Result, refuse } from '../../core/result.ts';
import { formatList } from '../../core/text.ts';
import type { Match } from '../../match/match.ts';
import type { Clock } from '../clock.ts';
import type { Limits } from '../limits.ts';
import { TurnTimer } from './turn-timer.ts';

/** What the stand-ins need from their room. */
export interface StandInContext {
  readonly clock: Clock;
  readonly limits: Limits;
  /** Whether a seat's person has gone, or been away for too long. */
  needsBot(seat: number): boolean;
  /** Called after a change, with anything that the whole room should be told of it. */
  announce(announcement?: string): void;
}

/** Decides when a bot plays a person's seat: they asked for one, they have gone, they are late, or they keep being late. */
export class StandIns {
  /** The people who have let a bot play for them. */
  readonly autoplayed = new Set<number>();
  readonly timer = new TurnTimer(this.match, this.context.clock, (seat) =>
    this.missTurn(
      seat,
      this.autoplayed.has(seat) ? undefined : `${this.nameOf(seat)} ran out of time, so a bot moves.`,
    ),
  );
  /** How many turns in a row each seat has missed. */
  private readonly missedTurns = new Map<number, number>();

  constructor(
    private readonly match: Match,
    private readonly context: StandInContext,
  ) {}

  /** Whether a bot would make a person's next move. */
  playsFor(seat: number): boolean {
    return this.autoplayed.has(seat) || this.isAbsent(seat) || this.timer.isLate(seat);
  }

  /** Whether a person has missed so many turns that nobody waits for them. */
  isIdle(seat: number): boolean {
    return (this.missedTurns.get(seat) ?? 0) >= this.context.limits.missedTurns;
  }

  /** Notes that the person in some seats is there after all. */
  wake(seats: readonly number[]): void {
    const idle = seats.filter((seat) => this.isIdle(seat));
    for (const seat of seats) this.missedTurns.delete(seat);
    if (idle.length > 0) this.context.announce(`${this.namesOf(idle)} took over from the bot.`);
  }

  /** Forgets why a bot played some seats, because they change hands. */
  reset(seats: readonly number[]): void {
    for (const seat of seats) {
      this.missedTurns.delete(seat);
      this.autoplayed.delete(seat);
    }
  }

  /** Lets a bot play some seats, or takes them back. */
  setAutoplay(seats: readonly number[], isOn: boolean): void {
    const changed = seats.filter((seat) => this.autoplayed.has(seat) !== isOn);
    if (changed.length === 0) return;
    for (const seat of changed) this.autoplayed[isOn ? 'add' : 'delete'](seat);
    if (isOn) this.match.noteHelp({ botPlayed: true });
    const names = this.namesOf(changed);
    this.context.announce(isOn ? `A bot plays for ${names}.` : `${names} took over from the bot.`);
  }

  /** Has a bot play the rest of the turn for the person to act, because someone of this name wants that. */
  playTurn(seat: number, asker: string): Result {
    if (seat !== this.awaitedSeat || this.timer.isLate(seat)) return refuse('the game is not waiting for that player');
    this.missTurn(seat, `${asker} had a bot move for ${this.nameOf(seat)}.`);
    return OK;
  }

  /** Runs the timer of the person to act, if the game is running. */
  update(isRunning: boolean, turnMs: number): void {
    this.timer.update(isRunning ? this.awaitedSeat : null, turnMs);
  }

  /** The timer runs during autoplay too, or turning that on and off could hold the game up for ever. */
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
    // Someone who asked for a bot has missed nothing.
    if (!this.autoplayed.has(seat)) this.missedTurns.set(seat, (this.missedTurns.get(seat) ?? 0) + 1);
    this.context.announce(
      this.isIdle(seat)
        ? `${this.nameOf(seat)} missed another turn: a bot plays until they press a key.`
        : announcement,
    );
  }

  private nameOf(seat: number): string {
    return at(this.match.config.players, seat).name;
  }

  private namesOf(seats: readonly number[]): string {
    return formatList(seats.map((seat) => this.nameOf(seat)));
  }
}
