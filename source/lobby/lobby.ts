import { checkOptions } from '../core/options.ts';
import { OK, ok, type Result, refuse } from '../core/result.ts';
import { newCode } from '../match/seeds.ts';
import { describeFileError } from '../storage/errors.ts';
import type { RoomData, RoomFiles } from '../storage/room-files.ts';
import type { Settings } from '../storage/settings.ts';
import { Timer } from './clock.ts';
import { GuessLimit } from './guess-limit.ts';
import { type Identity, Member, type SettingsChange } from './member.ts';
import { RateLimit } from './rate-limit.ts';
import { Room, type RoomContext } from './room.ts';
import { hasClaim, isAway, type RoomSeat } from './room-seat.ts';
import { RoomSetup } from './room-setup.ts';

const ROOM_CODE_LENGTH = 5;

/** How a lobby is to run. */
export interface LobbyOptions extends Omit<RoomContext, 'onChange'> {
  /** Where rooms are stored, so that they are back after a restart. */
  readonly roomFiles: RoomFiles | null;
}

/** All the rooms and members of one running program, whether that is a server or a local game. */
export class Lobby {
  readonly members = new Set<Member>();
  /** Each room, with the address that opened it and the timer that closes it once it has been empty for too long. */
  private readonly entries = new Map<Room, { readonly opener: string | null; readonly expiry: Timer }>();
  private readonly wrongCodes = new GuessLimit(this.options.clock, this.options.limits);
  private readonly context: RoomContext = { ...this.options, onChange: (room) => this.onChange(room) };

  constructor(readonly options: LobbyOptions) {
    for (const [id, data] of options.roomFiles?.readAll() ?? []) {
      if (data.ok) this.restore(id, data.value);
      else options.log(`table ${id} ${data.reason}; its file is kept`);
    }
  }

  /** Its rooms, the oldest first. */
  get rooms(): Room[] {
    return [...this.entries.keys()];
  }

  /** Takes in a new member. `store` is told of each change to their settings. */
  connect(identity: Identity, settings: Settings, store?: (change: SettingsChange) => void): Member {
    const { clock, limits } = this.options;
    const member = new Member(identity, new RateLimit(clock, limits.chatBurst, limits.chatPerSecond), settings, store);
    this.members.add(member);
    return member;
  }

  /** Lets a member go. Their seat is kept. */
  disconnect(member: Member): void {
    this.members.delete(member);
    this.roomOf(member)?.leave(member, true);
  }

  /** The room that a member sits in or watches. */
  roomOf(member: Member): Room | undefined {
    return this.rooms.find(({ members }) => members.has(member));
  }

  /** The seats, in any room, that pass a test. */
  findSeats(isWanted: (seat: RoomSeat, room: Room) => boolean): { readonly room: Room; readonly seat: RoomSeat }[] {
    return this.rooms.flatMap((room) =>
      room.setup.seats.flatMap((seat) => (isWanted(seat, room) ? [{ room, seat }] : [])),
    );
  }

  /** Opens a room, with a member as its host. */
  open(host: Member, setup: RoomSetup): Result<Room> {
    const { limits, log } = this.options;
    const { address, origin } = host.identity;
    const opened = [...this.entries.values()].filter(({ opener }) => opener === address).length;
    if (this.entries.size >= limits.rooms) return refuse(`the server already has its limit of ${limits.rooms} tables`);
    if (origin === 'network' && opened >= limits.roomsPerAddress) {
      return refuse(`your address already has its limit of ${limits.roomsPerAddress} tables`);
    }
    let code = newCode(ROOM_CODE_LENGTH);
    while (this.rooms.some((room) => room.code === code)) code = newCode(ROOM_CODE_LENGTH);
    const room = this.add(newCode(8), code, setup, address);
    log(`table ${room.id}: opened`);
    room.open(host);
    return ok(room);
  }

  /** Takes a member to a room: to the seat that they are away from, or to a new one, or else to watch. */
  join(member: Member, room: Room, isWatching: boolean): Result {
    if (isWatching || !this.rejoinAwaySeat(member, (other) => other === room)) room.join(member, isWatching);
    return OK;
  }

  /** Takes a member to the seat of a rejoin code, or to the room of a code. */
  joinByCode(member: Member, typed: string, isWatching: boolean): Result {
    const { address } = member.identity;
    if (this.wrongCodes.isLockedOut(address)) return refuse('too many wrong codes: wait a minute');
    const code = typed.toLowerCase().replace(/[\s-]/g, '');
    const room = this.rooms.find((one) => one.code === code);
    if (room !== undefined) return this.join(member, room, isWatching);
    const [held] = this.findSeats(({ claim }) => claim?.rejoinCode === code);
    if (held !== undefined) return held.room.rejoin(member, held.seat);
    this.wrongCodes.miss(address);
    return refuse('no table or seat has that code');
  }

  /** Puts a member back in a seat that they are away from, by default in any unfinished game. Says whether it did. */
  rejoinAwaySeat(member: Member, isWanted: (room: Room) => boolean = (room) => room.session?.isOver !== true): boolean {
    const seats = this.findSeats((seat, room) => hasClaim(member, seat) && isAway(seat) && isWanted(room));
    const held = seats.findLast(({ seat }) => seat.claim?.user === member.identity.user) ?? seats.at(-1);
    held?.room.rejoin(member, held.seat);
    return held !== undefined;
  }

  /** Stops every room's game and timers. All is stored already. */
  stop(): void {
    for (const [room, { expiry }] of this.entries) {
      room.stop();
      expiry.stop();
    }
  }

  private add(id: string, code: string, setup: RoomSetup, opener: string | null): Room {
    const room = new Room(id, code, setup, this.context);
    this.entries.set(room, { opener, expiry: new Timer(this.options.clock) });
    return room;
  }

  private restore(id: string, data: RoomData): void {
    const { code, seats: stored, save, emptySince, ...settings } = data;
    const { saves, log } = this.options;
    const options = checkOptions(settings.game.options, settings.options);
    const saved = save === null || saves.statusOf(save) === 'finished' ? null : saves.resume(save);
    if (!options.ok || saved?.ok === false) {
      log(`table ${id} cannot be restored: ${saved?.reason ?? 'its options are damaged'}; its files are kept`);
      return;
    }
    const seats = stored.map((seat) => ({ ...seat, member: null }));
    const room = this.add(id, code, new RoomSetup({ ...settings, options: options.value }, seats, false), null);
    room.emptySince = emptySince;
    log(`table ${id}: restored`);
    if (saved !== null) room.startSession(saved.value.match, saved.value.autosave);
    else if (save === null) room.update();
    else {
      saves.remove(save);
      room.reopen('The last game is over.');
    }
  }

  private onChange(room: Room): void {
    const { clock, limits } = this.options;
    const { host, setup, session, emptySince } = room;
    const expiry = this.entries.get(room)?.expiry;
    if (expiry === undefined) return;
    expiry.stop();
    const keptMs = session?.isOver === false ? limits.abandonedGameMs : limits.abandonedRoomMs;
    const leftMs = keptMs - (clock.now() - (emptySince ?? clock.now()));
    if (host === null && (setup.isLocal || setup.seats.every(({ claim }) => claim === null)))
      this.close(room, 'everyone has left');
    else if (leftMs <= 0) this.close(room, 'expired');
    else {
      if (host === null) expiry.start(Math.min(leftMs, keptMs), () => this.close(room, 'expired'));
      this.storeAndRelist(room, (files) => files.write(room.id, room.data));
    }
  }

  private close(room: Room, reason: string): void {
    this.entries.delete(room);
    room.stop();
    room.discardGame();
    this.options.log(`table ${room.id}: closed, ${reason}`);
    for (const member of room.members) member.setNotice('That table has closed.');
    this.storeAndRelist(room, (files) => files.remove(room.id));
  }

  /** Changes a room's file, and shows the change to those who are looking at the list. */
  private storeAndRelist(room: Room, change: (files: RoomFiles) => void): void {
    const { roomFiles, log } = this.options;
    try {
      if (roomFiles !== null) change(roomFiles);
    } catch (error) {
      log(`table ${room.id}: could not be stored: ${describeFileError(error)}`);
    }
    const inRooms = new Set(this.rooms.flatMap(({ members }) => [...members]));
    for (const member of this.members) if (!inRooms.has(member)) member.changed.emit();
  }
}
