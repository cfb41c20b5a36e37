import { at } from '../../../../core/lists.ts';
import type { RandomState } from '../../../../core/random.ts';
import type { Stack } from '../../../../core/stack.ts';
import { type Card, indexInHand, sortCards } from '../../card.ts';
import { backsOf, frontOf, TwoSidedCard } from './two-sided-card.ts';
import type { GivenHand, UnoTable, UnoView } from './view.ts';

/** The hand from which a drawing wild was played, and whether it was a bluff, kept to settle a challenge. */
export interface ChallengeEvidence {
  readonly hand: readonly Card[];
  readonly bluff: boolean;
}

/** The full state of a game of Uno: what every player can see, plus secrets such as hands and the draw pile. */
export interface UnoState {
  readonly table: UnoTable;
  readonly hands: readonly (readonly Card[])[];
  readonly drawPile: Stack<Card>;
  /** In Uno Flip, the hidden faces of the discards, in the same order as the table's. */
  readonly discardBacks: Stack<Card>;
  /** The discards that the last Flip left under the top one, bottom first. Nobody has seen their faces now in play. */
  readonly buried: readonly Card[];
  /** The cards of knocked-out players, which return with the next reshuffle. */
  readonly setAside: readonly Card[];
  /** For each seat, the hand that it gave away when hands last moved. Empty once hands are dealt or turned over. */
  readonly given: readonly (GivenHand | null)[];
  /** The card that the current player has just drawn, or null if they have not drawn. */
  readonly drawn: Card | null;
  readonly evidence: ChallengeEvidence | null;
  readonly random: RandomState;
}

/** What can be seen of a hand of two-sided cards: its fronts by its holder, and its backs by the other players. */
interface HandFaces {
  readonly fronts: readonly Card[];
  readonly backs: readonly Card[];
}

const NO_CARDS: readonly Card[] = [];

/** Screens compare hands by identity, so the faces of a hand that has not changed must stay the same lists. */
const knownFaces = new WeakMap<readonly Card[], HandFaces>();

/**
 * Returns the part of an Uno state that a seat, or a spectator (null), may know. A spectator sees no hand's backs,
 * since a player could otherwise read their own by also watching the table.
 */
export function viewOf(state: UnoState, seat: number | null): UnoView {
  const { table, hands, drawPile, buried, setAside, given, drawn } = state;
  const hand = seat === null ? NO_CARDS : facesOf(at(hands, seat)).fronts;
  const next = drawPile.isEmpty() ? null : drawPile.peek();
  return {
    seat,
    table,
    hand,
    drawnIndex: drawn !== null && seat === table.turn ? indexInHand(hand, drawn) : null,
    given: seat === null ? null : (given[seat] ?? null),
    handSizes: hands.map((cards) => cards.length),
    drawPileSize: drawPile.getSize(),
    discardPileSize: table.discards.getSize() + buried.length,
    setAsideSize: setAside.length,
    backs: hands.map((cards, owner) => (seat === null || seat === owner ? NO_CARDS : facesOf(cards).backs)),
    drawPileBack: next instanceof TwoSidedCard ? next.back : null,
  };
}

function facesOf(hand: readonly Card[]): HandFaces {
  if (!(hand[0] instanceof TwoSidedCard)) return { fronts: hand, backs: NO_CARDS };
  // The backs are sorted by themselves, because the order of the hand would tell something of its fronts.
  const faces = knownFaces.get(hand) ?? { fronts: hand.map(frontOf), backs: sortCards(backsOf(hand)) };
  knownFaces.set(hand, faces);
  return faces;
}
