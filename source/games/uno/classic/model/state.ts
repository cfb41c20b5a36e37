import { at } from '../../../../core/lists.ts';
import type { RandomState } from '../../../../core/random.ts';
import type { Stack } from '../../../../core/stack.ts';
import { type Card, placeInHand } from '../../card.ts';
import type { UnoTable, UnoView } from './view.ts';

/** The facts that settle a challenge, as they were when the Wild Draw Four was played. */
export interface Evidence {
  readonly hand: readonly Card[];
  readonly bluff: boolean;
}

/** A game of classic Uno: the open table, and the secrets beside it. */
export interface UnoState {
  readonly table: UnoTable;
  readonly hands: readonly (readonly Card[])[];
  readonly drawPile: Stack<Card>;
  /** The card that the player to act has just drawn. */
  readonly drawn: Card | null;
  readonly evidence: Evidence | null;
  readonly random: RandomState;
}

/** What a seat, or a spectator, may know of a state. */
export function viewOf({ table, hands, drawPile, drawn }: UnoState, seat: number | null): UnoView {
  const hand = seat === null ? [] : at(hands, seat);
  return {
    kind: 'uno-classic',
    seat,
    table,
    hand,
    drawnIndex: drawn !== null && seat === table.turn ? placeInHand(hand, drawn) : null,
    handSizes: hands.map((cards) => cards.length),
    drawPileSize: drawPile.getSize(),
  };
}
