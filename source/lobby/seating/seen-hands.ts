import type { Match } from '../../match/match.ts';
import type { RoomData } from '../../storage/room-files.ts';

type Changes = RoomData['seenHands'];

/** The record of a deal in which every seat still has its first holder. */
export const NO_SEEN_HANDS: Changes = { deal: 0, left: [], given: [] };

/**
 * Tracks which hands of the current deal have been seen by someone who no longer holds them. Anyone can come back under
 * another name, so every newcomer is taken to be that person.
 */
export class SeenHands {
  /** The seats that a person has left in one deal, and those whose cards cannot be given on as they are. */
  changes = NO_SEEN_HANDS;

  /** Notes that a person has lost a seat. */
  noteLeft(match: Match, seat: number): void {
    const changes = this.changesIn(match);
    this.changes = { ...changes, left: [...changes.left, seat] };
  }

  /** Notes that a seat was taken from a person by force, so that whoever gets it must not see their cards. */
  noteRemoved(match: Match, seat: number): void {
    const changes = this.changesIn(match);
    this.changes = { ...changes, given: [...changes.given, seat] };
  }

  /**
   * Notes that a newcomer gets a seat, and returns the seats whose hands must be dealt afresh for that. The newcomer keeps
   * the seat's own cards, unless it was given or taken by force before in this deal, or its last holder still has another seat.
   */
  noteGiven(match: Match, seat: number, isHolderSeated: boolean): number[] {
    const { deal, left, given } = this.changesIn(match);
    const isKept = !isHolderSeated && !given.includes(seat);
    const stale = [...new Set([...left, seat])].filter((one) => one !== seat || !isKept);
    this.changes = { deal, left: left.filter((one) => !stale.includes(one)), given: [...new Set([...given, seat])] };
    return match.game.secretHands ? stale : [];
  }

  private changesIn(match: Match): Changes {
    const deal = match.game.secretHands?.dealNumber(match.view(null)) ?? 0;
    return deal === this.changes.deal ? this.changes : { ...NO_SEEN_HANDS, deal };
  }
}
