import type { Match } from '../../match/match.ts';
import type { RoomData } from '../../storage/room-files.ts';

type Changes = RoomData['seenHands'];

/**
 * The starting value for `SeenHands`, which tracks the Uno hands that former players have seen. No seat has been
 * vacated or taken over yet.
 */
export const NO_SEEN_HANDS: Changes = { deal: 0, left: [], given: [] };

/**
 * Stops a player from cheating at Uno by leaving, and then taking another seat while knowing their old hand. This class
 * tracks which hands former players have seen, so that those hands can be dealt again when a newcomer takes a seat.
 * Anyone can come back under another name, so every newcomer is treated as a possible former player.
 */
export class SeenHands {
  /**
   * Two lists of seats for the current Uno deal. `left` has each seat whose hand a former player has seen. `given` has
   * each seat that will get a new hand if a newcomer takes over that particular seat.
   */
  changes = NO_SEEN_HANDS;

  /** Records that a player no longer holds a seat. That player still knows which cards are in the seat's hand. */
  noteLeft(match: Match, seat: number): void {
    const changes = this.changesIn(match);
    this.changes = { ...changes, left: [...changes.left, seat] };
  }

  /**
   * Records that the host removed a player from a seat. Whoever takes the seat next is dealt a new hand. Otherwise a
   * host could remove an opponent and give the seat to a friend, just to see the opponent's cards.
   */
  noteRemoved(match: Match, seat: number): void {
    const changes = this.changesIn(match);
    this.changes = { ...changes, given: [...changes.given, seat] };
  }

  /**
   * Records that a newcomer takes over a seat, and returns the seats that must be dealt new hands. The newcomer could
   * be a former player, so every other hand that a former player has seen is replaced. The newcomer keeps the hand of
   * the seat that they take, except in these cases:
   * - The seat's previous player still holds another seat, and so would know an opponent's cards.
   * - The seat has already changed hands in this deal, so someone else has seen the cards.
   * - The host removed the seat's player, perhaps in order to see the cards.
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
