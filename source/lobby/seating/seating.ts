import { newRejoinCode } from '../../core/codes.ts';
import { OK, type Result, refuse } from '../../core/result.ts';
import { formatList } from '../../core/text.ts';
import type { Clock } from '../clock.ts';
import type { Limits } from '../limits.ts';
import type { Member } from '../member.ts';
import type { RoomSetup } from '../room/room-setup.ts';
import type { GameSession } from '../session/game-session.ts';
import { GracePeriods } from './grace-periods.ts';
import { HostRole } from './host-role.ts';
import { hasClaim, isAway, type RoomSeat, rejoinCodeOf } from './room-seat.ts';
import type { SeenHands } from './seen-hands.ts';

/** The parts of a room that its seating logic needs. */
export interface SeatingRoom {
  readonly id: string;
  readonly session: GameSession | null;
  readonly isPaused: boolean;
  readonly seenHands: SeenHands;
  /** Publishes and stores a change to the room, with an optional announcement for the chat. */
  update(announcement?: string): void;
}

/** Tracks who is in a room: who sits where, who watches, who is away, and who is the host. */
export class Seating {
  readonly members = new Set<Member>();
  /** The spectators who want to play, in the order in which they asked. Each gets a seat when one becomes free. */
  readonly latecomers = new Set<Member>();
  readonly hostRole: HostRole = new HostRole(this, this.context, () => this.room.update());
  /** The person who hosts the room from this machine's keyboard, if any. The room closes when that person leaves. */
  owner: Member | null = null;
  /** Times each player's absence while another player is present. After the grace period the seat can be given away. */
  private readonly absences = new GracePeriods(this.context, (code) => this.onLongAbsence(code));
  /** Times each player's absence while the game is unpaused and others are present, until a bot takes over the seat. */
  private readonly absencesInPlay = new GracePeriods(this.context, (code) => this.onCover(code));

  constructor(
    readonly setup: RoomSetup,
    private readonly room: SeatingRoom,
    private readonly context: { readonly clock: Clock; readonly limits: Limits },
  ) {}

  /** The room's host, or null if the host is away. A local room's host is its only member, who may have no seat. */
  get host(): Member | null {
    return (this.setup.isLocal ? [...this.members][0] : this.hostRole.seat?.member) ?? null;
  }

  /** The name of the room's host, even while the host is away. */
  get hostName(): string | null {
    return this.hostRole.seat?.name ?? this.host?.name ?? null;
  }

  /** Whether a newcomer could take a seat in the room now. */
  get isJoinable(): boolean {
    return this.room.session === null && this.setup.freeSeats > 0 && !this.setup.isLocal;
  }

  /** Whether anyone other than spectators is present in the room. */
  get isAttended(): boolean {
    return this.host !== null || this.setup.seats.some(({ member }) => member !== null);
  }

  /**
   * Whether anyone is here to play. The game stops while this is false. A player who keeps missing turns is "idle", and
   * a bot moves for them. Idle players do not count, or the bots would finish the game while everyone took a break.
   */
  get hasPlayer(): boolean {
    const present = this.setup.seats.filter(({ member }) => member !== null);
    return this.isAttended && (present.length === 0 || present.some((seat) => !this.isIdle(seat)));
  }

  /** The members of the room who hold no seat. */
  get spectators(): Member[] {
    return [...this.members].filter((member) => this.seatOf(member) === undefined);
  }

  /** Returns the indices of the seats that a member holds. */
  seatsOf(member: Member): number[] {
    return this.setup.seats.flatMap((seat, index) => (seat.member === member ? [index] : []));
  }

  /** Returns the first seat that a member holds. A member holds several seats only when people share one keyboard. */
  seatOf(member: Member): RoomSeat | undefined {
    return this.setup.seats.find((seat) => seat.member === member);
  }

  /** Returns the seats that have a given rejoin code. */
  seatsWithCode(rejoinCode: string | null): RoomSeat[] {
    return this.setup.seats.filter((seat) => rejoinCodeOf(seat) === rejoinCode);
  }

  /** Returns the unoccupied seats that are reserved for a member. */
  awaySeatsOf(member: Member): RoomSeat[] {
    return this.setup.seats.filter((seat) => isAway(seat) && hasClaim(member, seat));
  }

  /** Returns a member's name in the room: their seat's name, or their own name marked as a spectator's. */
  nameOf(member: Member): string {
    return this.seatOf(member)?.name ?? `${member.name} (watching)`;
  }

  /** Returns whether a seat's player has missed so many turns that a bot plays for them. */
  isIdle(seat: RoomSeat): boolean {
    return this.room.session?.standIns.isIdle(this.setup.seats.indexOf(seat)) === true;
  }

  /** Returns whether a seat's player could answer a question: they are connected, not idle, and not a program. */
  isResponsive(seat: RoomSeat): boolean {
    return seat.member !== null && !seat.member.identity.isProgram && !this.isIdle(seat);
  }

  /** Returns whether a seat's player has been away for the whole grace period. */
  isLongAway(seat: RoomSeat): boolean {
    return this.absences.isOver(seat);
  }

  /** Returns whether a bot has taken over a seat because its player is away. */
  isCovered(seat: RoomSeat): boolean {
    return this.absencesInPlay.isOver(seat);
  }

  /** Adds the person who opened the room as its first member and host. Their seats have already been created. */
  open(host: Member): void {
    this.addMember(host);
    this.owner = host.isAtKeyboard ? host : null;
    this.hostRole.assign(this.seatOf(host));
  }

  /** Admits a member to the room: to a new seat if they want one and one is free, and otherwise as a spectator. */
  join(member: Member, isWatching: boolean, announcement: string = `${member.name} is watching.`): void {
    this.addMember(member);
    if (!isWatching) this.latecomers.add(member);
    const isSeatedNow = !isWatching && this.isJoinable;
    this.room.update(isSeatedNow ? undefined : unlessRepeated(member, 'arrival', announcement));
  }

  /** Puts a spectator back in their reserved seat, or gives them a new seat now or when the next game is set up. */
  sitDown(member: Member): Result {
    if (this.seatOf(member) !== undefined) return refuse('you have a seat');
    const [own] = this.awaySeatsOf(member);
    if (own !== undefined) this.rejoin(member, own);
    else if (this.latecomers.has(member)) return refuse('you will have a seat as soon as one is free');
    else this.join(member, false, `${member.name} would like to play in the next game.`);
    return OK;
  }

  /**
   * Puts a returning member back in their seat. People who share a keyboard hold several seats, and get all of them
   * back. If another connection is still using the seats, that connection is dismissed.
   */
  rejoin(member: Member, seat: RoomSeat): void {
    const { member: previous } = seat;
    if (previous !== null) {
      this.members.delete(previous);
      this.room.session?.pauseBots(this.seatsOf(previous), false);
    }
    this.occupy(member, seat);
    previous?.dismiss('Your seat was taken over by another connection.');
    this.room.session?.standIns.reset(this.seatsOf(member));
    this.room.update(unlessRepeated(member, 'arrival', `${seat.name} is back.`));
  }

  /**
   * Puts a player back in their seat under the key of their new connection, and a new rejoin code. The old key and code
   * are revoked, because they are stored under an origin that may pass to a stranger.
   */
  rejoinWithNewKey(member: Member, seat: RoomSeat): void {
    const isHost = this.hostRole.seat === seat;
    const claim = { user: '', key: member.identity.key, rejoinCode: newRejoinCode() };
    for (const own of this.seatsWithCode(rejoinCodeOf(seat))) own.claim = claim;
    if (isHost) this.hostRole.assign(seat);
    member.rename(seat.name);
    this.rejoin(member, seat);
  }

  /** Takes a member out of the room and announces their departure. With `keepSeat`, their seats stay reserved. */
  leave(member: Member, keepSeat: boolean): void {
    const seats = this.release(member);
    const names = namesOf(seats);
    const [is, has] = seats.length > 1 ? ['are', 'have'] : ['is', 'has'];
    if (seats.length === 0) this.room.update();
    else if (keepSeat) this.room.update(unlessRepeated(member, 'departure', `${names} ${is} away.`));
    else if (this.room.session !== null) this.vacate(seats, `${names} ${has} left`);
    else this.vacate(seats, unlessRepeated(member, 'departure', `${names} ${has} left`));
  }

  /** Takes a member out of the room without an announcement, and returns the seats that they occupied. */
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

  /** Ends the reservation of some unoccupied seats, and announces why. During a game, bots take the seats over. */
  vacate(seats: readonly RoomSeat[], why: string | undefined): void {
    const { setup } = this;
    const { session } = this.room;
    const isPlaying = session?.isOver === false && seats.some((seat) => !session.isOut(setup.seats.indexOf(seat)));
    for (const seat of seats) this.endClaim(seat);
    if (session === null) setup.removePeople(seats);
    this.room.update(why && `${why}${isPlaying ? ', and a bot plays on' : ''}.`);
  }

  /** Takes a seat from its holder, and clears their queued moves, votes and mutes. */
  endClaim(seat: RoomSeat): void {
    const { session, seenHands } = this.room;
    const index = this.setup.seats.indexOf(seat);
    if (session !== null && seat.claim !== null) seenHands.noteLeft(session.match, index);
    seat.claim = null;
    session?.clearSeat(index);
  }

  /** Prepares the seats for a new game: drops players who have left, and replaces bots with waiting spectators. */
  seatLatecomers(): void {
    const { latecomers } = this;
    for (const member of latecomers) {
      const [own] = this.awaySeatsOf(member);
      if (own !== undefined) this.occupy(member, own);
    }
    this.setup.makeRoomFor(latecomers.size);
    this.fillFreeSeats();
  }

  /** Fills free seats, makes sure that the room has a host, and times absent players. Returns sentences to announce. */
  update(): string[] {
    const seated = (this.isJoinable ? this.fillFreeSeats() : []).flatMap(
      ({ name, member }) => (member && unlessRepeated(member, 'arrival', `${name} sat down.`)) ?? [],
    );
    const host = this.setup.isLocal ? undefined : this.hostRole.update();
    const away = this.setup.seats.filter(isAway);
    this.absences.waitFor(away, this.isAttended);
    this.absencesInPlay.waitFor(away, this.isAttended && !this.room.isPaused);
    return host === undefined ? seated : [...seated, `${host.name} is now the host.`];
  }

  /** Stops timing absent players. The next `update` gives each of them a full grace period again. */
  stopTimers(): void {
    this.absences.clear();
    this.absencesInPlay.clear();
    this.hostRole.stop();
  }

  private fillFreeSeats(): RoomSeat[] {
    const { setup, latecomers } = this;
    const seated = [...latecomers].slice(0, setup.freeSeats);
    for (const member of seated) latecomers.delete(member);
    return seated.map((member) => setup.addPerson(member));
  }

  private addMember(member: Member): void {
    this.members.add(member);
    member.lastRoomId = this.room.id;
  }

  /**
   * Puts a member in a seat, and in any other seats that the same holder has (people at one keyboard hold several). If
   * the seats have no ssh or browser key on record, stores the member's key, so that the key works next time.
   */
  private occupy(member: Member, { claim }: RoomSeat): void {
    if (claim === null) return;
    this.addMember(member);
    this.latecomers.delete(member);
    member.rejoinCodes.add(claim.rejoinCode);
    for (const own of this.seatsWithCode(claim.rejoinCode)) {
      own.member = member;
      own.claim = { ...claim, key: claim.key ?? member.identity.key };
    }
  }

  private onLongAbsence(rejoinCode: string | null): void {
    const seats = this.seatsWithCode(rejoinCode);
    if (this.room.session === null) this.vacate(seats, `${namesOf(seats)} has left`);
    else this.room.update();
  }

  private onCover(rejoinCode: string | null): void {
    const names = namesOf(this.seatsWithCode(rejoinCode));
    this.room.update(this.room.session?.isOver ? undefined : `A bot plays for ${names} until they are back.`);
  }
}

function namesOf(seats: readonly RoomSeat[]): string {
  return formatList(seats.map(({ name }) => name));
}

/**
 * Returns the chat notice of a member's arrival or departure, or undefined if they come and go too often. The arrival
 * or departure itself cannot be refused, so only the notice is rate-limited.
 */
function unlessRepeated({ allowance }: Member, kind: 'arrival' | 'departure', text: string): string | undefined {
  if (!allowance.chat.allows(kind)) return undefined;
  allowance.chat.count(kind);
  return text;
}
