import { OK, type Result, refuse } from '../../core/result.ts';
import { formatList } from '../../core/text.ts';
import type { Clock } from '../clock.ts';
import type { Limits } from '../limits.ts';
import type { Member } from '../member.ts';
import type { RoomSetup } from '../room/room-setup.ts';
import type { GameSession } from '../session/game-session.ts';
import { GracePeriods } from './grace-periods.ts';
import { HostRole } from './host-role.ts';
import { codeOf, hasClaim, isAway, type RoomSeat } from './room-seat.ts';
import type { SeenHands } from './seen-hands.ts';

/** What the seating needs of its room. */
export interface SeatingRoom {
  readonly session: GameSession | null;
  readonly isPaused: boolean;
  readonly seenHands: SeenHands;
  /** Shows and stores a change, with what the room should be told of it. */
  update(announcement?: string): void;
}

/** Who is in a room: who sits where, who watches, who is away, and who is the host. */
export class Seating {
  readonly members = new Set<Member>();
  /** The spectators who want to play, in the order in which they said so. Each gets a seat when one can be had. */
  readonly latecomers = new Set<Member>();
  readonly hostRole: HostRole = new HostRole(this, this.context, () => this.room.update());
  /** Whoever runs the room from this machine's keyboard. It closes when they go. */
  owner: Member | null = null;
  /** How long each holder has been away while another player was there. */
  private readonly absences = new GracePeriods(this.context, (code) => this.onLongAbsence(code));
  /** How long each holder has been away while the game could have gone on. A bot takes over by this. */
  private readonly absencesInPlay = new GracePeriods(this.context, (code) => this.onCover(code));

  constructor(
    readonly setup: RoomSetup,
    private readonly room: SeatingRoom,
    private readonly context: { readonly clock: Clock; readonly limits: Limits },
  ) {}

  /** The host, unless they are away. That of a local room is its one member, who may have no seat. */
  get host(): Member | null {
    return (this.setup.isLocal ? [...this.members][0] : this.hostRole.seat?.member) ?? null;
  }

  /** The name of the host, who may be away. */
  get hostName(): string | null {
    return this.hostRole.seat?.name ?? this.host?.name ?? null;
  }

  /** Whether a newcomer could sit down. */
  get isJoinable(): boolean {
    return this.room.session === null && this.setup.hasFreeSeat && !this.setup.isLocal;
  }

  /** Whether anyone but spectators is there. */
  get isAttended(): boolean {
    return this.host !== null || this.setup.seats.some(({ member }) => member !== null);
  }

  /** Whether any player is there. Those who are idle do not count, or bots would finish a game during a break. */
  get hasPlayer(): boolean {
    const present = this.setup.seats.filter(({ member }) => member !== null);
    return this.isAttended && (present.length === 0 || present.some((seat) => !this.isIdle(seat)));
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

  /** The seats that a rejoin code leads to. */
  seatsWithCode(rejoinCode: string | null): RoomSeat[] {
    return this.setup.seats.filter((seat) => codeOf(seat) === rejoinCode);
  }

  /** The seats that a member has a claim to, and that nobody is in. */
  awaySeatsOf(member: Member): RoomSeat[] {
    return this.setup.seats.filter((seat) => isAway(seat) && hasClaim(member, seat));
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

  /** Whether a seat's person has been away for the whole grace period. */
  isLongAway(seat: RoomSeat): boolean {
    return this.absences.isOver(seat);
  }

  /** Whether a bot plays for a seat's person because they are away. */
  isCovered(seat: RoomSeat): boolean {
    return this.absencesInPlay.isOver(seat);
  }

  /** Lets in its first host, whose seats the set-up already has. */
  open(host: Member): void {
    this.members.add(host);
    this.owner = host.isAtKeyboard ? host : null;
    this.hostRole.assign(this.seatOf(host));
  }

  /** Gives a member a new seat if they want one and there is one to be had, and otherwise lets them watch. */
  join(member: Member, isWatching: boolean, announcement: string = `${member.name} is watching.`): void {
    this.members.add(member);
    if (!isWatching) this.latecomers.add(member);
    const isSeatedNow = !isWatching && this.isJoinable;
    this.room.update(isSeatedNow ? undefined : unlessRepeated(member, 'arrival', announcement));
  }

  /** Puts a spectator back in a seat of their own, or gives them a new one, now or when the next game is set up. */
  sitDown(member: Member): Result {
    if (this.seatOf(member) !== undefined) return refuse('you have a seat');
    const [own] = this.awaySeatsOf(member);
    if (own !== undefined) this.rejoin(member, own);
    else if (this.latecomers.has(member)) return refuse('you will have a seat as soon as one is free');
    else this.join(member, false, `${member.name} would like to play in the next game.`);
    return OK;
  }

  /** Puts a member in a seat that they have a claim to, and in any others of that claim. Whoever was there is sent away. */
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

  /** Lets a member go. A seat that is kept waits for them. */
  leave(member: Member, keepSeat: boolean): void {
    const seats = this.release(member);
    const names = formatList(seats.map(({ name }) => name));
    const [is, has] = seats.length > 1 ? ['are', 'have'] : ['is', 'has'];
    if (seats.length === 0) this.room.update();
    else if (keepSeat) this.room.update(unlessRepeated(member, 'departure', `${names} ${is} away.`));
    else if (this.room.session !== null) this.vacate(seats, `${names} ${has} left`);
    else this.vacate(seats, unlessRepeated(member, 'departure', `${names} ${has} left`));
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
  vacate(seats: readonly RoomSeat[], why: string | undefined): void {
    const { setup } = this;
    const { session } = this.room;
    const isPlaying = session?.isOver === false && seats.some((seat) => !session.isOut(setup.seats.indexOf(seat)));
    for (const seat of seats) this.endClaim(seat);
    if (session === null) setup.seats = setup.seats.filter((seat) => !seats.includes(seat));
    this.room.update(why && `${why}${isPlaying ? ', and a bot plays on' : ''}.`);
  }

  /** Takes a seat from its holder, with all that they left with it. */
  endClaim(seat: RoomSeat): void {
    const { session, seenHands } = this.room;
    const index = this.setup.seats.indexOf(seat);
    if (session !== null && seat.claim !== null) seenHands.noteLeft(session.match, index);
    seat.claim = null;
    session?.clearSeat(index);
  }

  /** Readies the seats for a new game. Those that people have left go, and bots make way for the latecomers. */
  seatLatecomers(): void {
    const { latecomers } = this;
    for (const member of latecomers) {
      const [own] = this.awaySeatsOf(member);
      if (own !== undefined) this.occupy(member, own);
    }
    this.setup.makeRoomFor(latecomers.size);
    this.fillFreeSeats();
  }

  /** Fills free seats, sees to it that there is a host, and times those who are away. Returns what to announce. */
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

  /** Stops timing those who are away. The next `update` gives each a whole grace period again. */
  stopTimers(): void {
    this.absences.clear();
    this.absencesInPlay.clear();
    this.hostRole.stop();
  }

  private fillFreeSeats(): RoomSeat[] {
    const { setup, latecomers } = this;
    const seated = [...latecomers].slice(0, setup.settings.game.seats.max - setup.seats.length);
    for (const member of seated) latecomers.delete(member);
    return seated.map((member) => setup.addPerson(member));
  }

  /** Puts a member in every seat of a claim. A claim that had no key takes the member's. */
  private occupy(member: Member, { claim }: RoomSeat): void {
    if (claim === null) return;
    this.members.add(member);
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

/** The announcement of a member's coming or going, unless they do that too often. Neither can be refused, as a command can. */
function unlessRepeated({ chatLimit }: Member, kind: 'arrival' | 'departure', text: string): string | undefined {
  if (!chatLimit.allows(kind)) return undefined;
  chatLimit.count(kind);
  return text;
}
