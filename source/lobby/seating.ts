import { OK, type Result, refuse } from '../core/result.ts';
import { formatList } from '../core/text.ts';
import { isSameName, uniqueName } from '../match/players.ts';
import type { Clock } from './clock.ts';
import type { GameSession } from './game-session.ts';
import type { Limits } from './limits.ts';
import type { Member } from './member.ts';
import { hasLeft, isAway, newSeat, type RoomSeat, resetGrace } from './room-seat.ts';
import type { RoomSetup } from './room-setup.ts';

/** What the seating needs of its room. */
export interface SeatingRoom {
  readonly session: GameSession | null;
  readonly isPaused: boolean;
  /** Shows and stores a change, with what the room should be told of it. */
  update(announcement?: string): void;
}

/** Who is in a room: who sits where, who watches, who is away, and who is the host. */
export class Seating {
  readonly members = new Set<Member>();
  host: Member | null = null;
  /** Whoever runs the room from this machine's keyboard. It closes when they go. */
  owner: Member | null = null;
  /** The name of the player who was the host before a restart, until they are back and have that again. */
  hostToRestore: string | null = null;
  /** Those who came to play. Any who have no seat get one when it can be had. */
  private readonly latecomers = new Set<Member>();

  constructor(
    readonly setup: RoomSetup,
    private readonly room: SeatingRoom,
    private readonly context: { readonly clock: Clock; readonly limits: Limits },
  ) {}

  /** Whether a newcomer could sit down. */
  get isJoinable(): boolean {
    return this.room.session === null && this.setup.hasFreeSeat && !this.setup.isLocal;
  }

  /** Whether any player is there. Those who are idle do not count, or bots would finish a game during a break. */
  get hasPlayer(): boolean {
    const present = this.setup.seats.filter(({ member }) => member !== null);
    return this.host !== null && (present.length === 0 || present.some((seat) => !this.isIdle(seat)));
  }

  /** The members who hold no seat. */
  get spectators(): Member[] {
    return [...this.members].filter((member) => this.seatOf(member) === undefined);
  }

  /** The numbers of the seats that a member holds. */
  seatsOf(member: Member): number[] {
    return this.setup.seats.flatMap((seat, index) => (seat.member === member ? [index] : []));
  }

  /** The first seat that a member holds. They have several only if they named several players for one keyboard. */
  seatOf(member: Member): RoomSeat | undefined {
    return this.setup.seats.find((seat) => seat.member === member);
  }

  /** The name that a member goes by here. */
  nameOf(member: Member): string {
    return this.seatOf(member)?.name ?? `${member.name} (watching)`;
  }

  /** Whether a seat's person is there, but has missed so many turns that a bot plays. */
  isIdle(seat: RoomSeat): boolean {
    return this.room.session?.standIns.isIdle(this.setup.seats.indexOf(seat)) === true;
  }

  /** Whether a seat's person would answer a question: they are there, and neither a program nor idle. */
  isResponsive(seat: RoomSeat): boolean {
    return seat.member !== null && !seat.member.identity.isProgram && !this.isIdle(seat);
  }

  /** Lets in its first host, whose seats the set-up already has. */
  open(host: Member): void {
    this.members.add(host);
    this.host = host;
    this.owner = host.isAtKeyboard ? host : null;
  }

  /** The seat of a player of a member's name who dropped without a key. It is likely theirs, but they must ask for it. */
  likelySeatOf({ name }: Member): RoomSeat | undefined {
    return this.setup.seats.find((seat) => isAway(seat) && seat.claim?.key === null && isSameName(seat.name, name));
  }

  /** Gives a member a new seat if they want one and there is one to be had, and otherwise lets them watch. */
  join(member: Member, isWatching: boolean): void {
    this.members.add(member);
    if (!isWatching) this.latecomers.add(member);
    if (isWatching || this.likelySeatOf(member) !== undefined || !this.sitDown(member).ok)
      this.room.update(`${member.name} is watching.`);
  }

  /** Gives a spectator a new seat. */
  sitDown(member: Member): Result {
    if (this.seatOf(member) !== undefined) return refuse('you have a seat');
    if (!this.isJoinable) return refuse('no seat is free, but you can ask for that of a bot or of someone who is away');
    this.room.update(`${this.setup.addPerson(member).name} sat down.`);
    return OK;
  }

  /** Gives the latecomers seats for the next game, as far as it has room. Seats that people have left go first. */
  seatLatecomers(): void {
    const { setup } = this;
    for (const member of this.spectators) {
      if (!this.latecomers.has(member) || this.likelySeatOf(member) !== undefined) continue;
      const left = setup.seats.find(hasLeft);
      setup.seats = setup.seats.filter((seat) => seat !== left);
      if (setup.hasFreeSeat) setup.addPerson(member);
    }
  }

  /** Puts a member in a seat that they have a claim to, and in any others of that claim. Whoever was there is sent away. */
  rejoin(member: Member, seat: RoomSeat, announcement: string = `${seat.name} is back.`): Result {
    const { claim, member: previous } = seat;
    if (previous !== null) {
      this.members.delete(previous);
      if (previous === this.host) this.host = member;
      this.room.session?.pauseBots(this.seatsOf(previous), false);
    }
    this.members.add(member);
    for (const own of this.setup.seats.filter((other) => other.claim?.rejoinCode === claim?.rejoinCode)) {
      own.member = member;
      own.claim = claim && { ...claim, lastKey: member.identity.key };
    }
    if (claim !== null) member.rejoinCodes.add(claim.rejoinCode);
    previous?.dismiss('Your seat was taken over by another connection.');
    this.room.session?.standIns.reset(this.seatsOf(member));
    this.room.update(announcement);
    return OK;
  }

  /** Whether a seat could go to a spectator now: it is a bot's, or its person has left or is away. */
  checkGivable(seat: RoomSeat): Result {
    const { session } = this.room;
    if (seat.member !== null) return refuse(`${seat.name} is in that seat`);
    if (session === null || isAway(seat)) return OK;
    if (session.isOver) return refuse('the game is over');
    if (session.isOut(this.setup.seats.indexOf(seat))) return refuse(`${seat.name} is out of the game`);
    return session.match.helpUsed.retried ? refuse('nobody can join a game whose deal is known') : OK;
  }

  /**
   * Puts a spectator in a seat, under their own name. In that of someone who is away they go on as its person, whose key
   * and rejoin code still take it back.
   */
  giveSeat(member: Member, seat: RoomSeat): Result {
    const givable = this.checkGivable(seat);
    if (!givable.ok) return givable;
    if (seat.claim !== null) {
      seat.claim = { ...seat.claim, key: seat.claim.key ?? member.identity.key };
      return this.rejoin(
        member,
        seat,
        isSameName(member.name, seat.name) ? undefined : `${member.name} plays on for ${seat.name}.`,
      );
    }
    const { setup } = this;
    const index = setup.seats.indexOf(seat);
    const name = uniqueName(member.name, setup.seats.toSpliced(index, 1));
    const renamed = this.room.session?.match.seatPerson(index, name) ?? OK;
    if (!renamed.ok) return renamed;
    setup.seats = setup.seats.with(index, newSeat({ name, bot: null, piece: seat.piece }, member));
    this.room.update(name === seat.name ? `${name} is back.` : `${name} took the seat of ${seat.name}.`);
    return OK;
  }

  /** Gives the person in a seat another name, before a game. */
  rename(seat: RoomSeat, name: string): void {
    this.setup.seats = this.setup.seats.map((other) => (other === seat ? { ...seat, name } : other));
    this.room.update(`${seat.name} is now called ${name}.`);
  }

  /** Lets a member go. A seat that is kept waits for them. */
  leave(member: Member, keepSeat: boolean): void {
    const seats = this.release(member);
    const names = formatList(seats.map(({ name }) => name));
    if (seats.length === 0) this.room.update();
    else if (keepSeat) this.room.update(`${names} ${seats.length > 1 ? 'are' : 'is'} away.`);
    else this.vacate(seats, `${names} ${seats.length > 1 ? 'have' : 'has'} left`);
  }

  /** Takes a member out of the room, and returns the seats that they were in. */
  release(member: Member): RoomSeat[] {
    const seats = this.setup.seats.filter((seat) => seat.member === member);
    this.members.delete(member);
    this.latecomers.delete(member);
    for (const seat of seats) {
      seat.member = null;
      seat.lastAddress = member.ownAddress;
    }
    return seats;
  }

  /** Ends the claims to some seats that nobody is in, and says why. In a game, bots take them. */
  vacate(seats: readonly RoomSeat[], why: string): void {
    const { setup } = this;
    const { session } = this.room;
    const isPlaying = session?.isOver === false && seats.some((seat) => !session.isOut(setup.seats.indexOf(seat)));
    for (const seat of seats) {
      if (seat.name === this.hostToRestore) this.hostToRestore = null;
      seat.claim = null;
      resetGrace(seat);
      session?.clearSeat(setup.seats.indexOf(seat));
    }
    if (session === null) {
      setup.seats = setup.seats.filter((seat) => !seats.includes(seat));
      this.seatLatecomers();
    }
    this.room.update(`${why}${isPlaying ? ', and a bot plays on' : ''}.`);
  }

  /** Sees to it that there is a host, and times those who are away. Returns the seat of one who took over as host. */
  update(): RoomSeat | null {
    const { clock, limits } = this.context;
    const successor = this.chooseHost();
    for (const seat of this.setup.seats) {
      const isHoldingUp = this.host !== null && isAway(seat) && (!this.room.isPaused || seat.isCovered);
      if (isHoldingUp) seat.cancelGrace ??= clock.after(limits.graceMs, () => this.endGrace(seat));
      else resetGrace(seat);
    }
    return successor;
  }

  /** The host is a player who is there, and if possible one who would answer. */
  private chooseHost(): RoomSeat | null {
    const before = this.host;
    const restored = this.setup.seats.find(({ name, member }) => name === this.hostToRestore && member !== null);
    if (restored !== undefined) {
      this.hostToRestore = null;
      this.host = restored.member;
      return before === null || before === this.host ? null : restored;
    }
    const present = this.setup.seats.filter(({ member }) => member !== null && this.members.has(member));
    const able = present.filter((seat) => this.isResponsive(seat));
    const isKept = able.length === 0 || before === this.owner || able.some(({ member }) => member === before);
    if (before !== null && this.members.has(before) && (isKept || this.setup.isLocal)) return null;
    const next = present.find(({ member }) => member === this.owner) ?? able[0] ?? present[0] ?? null;
    this.host = next?.member ?? null;
    return before === null ? null : next;
  }

  private endGrace(seat: RoomSeat): void {
    const { session } = this.room;
    seat.isCovered = true;
    if (session === null) this.vacate([seat], `${seat.name} has left`);
    else if (!session.isOver) this.room.update(`A bot plays for ${seat.name} until they are back.`);
  }
}
