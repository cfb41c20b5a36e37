import { at } from '../../../../core/lists.ts';
import type { RandomState } from '../../../../core/random.ts';
import type { Stack } from '../../../../core/stack.ts';
import { type Card, indexInHand } from '../../card.ts';
import type { UnoTable, UnoView } from './view.ts';

/** The hand from which a Wild Draw Four was played, and whether it was a bluff, kept to settle a challenge. */
export interface ChallengeEvidence {
  readonly hand: readonly Card[];
  readonly bluff: boolean;
}

/** The full state of a game of classic Uno: what every player can see, plus secrets such as hands and the draw pile. */
export interface UnoState {
  readonly table: UnoTable;
  readonly hands: readonly (readonly Card[])[];
  readonly drawPile: Stack<Card>;
  /** The card that the current player has just drawn, or null if they have not drawn. */
  readonly drawn: Card | null;
  readonly evidence: ChallengeEvidence | null;
  readonly random: RandomState;
}

/** Returns the part of a classic Uno state that a seat, or a spectator (null), may know. */
export function viewOf({ table, hands, drawPile, drawn }: UnoState, seat: number | null): UnoView {
  const hand = seat === null ? [] : at(hands, seat);
  return {
    seat,
    table,
    hand,
    drawnIndex: drawn !== null && seat === table.turn ? indexInHand(hand, drawn) : null,
    handSizes: hands.map((cards) => cards.length),
    drawPileSize: drawPile.getSize(),
  };
}
