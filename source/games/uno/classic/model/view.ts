import * as v from 'valibot';
import { wrapAround } from '../../../../core/lists.ts';
import type { Stack } from '../../../../core/stack.ts';
import { StoredCount } from '../../../../core/stored.ts';
import { type Card, COLORS, type Color, StoredCard } from '../../card.ts';

const seat = StoredCount;
const color = v.picklist(COLORS);

/** Validates stored rules, and is their definition. */
export const StoredUnoRules = v.object({
  /** The total that wins, or null for a game of one hand. */
  points: v.nullable(StoredCount),
  stacking: v.boolean(),
  sevenZero: v.boolean(),
  drawToMatch: v.boolean(),
  challenges: v.boolean(),
  jumpIn: v.boolean(),
});

/** The options of one game. */
export type UnoRules = Readonly<v.InferOutput<typeof StoredUnoRules>>;

/** The names of the house rules that are in force. */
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

/** Validates a stored phase. */
export const StoredUnoPhase = v.variant('kind', [
  v.object({ kind: v.picklist(['play', 'drawn', 'color', 'swap']) }),
  // Without `winners`, the seat whose turn it is has won.
  v.object({ kind: v.literal('over'), winners: v.optional(v.array(seat)), isCalledOff: v.optional(v.boolean()) }),
  // `challengeable` is the seat that played a lone Wild Draw Four.
  v.object({ kind: v.literal('penalty'), cards: StoredCount, challengeable: v.nullable(seat) }),
]);

/** The decision that the game is waiting for. */
export type UnoPhase = Readonly<v.InferOutput<typeof StoredUnoPhase>>;

/** Validates a stored public move. */
export const StoredPublicMove = v.variant('kind', [
  // `color` is the one in play afterwards.
  v.object({ kind: v.literal('played'), seat, card: StoredCard, color }),
  // Drew instead of playing on this card and colour.
  v.object({ kind: v.literal('drew'), seat, count: StoredCount, top: StoredCard, color }),
  v.object({ kind: v.literal('penalised'), seat, count: StoredCount }),
  // Hands changed owners under `seven-zero`, or one was dealt afresh.
  v.object({ kind: v.literal('moved-hands'), seat }),
]);

/** A move as the whole table saw it. */
export type PublicMove = Readonly<v.InferOutput<typeof StoredPublicMove>>;

/** What lies open on the table, the same for every seat. */
export interface UnoTable {
  readonly rules: UnoRules;
  readonly names: readonly string[];
  readonly discards: Stack<Card>;
  /** The colour in play. Null only while the first card is a wild that has not been given one. */
  readonly color: Color | null;
  readonly direction: 1 | -1;
  readonly turn: number;
  readonly phase: UnoPhase;
  /** The seat that is down to one card without having called Uno, while it can still be caught. */
  readonly exposed: number | null;
  /** The latest moves of this hand, oldest first. */
  readonly sightings: readonly PublicMove[];
  /** The seats that have resigned, the first to go first. They hold no cards, and play passes over them. */
  readonly resigned: readonly number[];
  /** Each finished hand, in order. */
  readonly sheet: readonly { readonly winner: number; readonly points: number }[];
}

/** What one seat, or a spectator, may know. */
export interface UnoView {
  readonly kind: 'uno-classic';
  readonly seat: number | null;
  readonly table: UnoTable;
  /** The seat's own cards, sorted. A spectator has none. */
  readonly hand: readonly Card[];
  /** Where in the hand the card is that this seat has just drawn and may play. */
  readonly drawnIndex: number | null;
  /** How many cards each seat holds. */
  readonly handSizes: readonly number[];
  readonly drawPileSize: number;
}

/** The seat that follows another in the direction of play. */
export function seatAfter(table: UnoTable, seat: number): number {
  return neighbourOf(table, seat, table.direction);
}

/** The seat that comes before another in the direction of play. */
export function seatBefore(table: UnoTable, seat: number): number {
  return neighbourOf(table, seat, -table.direction);
}

/** How many players are still in the game. */
export function playerCount({ names, resigned }: UnoTable): number {
  return names.length - resigned.length;
}

/** The seats that wait for their turn, in the order of play. */
export function waitingSeats(table: UnoTable): number[] {
  const seats: number[] = [];
  for (let seat = seatAfter(table, table.turn); seat !== table.turn; seat = seatAfter(table, seat)) seats.push(seat);
  return seats;
}

/** A direction of play in words. */
export function directionName(direction: UnoTable['direction']): string {
  return direction === 1 ? 'clockwise' : 'anticlockwise';
}

/** How many cards the player to act is about to be made to draw, or 0. */
export function pendingPenalty({ phase }: UnoTable): number {
  return phase.kind === 'penalty' ? phase.cards : 0;
}

/** A seat's total over the finished hands. */
export function scoreOf(table: UnoTable, seat: number): number {
  return table.sheet.reduce((total, { winner, points }) => (winner === seat ? total + points : total), 0);
}

function neighbourOf(table: UnoTable, seat: number, step: number): number {
  const next = wrapAround(seat + step, table.names.length);
  return table.resigned.includes(next) ? neighbourOf(table, next, step) : next;
}
