import { at } from '../../../core/lists.ts';
import type { MonopolyAction } from '../../../games/monopoly/model/actions.ts';
import type { MonopolyEvent } from '../../../games/monopoly/model/events.ts';
import { type MonopolyView, phaseOf, type Table } from '../../../games/monopoly/model/table.ts';
import type { ReviewedMove } from '../../review.ts';

/** One move of a Monopoly game as the post-game review sees it, with its events and the views before and after. */
export type ReviewedMonopolyMove = ReviewedMove<MonopolyView, MonopolyAction, MonopolyEvent>;

/**
 * Consecutive moves that the post-game review judges together. A group is one of these: a roll or the choice of a
 * square, with the moves that pay any resulting debt; the purchase or auction of a deed; a run of building and
 * mortgaging; or any other single move.
 */
export class MoveGroup {
  readonly kind: 'roll' | 'go' | 'sale' | 'deeds' | 'other';
  readonly moves: ReviewedMonopolyMove[];

  constructor(readonly first: ReviewedMonopolyMove) {
    this.moves = [first];
    const { action } = first;
    if (action?.type === 'roll' || action?.type === 'go') this.kind = action.type;
    else if (squareOnSale(first) !== null) this.kind = 'sale';
    else this.kind = action !== null && 'square' in action ? 'deeds' : 'other';
  }

  /** The game's public state before this group of related moves. */
  get before(): Table {
    return this.first.before.table;
  }

  /** The most recent move in this group of related moves. */
  get last(): ReviewedMonopolyMove {
    return at(this.moves, this.moves.length - 1);
  }

  /** The game's public state after this group of related moves. */
  get after(): Table {
    return this.last.after.table;
  }

  /** The game events from this group of related moves, in order. */
  get events(): MonopolyEvent[] {
    return this.moves.flatMap(({ events }) => events);
  }

  /**
   * Whether a player took part in these moves. When the move is the acceptance of a trade, the player who proposed the
   * trade also counts as taking part.
   */
  involves(seat: number): boolean {
    const [event] = this.first.events;
    return this.moves.some((move) => move.seat === seat) || (event?.type === 'accepted' && event.offer.from === seat);
  }

  /** Whether the game's next move continues this group of related moves, such as a further bid in an auction. */
  continuesWith(move: ReviewedMonopolyMove): boolean {
    const { action, seat, before } = move;
    if (this.kind === 'sale') return squareOnSale(move) === squareOnSale(this.first);
    const isOnDeed = action !== null && 'square' in action;
    if (this.kind === 'deeds') return isOnDeed && seat === this.first.seat;
    const isMove = this.kind === 'roll' || this.kind === 'go';
    return isMove && phaseOf(before.table).kind === 'pay' && (isOnDeed || action?.type === 'bankrupt');
  }
}

/**
 * Whether a move proposes, rejects or withdraws a trade. The post-game review judges related moves together, such as
 * the bids in one auction, and a trade offer made between two of those moves does not split them up.
 */
export function isNegotiation({ action }: ReviewedMonopolyMove): boolean {
  return action !== null && ('to' in action || action.type === 'reject' || action.type === 'withdraw');
}

/** Returns the square of the deed that a move buys, declines, bids on or raises cash for, or null for other moves. */
export function squareOnSale({ action, before }: ReviewedMonopolyMove): number | null {
  const phase = phaseOf(before.table);
  const isPartOfSale = action !== null && ('square' in action || ['buy', 'pass', 'bid'].includes(action.type));
  return isPartOfSale && (phase.kind === 'purchase' || phase.kind === 'auction') ? phase.square : null;
}
