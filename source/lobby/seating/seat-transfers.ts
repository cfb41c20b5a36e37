import { at } from '../../core/lists.ts';
import { OK, type Result, refuse } from '../../core/result.ts';
import { formatList } from '../../core/text.ts';
import type { Match } from '../../match/match.ts';
import { isSameName } from '../../match/players.ts';
import type { RoomData } from '../../storage/room-files.ts';
import type { Member } from '../member.ts';
import { hasClaim, isAway, type RoomSeat, rejoinCodeOf } from './room-seat.ts';
import type { Seating, SeatingRoom } from './seating.ts';

/**
 * A room remembers players whose seats were given to someone else, so that it can tell them if they come back. This is
 * the most players that it remembers. The number equals the number of seats in the largest game.
 */
const FORMER_HOLDERS_KEPT = 10;

/**
 * A player whose seat was given to someone else while they were away. If the player reconnects with their old
 * credentials, they enter the same room as a spectator.
 */
export type FormerHolder = RoomData['formerHolders'][number];

/** Transfers seats to spectators. A transferred seat gets the newcomer's name and new credentials. */
export class SeatTransfers {
  /** The players who have not yet come back to learn that their seat was given away. */
  formerHolders: readonly FormerHolder[] = [];

  constructor(
    private readonly seating: Seating,
    private readonly room: SeatingRoom,
  ) {}

  /** Checks that a seat can go to a spectator: it must be a bot's, or its player must have left or be long absent. */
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

  /** Finds a seat by its player's name, and checks that the seat can be given to a particular spectator now. */
  findGivable(name: string, member: Member): Result<RoomSeat> {
    const { seating } = this;
    const seat = seating.setup.seatNamed(name);
    const givable = seat.ok ? this.checkGivable(seat.value) : seat;
    if (!givable.ok) return givable;
    const own = seating.seatOf(member) ?? seating.awaySeatsOf(member)[0];
    return own === undefined ? seat : refuse(`${member.name} already has the seat of ${own.name}`);
  }

  /** Gives the seat of a named player to a spectator, and announces the change to the room. */
  give(member: Member, seatName: string): Result {
    const found = this.findGivable(seatName, member);
    if (!found.ok) return found;
    const { seating, room } = this;
    const { setup } = seating;
    const seat = found.value;
    const { claim } = seat;
    const index = setup.seats.indexOf(seat);
    const isHolderSeated =
      claim !== null && setup.seats.some((one) => one !== seat && rejoinCodeOf(one) === rejoinCodeOf(seat));
    const taken = { ...setup.newPersonSeat(member, setup.seats.toSpliced(index, 1)), piece: seat.piece };
    const match = room.session?.isOver === false ? room.session.match : null;
    seating.endClaim(seat);
    seating.latecomers.delete(member);
    setup.seats = setup.seats.with(index, taken);
    if (claim !== null)
      this.formerHolders = [...this.formerHolders, { name: seat.name, claim }].slice(-FORMER_HOLDERS_KEPT);
    const redrawn = match === null ? [] : this.seatInGame(match, index, isHolderSeated);
    // Taking a seat under its last holder's name does not prove identity, so the chat calls the taker a newcomer.
    const taker = isSameName(taken.name, seat.name) ? `A newcomer called ${taken.name}` : taken.name;
    room.update([`${taker} took the seat of ${seat.name}.`, ...redrawn].join(' '));
    return OK;
  }

  /**
   * Looks for a member among the players whose seats were given to someone else while they were away. Returns the
   * member's old name and credentials if found. A player is taken off that list when they first come back.
   */
  formerHolderOf(member: Member): FormerHolder | undefined {
    return this.formerHolders.findLast((holder) => hasClaim(member, holder));
  }

  /** Stops remembering that a player's seat was given away, once they have come back to the room. */
  forget(holder: FormerHolder): void {
    this.formerHolders = this.formerHolders.filter((other) => other !== holder);
  }

  /**
   * Puts a newcomer into a seat of the running match, and returns the sentences to announce in the chat. The newcomer
   * could be an earlier player under a new name, so any hands that they may have seen are dealt again. If a move was
   * ever undone, the coming dice rolls may be known, so the dice get a new random seed too.
   */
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
    return undone ? ['Because of an earlier undo, the coming dice rolls are new.'] : [];
  }
}
