import { isSameName, newBot, nextBot } from '../../match/players.ts';
import { botSeat, type RoomSeat } from '../seating/room-seat.ts';

/**
 * Removes and adds bots so that a room's seats suit another game. Each change is undone before the next, so a host who
 * looks through several games ends up with the bots that they had.
 */
export class SeatFitter {
  /** The bots that did not fit, and their places. */
  private removed: { readonly seat: RoomSeat; readonly index: number }[] = [];
  private added: RoomSeat[] = [];

  /** The bots that may come back, whose names are therefore taken. */
  get spareBots(): RoomSeat[] {
    return this.removed.map(({ seat }) => seat);
  }

  /** Returns the seats with as many bots removed or added as it takes for their number to be from `min` to `max`. */
  fit(current: readonly RoomSeat[], min: number, max: number): RoomSeat[] {
    const seats = current.filter((seat) => !this.added.includes(seat));
    for (const { seat, index } of this.removed)
      if (!seats.some(({ name }) => isSameName(name, seat.name))) seats.splice(index, 0, seat);
    this.forget();
    for (const [index, seat] of [...seats.entries()].reverse()) {
      if (seat.bot === null || seats.length <= max) continue;
      seats.splice(index, 1);
      this.removed.unshift({ seat, index });
    }
    while (seats.length < min) seats.push(this.addBot(seats));
    return seats;
  }

  /** Creates a bot that fills a seat only for as long as the game needs it. */
  addBot(others: readonly RoomSeat[]): RoomSeat {
    const seat = botSeat(newBot(nextBot(others), others));
    this.added.push(seat);
    return seat;
  }

  /** Returns the index of the bot that best gives way to a person: one that only fills a seat, if any. -1 if none. */
  botToReplace(seats: readonly RoomSeat[]): number {
    const filler = seats.findIndex((seat) => this.added.includes(seat));
    return filler >= 0 ? filler : seats.findIndex(({ bot }) => bot !== null);
  }

  /** Keeps the seats as they are now, because the host has changed them by hand. */
  forget(): void {
    this.removed = [];
    this.added = [];
  }
}
