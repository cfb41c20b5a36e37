import { join } from 'node:path';
import { checkOptions } from '../core/options.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { newCode } from '../match/seeds.ts';
import { describeFileError } from '../storage/errors.ts';
import { Saves } from '../storage/saves.ts';
import { RedrawQueue } from '../terminal/redraw-queue.ts';
import { isLoopback } from './addresses.ts';
import { type Chair, isAway } from './chair.ts';
import { Guesses } from './guesses.ts';
import type { Guest } from './guest.ts';
import type { Limits, Logger } from './limits.ts';
import { Room, type Venue } from './room.ts';
import { RoomFiles, type RoomRecord } from './room-file.ts';
import type { RoomSettings } from './room-settings.ts';

const TABLE_CODE_LENGTH = 5;

/** A seat that a guest has a claim to. */
export interface HeldSeat {
  readonly room: Room;
  readonly chair: Chair;
}

/** All of a server's tables and guests. It stores the tables, and brings them back after a restart. */
export class Lobby {
  readonly limits: Limits;
  readonly rooms = new Set<Room>();
  readonly guests = new Set<Guest>();
  readonly redraws = new RedrawQueue();
  private readonly files: RoomFiles;
  private readonly venue: Venue;
  private readonly guesses: Guesses;
  private readonly openers = new WeakMap<Room, string>();

  constructor(folder: string, limits: Limits, log: Logger) {
    this.limits = limits;
    this.files = new RoomFiles(folder);
    this.guesses = new Guesses(limits.guesses, limits.lockoutMs);
    this.venue = { limits, log, saves: new Saves(join(folder, 'games')), onChange: (room) => this.keep(room) };
    for (const [id, record] of this.files.readAll()) {
      if (record.ok) this.restore(id, record.value);
      else log(`table ${id} ${record.reason}; its file is kept`);
    }
    this.expire();
  }

  /** The table that a guest sits at or watches. */
  roomOf(guest: Guest): Room | undefined {
    for (const room of this.rooms) if (room.spectators.has(guest) || room.chairOf(guest) !== undefined) return room;
    return undefined;
  }

  /** The seats that are a guest's by their key, or that they held earlier in this connection. Never by name. */
  seatsOf({ identity, rejoinCodes }: Guest): HeldSeat[] {
    return this.allSeats().filter(
      ({ chair: { claim } }) =>
        claim !== null && (rejoinCodes.has(claim.rejoinCode) || (claim.key !== null && claim.key === identity.key)),
    );
  }

  /** Takes in a new connection: to the table of a code if it gave one, and else back to a seat that it dropped from. */
  arrive(guest: Guest, wish: { readonly code: string; readonly isWatching: boolean } | null): void {
    this.guests.add(guest);
    if (wish !== null) {
      const reason = this.enter(guest, wish.code, wish.isWatching);
      if (reason !== null) guest.update({ notice: reason });
      return;
    }
    const held = this.awaySeatOf(guest, (room) => room.play?.isOver !== true);
    held?.room.seat(guest, held.chair);
  }

  /** Lets a connection go. Its seat is kept. */
  depart(guest: Guest): void {
    this.guests.delete(guest);
    this.roomOf(guest)?.leave(guest, false);
  }

  /** Opens a table, with a guest as its host. */
  open(guest: Guest, settings: RoomSettings): Result<Room> {
    const { tables, tablesPerAddress } = this.limits;
    const { address } = guest.identity;
    const rooms = [...this.rooms];
    if (rooms.length >= tables) return refuse(`the server already has its limit of ${tables} tables`);
    if (!isLoopback(address) && rooms.filter((room) => this.openers.get(room) === address).length >= tablesPerAddress) {
      return refuse(`your address already has its limit of ${tablesPerAddress} tables`);
    }
    let code = newCode(TABLE_CODE_LENGTH);
    while (rooms.some((room) => room.code === code)) code = newCode(TABLE_CODE_LENGTH);
    const room = new Room(newCode(8), { ...settings, code, chairs: [], save: null, emptySince: null }, this.venue);
    this.rooms.add(room);
    this.openers.set(room, address);
    this.venue.log(`table ${room.id}: opened`);
    room.seat(guest);
    return ok(room);
  }

  /** Takes a guest to the seat of a rejoin code, or to the table of a code: to play if they can, or else to watch. */
  enter(guest: Guest, typed: string, isWatching: boolean): string | null {
    const { address } = guest.identity;
    if (this.guesses.isLockedOut(address)) return 'too many wrong codes: wait a minute';
    const code = typed.toLowerCase().replace(/[\s-]/g, '');
    const room = [...this.rooms].find((candidate) => candidate.code === code);
    const held = this.allSeats().find(({ chair }) => chair.claim?.rejoinCode === code);
    if (held !== undefined) held.room.seat(guest, held.chair);
    else if (room !== undefined) this.join(guest, room, isWatching);
    else {
      this.guesses.miss(address);
      return 'no table or seat has that code';
    }
    return null;
  }

  /** Takes a guest to a table: to the seat that they are away from, or to a new one, or else to watch. */
  join(guest: Guest, room: Room, isWatching: boolean): void {
    const held = this.awaySeatOf(guest, (other) => other === room);
    if (isWatching || (held === undefined && room.joinRefusal !== null)) room.admit(guest);
    else room.seat(guest, held?.chair);
  }

  /** Closes the tables that nobody has been at for too long. */
  expire(): void {
    for (const room of this.rooms) {
      const keptMs = room.play?.isOver === false ? this.limits.abandonedGameMs : this.limits.abandonedTableMs;
      if (room.emptySince !== null && Date.now() - room.emptySince >= keptMs) this.close(room, 'expired');
    }
  }

  /** Stops every table's game and timers. All is stored already. */
  stop(): void {
    for (const room of this.rooms) room.stop();
  }

  private allSeats(): HeldSeat[] {
    return [...this.rooms].flatMap((room) => room.chairs.map((chair) => ({ room, chair })));
  }

  private awaySeatOf(guest: Guest, isWanted: (room: Room) => boolean): HeldSeat | undefined {
    const seats = this.seatsOf(guest).filter(({ room, chair }) => isAway(chair) && isWanted(room));
    return seats.findLast(({ chair }) => chair.claim?.user === guest.identity.user) ?? seats.at(-1);
  }

  private restore(id: string, record: RoomRecord): void {
    const options = checkOptions(record.game.options, record.options);
    const isUnderWay = record.save !== null && this.venue.saves.statusOf(record.save) !== 'finished';
    const saved = isUnderWay ? this.venue.saves.resume(record.save ?? '') : null;
    if (!options.ok || saved?.ok === false) {
      this.venue.log(
        `table ${id} cannot be restored: ${saved?.ok === false ? saved.reason : 'its options are damaged'}; its files are kept`,
      );
      return;
    }
    const room = new Room(id, { ...record, options: options.value }, this.venue);
    this.rooms.add(room);
    if (saved !== null) room.resume(saved.value);
    else if (record.save !== null) {
      this.venue.saves.remove(record.save);
      room.reopen('The last game is over.');
    }
    this.venue.log(`table ${id}: restored`);
    this.keep(room);
  }

  private keep(room: Room): void {
    if (!this.rooms.has(room)) return;
    if (room.chairs.every(({ claim }) => claim === null)) this.close(room, 'everyone has left');
    else this.store(room, () => this.files.write(room.id, room.record));
  }

  private close(room: Room, reason: string): void {
    this.rooms.delete(room);
    room.stop();
    room.discardGame();
    this.venue.log(`table ${room.id}: closed, ${reason}`);
    for (const guest of room.guests) guest.update({ notice: 'That table has closed.' });
    this.store(room, () => this.files.remove(room.id));
  }

  /** Changes a table's file, and shows the change to those who are looking at the list. */
  private store(room: Room, change: () => void): void {
    try {
      change();
    } catch (error) {
      this.venue.log(`table ${room.id}: could not be stored: ${describeFileError(error)}`);
    }
    const seated = new Set([...this.rooms].flatMap(({ guests }) => guests));
    for (const guest of this.guests) if (!seated.has(guest)) guest.update();
  }
}
