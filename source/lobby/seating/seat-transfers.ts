import { at } from '../../core/lists.ts';
import { OK, type Result, refuse } from '../../core/result.ts';
import { formatList } from '../../core/text.ts';
import type { Match } from '../../match/match.ts';
import { isSameName } from '../../match/players.ts';
import type { RoomData } from '../../storage/room-files.ts';
import type { Member } from '../member.ts';
import { codeOf, hasClaim, isAway, type RoomSeat } from './room-seat.ts';
import type { Seating, SeatingRoom } from './seating.ts';

/** How many former holders a room remembers: as many as the largest game has seats. */
const FORMER_HOLDERS_KEPT = 10;

/** Someone whose seat was given away while they were gone. Their old claim leads to the table, and to no seat. */
export type FormerHolder = RoomData['formerHolders'][number];

/** Gives seats to spectators. A seat moves whole: it gets the newcomer's name and a new claim. */
export class SeatTransfers {
  /** Those who have yet to come back and learn that their seat has gone. */
  formerHolders: readonly FormerHolder[] = [];

  constructor(
    private readonly seating: Seating,
    private readonly room: SeatingRoom,
  ) {}

  /** Whether a seat could go to a spectator now: it is a bot's, or its person has left or has long been away. */
  checkGivable(seat: RoomSeat): Result {
    const { seating } = this;
    const { session } = this.room;
    if (seat.member !== null) return refuse(`${seat.name} is in that seat`);
    if (isAway(seat) && !seating.isLongAway(seat))
      return refuse(`that seat is kept for ${seat.name} until they have been away for a minute`);
    if (session === null) return OK;
    if (session.isOver) return isAway(seat) ? OK : refuse('the game is over');
    if (session.isOut(seating.setup.seats.indexOf(seat))) return refuse(`${seat.name} is out of the game`);
    return session.match.helpUsed.retried ? refuse('nobody can join a game whose deal is known') : OK;
  }

  /** The seat of a name, if it could go to this spectator now. */
  findGivable(name: string, member: Member): Result<RoomSeat> {
    const { seating } = this;
    const seat = seating.setup.seatNamed(name);
    const givable = seat.ok ? this.checkGivable(seat.value) : seat;
    if (!givable.ok) return givable;
    const own = seating.seatOf(member) ?? seating.awaySeatsOf(member)[0];
    return own === undefined ? seat : refuse(`${member.name} already has the seat of ${own.name}`);
  }

  /** Puts a spectator in the seat of a name, and tells the table. */
  give(member: Member, seatName: string): Result {
    const found = this.findGivable(seatName, member);
    if (!found.ok) return found;
    const { seating, room } = this;
    const { setup } = seating;
    const seat = found.value;
    const { claim } = seat;
    const index = setup.seats.indexOf(seat);
    const isHolderSeated = claim !== null && setup.seats.some((one) => one !== seat && codeOf(one) === codeOf(seat));
    const taken = { ...setup.newPersonSeat(member, setup.seats.toSpliced(index, 1)), piece: seat.piece };
    const match = room.session?.isOver === false ? room.session.match : null;
    seating.endClaim(seat);
    seating.latecomers.delete(member);
    setup.seats = setup.seats.with(index, taken);
    if (claim !== null)
      this.formerHolders = [...this.formerHolders, { name: seat.name, claim }].slice(-FORMER_HOLDERS_KEPT);
    const redrawn = match === null ? [] : this.seatInGame(match, index, isHolderSeated);
    // The same name is no proof of the same person, so the table is not told that anyone is back.
    const taker = isSameName(taken.name, seat.name) ? `A newcomer called ${taken.name}` : taken.name;
    room.update([`${taker} took the seat of ${seat.name}.`, ...redrawn].join(' '));
    return OK;
  }

  /** The record of a member's having lost their seat here, if they have yet to come back. */
  formerHolderOf(member: Member): FormerHolder | undefined {
    return this.formerHolders.findLast((holder) => hasClaim(member, holder));
  }

  /** Forgets a former holder, who has come back. */
  forget(holder: FormerHolder): void {
    this.formerHolders = this.formerHolders.filter((other) => other !== holder);
  }

  /** Renames a seat in the game, and draws afresh whatever someone could know. Returns what to tell the table of that. */
  private seatInGame(match: Match, index: number, isHolderSeated: boolean): string[] {
    const { seats } = this.seating.setup;
    const { seenHands, session } = this.room;
    const hands = seenHands.noteGiven(match, index, isHolderSeated).filter((seat) => !session?.isOut(seat));
    const { undone } = match.helpUsed;
    match.batch(() => {
      match.seatPerson(index, at(seats, index).name);
      if (undone || hands.length > 0) match.reshuffle(hands);
    });
    const names = formatList(hands.map((seat) => at(seats, seat).name));
    if (hands.length > 0) return [`New cards for ${names}: the old ones were seen.`];
    return undone ? ['After the undo, the dice are drawn afresh.'] : [];
  }
}
