import * as v from 'valibot';
import { sum, wrapAround } from '../../../../core/lists.ts';
import type { Stack } from '../../../../core/stack.ts';
import { StoredCount } from '../../../../core/stored.ts';
import { type Card, COLORS, type Color, StoredCard } from '../../card.ts';

const seat = StoredCount;
const color = v.picklist(COLORS);

/** The schema of classic Uno's rule settings, from which the `UnoRules` type is inferred. */
export const StoredUnoRules = v.object({
  /** The total score that wins the game, or null for a game of a single hand. */
  points: v.nullable(StoredCount),
  stacking: v.boolean(),
  sevenZero: v.boolean(),
  drawToMatch: v.boolean(),
  challenges: v.boolean(),
  jumpIn: v.boolean(),
});

/** The rule settings of a game of classic Uno: the target score and the house rules. */
export type UnoRules = Readonly<v.InferOutput<typeof StoredUnoRules>>;

/** Returns the names of the Uno house rules that are enabled. */
export function houseRulesOf(rules: UnoRules): string[] {
  const switches = {
    stacking: rules.stacking,
    'seven-zero': rules.sevenZero,
    'draw-to-match': rules.drawToMatch,
    'no-challenge': !rules.challenges,
    'jump-in': rules.jumpIn,
  };
  return Object.entries(switches).flatMap(([name, isOn]) => (isOn ? [name] : []));
}

/** The schema of an Uno phase, which is the decision that the game is waiting for. */
export const StoredUnoPhase = v.variant('kind', [
  v.object({ kind: v.picklist(['play', 'drawn', 'color', 'swap']) }),
  // `winners` is set only if the Uno game ended early. In a normal ending, the winner has just played their last card
  // and the turn has not moved on, so the winner is the seat whose turn it is.
  v.object({ kind: v.literal('over'), winners: v.optional(v.array(seat)), isCalledOff: v.optional(v.boolean()) }),
  // `challengeable` is the seat that played a Wild Draw Four, if the next player may challenge that card, or else null.
  // A Wild Draw Four that was stacked on another draw card cannot be challenged.
  v.object({ kind: v.literal('penalty'), cards: StoredCount, challengeable: v.nullable(seat) }),
]);

/** The decision that a game of classic Uno is waiting for. */
export type UnoPhase = Readonly<v.InferOutput<typeof StoredUnoPhase>>;

/** The schema of the public record of one Uno move. */
export const StoredPublicMove = v.variant('kind', [
  // A player played an Uno card, which left `color` as the colour to match.
  v.object({ kind: v.literal('played'), seat, card: StoredCard, color }),
  // A player drew cards instead of playing on the discard `top`, while `color` was the colour to match.
  v.object({ kind: v.literal('drew'), seat, count: StoredCount, top: StoredCard, color }),
  v.object({ kind: v.literal('penalised'), seat, count: StoredCount }),
  // Hands changed owners under the `seven-zero` house rule, or a seat was dealt a new hand.
  v.object({ kind: v.literal('moved-hands'), seat }),
]);

/** The public record of an Uno move, which holds only what every player saw. */
export type PublicMove = Readonly<v.InferOutput<typeof StoredPublicMove>>;

/** The public part of a classic Uno game's state, which is the same for every seat. */
export interface UnoTable {
  readonly rules: UnoRules;
  readonly names: readonly string[];
  readonly discards: Stack<Card>;
  /** The colour in play. Null only if the first card turned up is a wild whose colour has not been chosen yet. */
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
  /** The score sheet: the winner and the points of each finished hand, in order. */
  readonly sheet: readonly { readonly winner: number; readonly points: number }[];
}

/** The part of a classic Uno game that a seat, or a spectator, may know. */
export interface UnoView {
  readonly seat: number | null;
  readonly table: UnoTable;
  /** The viewer's own cards, sorted. Empty for a spectator. */
  readonly hand: readonly Card[];
  /** The index in the viewer's hand of the card that they have just drawn, or null if they have not drawn. */
  readonly drawnIndex: number | null;
  /** How many cards each seat holds. */
  readonly handSizes: readonly number[];
  readonly drawPileSize: number;
}

/** Returns the next seat in the direction of play, skipping players who have resigned. */
export function seatAfter(table: UnoTable, seat: number): number {
  return neighborOf(table, seat, table.direction);
}

/** Returns the previous seat in the direction of play, skipping players who have resigned. */
export function seatBefore(table: UnoTable, seat: number): number {
  return neighborOf(table, seat, -table.direction);
}

/** Returns how many players are still in the game. */
export function playerCount({ names, resigned }: UnoTable): number {
  return names.length - resigned.length;
}

/** Returns the seats that are waiting for their turn, in the order in which they will play. */
export function waitingSeats(table: UnoTable): number[] {
  const seats: number[] = [];
  for (let seat = seatAfter(table, table.turn); seat !== table.turn; seat = seatAfter(table, seat)) seats.push(seat);
  return seats;
}

/** Returns the name of a direction of play: "clockwise" or "anticlockwise". */
export function directionName(direction: UnoTable['direction']): string {
  return direction === 1 ? 'clockwise' : 'anticlockwise';
}

/** Returns how many penalty cards the current player is facing, or 0 if there is no penalty. */
export function pendingPenalty({ phase }: UnoTable): number {
  return phase.kind === 'penalty' ? phase.cards : 0;
}

/** Returns a seat's total points from all the finished hands. */
export function scoreOf(table: UnoTable, seat: number): number {
  return sum(table.sheet, ({ winner, points }) => (winner === seat ? points : 0));
}

function neighborOf(table: UnoTable, seat: number, step: number): number {
  const next = wrapAround(seat + step, table.names.length);
  return table.resigned.includes(next) ? neighborOf(table, next, step) : next;
}
