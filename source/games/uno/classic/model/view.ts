import * as v from 'valibot';
import { at } from '../../../../core/lists.ts';
import type { Stack } from '../../../../core/stack.ts';
import { StoredCount } from '../../../../core/stored.ts';
import { type Card, COLORS, type Color, SIDE_COLORS, type Side, StoredCard } from '../../card.ts';
import type { UnoRules } from './rule-sets.ts';

const seat = StoredCount;
const color = v.picklist(COLORS);

/** The schema of an Uno phase, which is the decision that the game is waiting for. */
export const StoredUnoPhase = v.variant('kind', [
  v.object({ kind: v.picklist(['play', 'drawn', 'swap']) }),
  // `after` is the card that calls for a colour: a Flip that uncovered a wild, or a Roulette. Without it, the colour is
  // for a wild that was turned up first, and whoever names it then plays.
  v.object({ kind: v.literal('color'), after: v.optional(v.picklist(['flip', 'roulette'])) }),
  // `winners` is set only if the Uno game ended early. In a normal ending, the turn stays with the seat that won the
  // last hand.
  v.object({ kind: v.literal('over'), winners: v.optional(v.array(seat)), isCalledOff: v.optional(v.boolean()) }),
  // `challengeable` is the seat that played a drawing wild, if the next player may challenge that card, or else null.
  // A wild that was stacked on another draw card cannot be challenged.
  v.object({ kind: v.literal('penalty'), cards: StoredCount, challengeable: v.nullable(seat) }),
]);

/** The decision that a game of Uno is waiting for. */
export type UnoPhase = Readonly<v.InferOutput<typeof StoredUnoPhase>>;

/** The schema of the public record of one Uno move. */
export const StoredPublicMove = v.variant('kind', [
  // A player played an Uno card, which left `color` as the colour to match, or null if another must name it.
  v.object({ kind: v.literal('played'), seat, card: StoredCard, color: v.nullable(color) }),
  v.object({ kind: v.literal('named'), seat, color }),
  // A Discard All took along the player's other cards of its colour.
  v.object({ kind: v.literal('shed'), seat, count: StoredCount, color }),
  // A player drew cards instead of playing on the discard `top`, while `color` was the colour to match.
  v.object({ kind: v.literal('drew'), seat, count: StoredCount, top: StoredCard, color }),
  v.object({ kind: v.literal('penalised'), seat, count: StoredCount }),
  // Hands changed owners after a 7 or a 0, a Flip turned them over, or a seat was dealt a new hand.
  v.object({ kind: v.literal('moved-hands'), seat }),
]);

/** The public record of an Uno move, which holds only what every player saw. */
export type PublicMove = Readonly<v.InferOutput<typeof StoredPublicMove>>;

/** The public part of an Uno game's state, which is the same for every seat. */
export interface UnoTable {
  readonly rules: UnoRules;
  readonly names: readonly string[];
  /** The side of the cards that is in play. It is always the light side, except in Uno Flip. */
  readonly side: Side;
  /** The faces of the discards that everyone has seen. After a Flip, those begin with the one that it uncovered. */
  readonly discards: Stack<Card>;
  /** The colour in play, or null while the top card is a wild whose colour has not been named yet. */
  readonly color: Color | null;
  readonly direction: 1 | -1;
  readonly turn: number;
  readonly phase: UnoPhase;
  /** The seat that can be caught for having one card left without calling Uno, or null if there is none. */
  readonly exposed: number | null;
  /** The seats that have made a false catch since the last card was played, and so may not catch now. */
  readonly falseCatchers: readonly number[];
  /** The public records of the most recent moves since the cards were dealt, oldest first. */
  readonly sightings: readonly PublicMove[];
  /** The seats that have resigned, in order of resignation. They hold no cards, and their turns are skipped. */
  readonly resigned: readonly number[];
  /** The seats that reached the limit on cards in this hand, in order. They sit out until the next deal. */
  readonly knockedOut: readonly number[];
  /** The score sheet: the winner and the points of each finished hand, in order. */
  readonly sheet: readonly { readonly winner: number; readonly points: number }[];
}

/** A hand that a player gave to the seat `to` after a 7 or a 0, as it was then. */
export interface GivenHand {
  readonly to: number;
  readonly cards: readonly Card[];
}

/** The part of an Uno game that a seat, or a spectator, may know. */
export interface UnoView {
  readonly seat: number | null;
  readonly table: UnoTable;
  /** The viewer's own cards, sorted. Empty for a spectator. */
  readonly hand: readonly Card[];
  /** The index in the viewer's hand of the card that they have just drawn, or null if they have not drawn. */
  readonly drawnIndex: number | null;
  /** The hand that the viewer gave away when hands last moved, which a player can remember, or null. */
  readonly given: GivenHand | null;
  /** How many cards each seat holds. */
  readonly handSizes: readonly number[];
  readonly drawPileSize: number;
  /** How many cards the discard pile has, those that a Flip has buried included. */
  readonly discardPileSize: number;
  /** How many cards of knocked-out players are waiting for the next reshuffle. */
  readonly setAsideSize: number;
  /** In Uno Flip, the backs of each seat's cards, sorted. A seat's list is empty if the viewer may not see them. */
  readonly backs: readonly (readonly Card[])[];
  /** In Uno Flip, the back of the draw pile's top card, if there is one. */
  readonly drawPileBack: Card | null;
}

/** Returns the name of a direction of play: "clockwise" or "anticlockwise". */
export function directionName(direction: UnoTable['direction']): string {
  return direction === 1 ? 'clockwise' : 'anticlockwise';
}

/** Returns how many penalty cards the current player is facing, or 0 if there is no penalty. */
export function pendingPenalty({ phase }: UnoTable): number {
  return phase.kind === 'penalty' ? phase.cards : 0;
}

/** Returns whether the current player faces a Wild Draw Colour, whose penalty is not a number of cards. */
export function facesDrawColor({ phase, discards }: UnoTable): boolean {
  return phase.kind === 'penalty' && discards.peek().value === 'wild-color';
}

/** Returns the four colours that can be named now. */
export function colorsOf({ side }: UnoTable): readonly Color[] {
  return SIDE_COLORS[side];
}

/** Returns whether drawing a number of cards would knock a seat out. */
export function wouldKnockOut({ table, handSizes }: UnoView, seat: number, cards: number): boolean {
  return at(handSizes, seat) + cards >= (table.rules.knockoutAt ?? Number.POSITIVE_INFINITY);
}
