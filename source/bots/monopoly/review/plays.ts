import { at } from '../../../core/lists.ts';
import type { MonopolyAction } from '../../../games/monopoly/model/actions.ts';
import type { MonopolyEvent } from '../../../games/monopoly/model/events.ts';
import { type MonopolyView, phaseOf, type Table } from '../../../games/monopoly/model/table.ts';
import type { ReviewedMove } from '../../review.ts';

/** One move of a game of Monopoly that is being reviewed. */
export type Move = ReviewedMove<MonopolyView, MonopolyAction, MonopolyEvent>;

/** Moves that a player would tell as one: a roll and the debt that it brings, the sale of a deed, a spell of building, or any other move. */
export class Play {
  readonly kind: 'roll' | 'sale' | 'deeds' | 'other';
  readonly moves: Move[];

  constructor(readonly first: Move) {
    this.moves = [first];
    const { action } = first;
    if (action?.type === 'roll') this.kind = 'roll';
    else if (squareOnSale(first) !== null) this.kind = 'sale';
    else this.kind = action !== null && 'square' in action ? 'deeds' : 'other';
  }

  /** The table before its first move. */
  get before(): Table {
    return this.first.before.table;
  }

  /** Its latest move. */
  get last(): Move {
    return at(this.moves, this.moves.length - 1);
  }

  /** The table after its latest move. */
  get after(): Table {
    return this.last.after.table;
  }

  /** All that happened in it. */
  get events(): MonopolyEvent[] {
    return this.moves.flatMap(({ events }) => events);
  }

  /** Whether a seat made one of its moves, or is the other side of its trade. */
  involves(seat: number): boolean {
    const [event] = this.first.events;
    return this.moves.some((move) => move.seat === seat) || (event?.type === 'accepted' && event.offer.from === seat);
  }

  /** Whether the next move belongs to it too. */
  goesOnWith(move: Move): boolean {
    const { action, seat, before } = move;
    if (this.kind === 'sale') return squareOnSale(move) === squareOnSale(this.first);
    const isOnDeed = action !== null && 'square' in action;
    if (this.kind === 'deeds') return isOnDeed && seat === this.first.seat;
    return this.kind === 'roll' && phaseOf(before.table).kind === 'pay' && (isOnDeed || action?.type === 'bankrupt');
  }
}

/** Whether a move only talks of a trade. That can happen in the middle of a play, and does not end it. */
export function isTalk({ action }: Move): boolean {
  return action !== null && ('to' in action || action.type === 'reject' || action.type === 'withdraw');
}

/** The deed that a move buys, passes, bids for or raises cash for, if it does any of those. */
export function squareOnSale({ action, before }: Move): number | null {
  const phase = phaseOf(before.table);
  const isPartOfSale = action !== null && ('square' in action || ['buy', 'pass', 'bid'].includes(action.type));
  return isPartOfSale && (phase.kind === 'purchase' || phase.kind === 'auction') ? phase.square : null;
}
