import type { Match } from '../../match/match.ts';
import type { RoomData } from '../../storage/room-files.ts';

type Changes = RoomData['seenHands'];

/** The initial state for tracking whose cards a departed player has seen: nobody has left or taken over a seat. */
export const NO_SEEN_HANDS: Changes = { deal: 0, left: [], given: [] };

/**
 * Tracks which hands of the current deal were seen by someone who has since lost the seat. Anyone can come back under
 * another name, so every newcomer is assumed to have seen those hands.
 */
export class SeenHands {
  /** The seats that players have left in this deal, and the seats whose cards are redealt if someone takes over. */
  changes = NO_SEEN_HANDS;

  /** Records that a player has given up or lost a seat, so that someone outside the seat knows its hidden cards. */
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
   * Records that a newcomer takes over a seat, and returns the seats whose hands must be redealt because the newcomer
   * may have seen them. The seat's own cards are kept, unless its last holder still has another seat, or earlier in
   * this deal the seat was given away or the host removed its player.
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
