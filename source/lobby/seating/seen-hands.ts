import type { Match } from '../../match/match.ts';
import type { RoomData } from '../../storage/room-files.ts';

type Changes = RoomData['seenHands'];

/** The record of seen hands for a deal in which no seat has changed holder. */
export const NO_SEEN_HANDS: Changes = { deal: 0, left: [], given: [] };

/**
 * Tracks which hands of the current deal were seen by someone who has since lost the seat. Anyone can come back under
 * another name, so every newcomer is assumed to have seen those hands.
 */
export class SeenHands {
  /** The seats that players have left in the current deal, and the seats whose cards must not go to a new holder. */
  changes = NO_SEEN_HANDS;

  /** Records that a player has given up or lost a seat, and so knows cards that are not theirs. */
  noteLeft(match: Match, seat: number): void {
    const changes = this.changesIn(match);
    this.changes = { ...changes, left: [...changes.left, seat] };
  }

  /** Records that the host removed a player from a seat, so the seat's next holder must not see that player's cards. */
  noteRemoved(match: Match, seat: number): void {
    const changes = this.changesIn(match);
    this.changes = { ...changes, given: [...changes.given, seat] };
  }

  /**
   * Records that a newcomer takes a seat, and returns the seats whose hands must therefore be redealt. The newcomer
   * keeps the seat's own cards, unless the seat was already given away or taken by force in this deal, or its last
   * holder still has another seat.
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
