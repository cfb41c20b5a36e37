import { newCode, newInvitation } from '../core/codes.ts';
import { OK, ok, type Result, refuse } from '../core/result.ts';
import type { ListedBoard } from '../storage/boards/board-folders.ts';
import { tryFileOperation } from '../storage/files/errors.ts';
import type { Lock } from '../storage/files/lock.ts';
import type { RoomData } from '../storage/room-files.ts';
import type { Settings } from '../storage/settings.ts';
import { Allowances } from './access/allowances.ts';
import type { Bans } from './access/bans.ts';
import { GuessLimit } from './access/guess-limit.ts';
import type { GuestNames } from './access/guest-names.ts';
import type { Identity } from './access/identity.ts';
import type { LobbyFiles } from './archive/home-rooms.ts';
import { Timer } from './clock.ts';
import { Member, type SettingsChange } from './member.ts';
import type { Address } from './protocol/invitation.ts';
import type { RoomListing } from './protocol/snapshot.ts';
import { describeSaveLoss } from './protocol/wording/describe.ts';
import { listingOf } from './room/listing.ts';
import { Room, type RoomContext } from './room/room.ts';
import type { RoomSetup } from './room/room-setup.ts';
import { fromRoomData, toRoomData } from './room/stored-room.ts';
import type { RoomSeat } from './seating/room-seat.ts';

const ROOM_CODE_LENGTH = 5;

/** The configuration of a lobby: its clock, limits, log and storage. */
export interface LobbyOptions extends Omit<RoomContext, 'onChange' | 'store'>, LobbyFiles {
  readonly names?: GuestNames;
  readonly bans?: Bans;
  /** The custom boards that a server offers in addition to the built-in editions. */
  readonly boards?: readonly ListedBoard[];
}

/** The addresses at which other machines can reach a lobby. */
export interface Listening {
  readonly addresses: readonly Address[];
  /** The URLs at which browsers can reach the lobby, such as `https://example.org`. */
  readonly sites: readonly string[];
  /** The fingerprint of the server's ssh host key, which ssh asks each new player to confirm. */
  readonly fingerprint: string;
  /** What the host should know of the relay through which friends come, such as that it has dropped the tunnel. */
  readonly relayNotice?: string;
}

/** The lobby's bookkeeping for one open room. */
interface RoomEntry {
  /** The network address of the person who opened the room, or null if the room was restored from a file. */
  readonly opener: string | null;
  /** The timer that closes the room once it has been empty for too long. */
  readonly expiry: Timer;
  /** The file lock that keeps another window on this machine from opening the same room. Servers use no lock. */
  readonly lock: Lock | null;
}

/** All the rooms and connected members of one running program, whether it is a server or a player's own game. */
export class Lobby {
  readonly members = new Set<Member>();
  readonly wrongCodes = new GuessLimit(this.options.clock, this.options.limits);
  listening: Listening | null = null;
  /** The public list of rooms, which all members share. A room's entry is replaced only when the room changes. */
  listedRooms: readonly RoomListing[] = [];
  private readonly entries = new Map<Room, RoomEntry>();
  private readonly roomsById = new Map<string | null, Room>();
  private readonly context: RoomContext = {
    ...this.options,
    onChange: (room) => this.onChange(room),
    store: (room) => this.store(room),
  };
  private readonly allowances = new Allowances(this.options.clock, this.options.limits);
  private lastMemberId = 0;
  private isStoring = true;

  constructor(readonly options: LobbyOptions) {
    for (const [id, data] of options.place === 'server' ? (options.roomFiles?.readAll() ?? []) : []) {
      const restored = data.ok ? this.restore(id, data.value) : data;
      if (!restored.ok) options.log(`table ${id} ${restored.reason}; its files are kept`);
    }
  }

  /** The lobby's open rooms, the oldest first. */
  get rooms(): Room[] {
    return [...this.entries.keys()];
  }

  /** Adds a new member to the lobby. The `store` callback is given each change to the member's settings. */
  connect(identity: Identity, settings: Settings, store?: (change: SettingsChange) => void): Member {
    const { place, clock, saves, records, unlisted, bans, roomFiles, boards = [] } = this.options;
    const member = new Member(identity, settings, {
      id: ++this.lastMemberId,
      allowance: this.allowances.take(identity),
      isGuest: place === 'home' && identity.origin !== 'keyboard',
      offeredBoards: boards,
      store,
      clock,
      saves,
      records,
      unlisted,
      bans,
      roomFiles,
    });
    this.members.add(member);
    return member;
  }

  /** Removes a member whose connection has ended. Any seat of theirs stays reserved for them. */
  disconnect(member: Member): void {
    const wasConnected = this.members.delete(member);
    this.leave(member, true);
    if (wasConnected) this.allowances.putBack(member.identity, member.allowance);
  }

  /** Takes a member out of the room that they are in or are waiting to enter. If they own the room, the room closes. */
  leave(member: Member, keepSeat: boolean): void {
    member.archive.close();
    const room = this.roomOf(member) ?? this.roomAwaitedBy(member);
    if (room === undefined) return;
    room.entrance.waiting.delete(member);
    if (room.seating.owner === member)
      this.close(room, 'its owner has left', `${room.seating.nameOf(member)} has closed the table.`);
    else room.seating.leave(member, keepSeat);
  }

  /** Whether every room in the lobby has been saved without errors. */
  get isSaved(): boolean {
    return this.rooms.every(({ saveWatch }) => saveWatch.failure === null);
  }

  /** Returns the open room that has an id, if any. */
  roomWithId(id: string | null): Room | undefined {
    return this.roomsById.get(id);
  }

  /** Returns the room in which a member is playing or watching, if any. */
  roomOf(member: Member): Room | undefined {
    const room = this.roomWithId(member.lastRoomId);
    return room?.seating.members.has(member) ? room : undefined;
  }

  /** Returns the room that a member is waiting to be let into, if any. */
  roomAwaitedBy(member: Member): Room | undefined {
    const room = this.roomWithId(member.lastRoomId);
    return room?.entrance.waiting.has(member) ? room : undefined;
  }

  /** Returns the seats in all rooms that match a predicate, each with its room. */
  findSeats(isWanted: (seat: RoomSeat, room: Room) => boolean): { readonly room: Room; readonly seat: RoomSeat }[] {
    return this.rooms.flatMap((room) =>
      room.setup.seats.flatMap((seat) => (isWanted(seat, room) ? [{ room, seat }] : [])),
    );
  }

  /** Sets the addresses from which invitations are built, or null when the lobby stops accepting connections. */
  setListening(listening: Listening | null): void {
    this.listening = listening;
    for (const member of this.members) member.changed.emit();
  }

  /** Opens a new room with a member as its host, unless a limit on the number of rooms has been reached. */
  open(host: Member, setup: RoomSetup): Result<Room> {
    const { limits } = this.options;
    const { address, origin } = host.identity;
    const opened = [...this.entries.values()].filter(({ opener }) => opener === address).length;
    if (this.entries.size >= limits.rooms) return refuse(`the server already has its limit of ${limits.rooms} tables`);
    if (origin === 'network' && opened >= limits.roomsPerAddress) {
      return refuse(`your address already has its limit of ${limits.roomsPerAddress} tables`);
    }
    let code = newCode(ROOM_CODE_LENGTH);
    while (this.rooms.some((room) => room.code === code)) code = newCode(ROOM_CODE_LENGTH);
    const room = new Room({ id: newCode(8), code, invitation: newInvitation() }, setup, this.context);
    this.add(room, address);
    room.log('opened');
    room.seating.open(host);
    room.update(`${room.seating.nameOf(host)} sat down.`);
    return ok(room);
  }

  /** Restores a stored room and its game, with all players away. The caller puts the room's name before any error. */
  restore(id: string, data: RoomData): Result<Room> {
    const { saves } = this.options;
    const { save } = data;
    const restored = fromRoomData(id, data, this.context);
    if (!restored.ok) return refuse(`cannot be restored: ${restored.reason}`);
    const status = saves.statusOf(save ?? '');
    const saved = save !== null && status === 'playing' ? saves.resume(save) : null;
    if (saved?.ok === false) return refuse(`cannot be restored: ${saved.reason}`);
    const room = restored.value;
    this.add(room, null);
    room.saveWatch.noteRoomFile(OK, save);
    room.log('restored');
    if (saved !== null) room.startSession(saved.value.match, saved.value.autosave);
    else {
      if (save !== null) saves.discard(save);
      room.reopen(save === null ? undefined : `The last game ${status === null ? 'could not be saved' : 'is over'}.`);
    }
    return restored;
  }

  /** Closes a room and logs why. Its file is deleted, unless a player hosted it on their machine and may reopen it. */
  close(room: Room, reason: string, notice: string = 'That table has closed.'): void {
    const { clock } = this.options;
    const entry = this.entries.get(room);
    const isKept = this.isInUseAtHome(room);
    entry?.expiry.stop();
    this.entries.delete(room);
    this.roomsById.delete(room.id);
    room.stop();
    const kept = isKept ? { ...toRoomData(room), emptySince: clock.now() } : null;
    entry?.lock?.release();
    const written = room.setup.isLocal ? OK : this.setFile(room.id, kept);
    room.saveWatch.noteRoomFile(isKept ? written : OK, kept?.save ?? null);
    if (!isKept && !written.ok) room.log(`its file could not be removed: ${written.reason}`);
    const { failure } = room.saveWatch;
    const saved = room.session?.isOver === false ? 'The game is saved, and your' : 'Your';
    const outlook = failure ? describeSaveLoss(failure) : `${saved} invitation will work again when the table reopens.`;
    room.discardGame();
    room.log(`closed, ${reason}`);
    for (const member of [...room.seating.members, ...room.entrance.waiting.keys()])
      member.dismiss(isKept ? `${notice} ${outlook}` : notice, isKept);
    this.refreshRoomLists(room);
  }

  /** Writes a room's file, or deletes the file if the data is null. */
  setFile(id: string, data: RoomData | null): Result {
    const { roomFiles } = this.options;
    return tryFileOperation(() => (data === null ? roomFiles?.remove(id) : roomFiles?.write(id, data)));
  }

  /** Stops saving rooms during shutdown, so that players whose connections are closed are not saved as having left. */
  stopStoring(): void {
    this.isStoring = false;
  }

  /** Stops every room's game and timers, and logs anything that could not be saved. */
  stop(): void {
    for (const [room, { expiry, lock }] of this.entries) {
      room.stop();
      expiry.stop();
      lock?.release();
      const { failure } = room.saveWatch;
      if (failure !== null) room.log(describeSaveLoss(failure));
    }
  }

  private add(room: Room, opener: string | null): void {
    const { clock, place, roomFiles } = this.options;
    const lock = place === 'home' && !room.setup.isLocal ? (roomFiles?.lock(room.id) ?? null) : null;
    this.roomsById.set(room.id, room);
    this.entries.set(room, { opener, lock, expiry: new Timer(clock) });
  }

  /** Returns whether a room on a player's machine is worth keeping on disk, as when friends may have been invited. */
  private isInUseAtHome(room: Room): boolean {
    const { setup, session, score } = room;
    if (this.options.place !== 'home' || setup.isLocal) return false;
    const hasFriends = setup.seats.filter(({ claim }) => claim !== null).length > 1;
    const isRestored = this.entries.get(room)?.opener === null;
    return this.listening !== null || isRestored || hasFriends || session !== null || score.games > 0;
  }

  private onChange(room: Room): void {
    const { clock, limits } = this.options;
    const { setup, session, emptySince } = room;
    const { isAttended } = room.seating;
    const expiry = this.entries.get(room)?.expiry;
    if (expiry === undefined) return;
    expiry.stop();
    const keptMs = session?.isOver === false ? limits.abandonedGameMs : limits.abandonedRoomMs;
    const leftMs = keptMs - (clock.now() - (emptySince ?? clock.now()));
    if (!isAttended && (setup.isLocal || setup.seats.every(({ claim }) => claim === null)))
      this.close(room, 'everyone has left');
    else if (leftMs <= 0) this.close(room, 'expired');
    else {
      if (!isAttended) expiry.start(Math.min(leftMs, keptMs), () => this.close(room, 'expired'));
      this.store(room);
      this.refreshRoomLists(room);
    }
  }

  private store(room: Room): void {
    if (!this.isStoring || room.setup.isLocal || !this.entries.has(room)) return;
    const data = toRoomData(room);
    room.saveWatch.noteRoomFile(this.setFile(room.id, data), data.save);
  }

  /** Updates a room's entry in the public list, and the snapshots of the members who are in no room and so see it. */
  private refreshRoomLists(room: Room): void {
    const { listedRooms: list } = this;
    const place = list.findIndex(({ id }) => id === room.id);
    const entry = this.entries.has(room) && room.isListed ? [listingOf(room)] : [];
    this.listedRooms = place < 0 ? [...list, ...entry] : list.toSpliced(place, 1, ...entry);
    for (const member of this.members) if (this.roomOf(member) === undefined) member.changed.emit();
  }
}
