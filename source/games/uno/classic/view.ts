import { wrapAround } from '../../../core/lists.ts';
import type { Stack } from '../../../core/stack.ts';
import type { Card, Color } from '../card.ts';

/** The options of one game. */
export interface UnoRules {
  /** The total that wins, or null for a game of one hand. */
  readonly points: number | null;
  readonly stacking: boolean;
  readonly sevenZero: boolean;
  readonly drawToMatch: boolean;
  readonly challenges: boolean;
}

/** The decision that the game is waiting for. */
export type UnoPhase =
  | { readonly kind: 'play' | 'drawn' | 'color' | 'swap' | 'over' }
  /** `challengeable` is the seat that played a lone Wild Draw Four. */
  | { readonly kind: 'penalty'; readonly cards: number; readonly challengeable: number | null };

/** A move as the whole table saw it. */
export type Sighting =
  /** `color` is the one in play afterwards. */
  | { readonly kind: 'played'; readonly seat: number; readonly card: Card; readonly color: Color }
  /** Drew instead of playing on this card and colour. */
  | { readonly kind: 'drew'; readonly seat: number; readonly count: number; readonly top: Card; readonly color: Color }
  | { readonly kind: 'penalised'; readonly seat: number; readonly count: number }
  /** Hands changed owners under `seven-zero`. */
  | { readonly kind: 'moved-hands'; readonly seat: number };

/** How one hand ended. */
export interface HandResult {
  readonly winner: number;
  readonly points: number;
}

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
  readonly sightings: readonly Sighting[];
  /** Each finished hand, in order. */
  readonly sheet: readonly HandResult[];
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
  readonly counts: readonly number[];
  readonly drawPile: number;
}

/** The seat that follows another in the direction of play. */
export function seatAfter(table: UnoTable, seat: number): number {
  return wrapAround(seat + table.direction, table.names.length);
}

/** A seat's total over the finished hands. */
export function scoreOf(table: UnoTable, seat: number): number {
  return table.sheet.reduce((total, { winner, points }) => (winner === seat ? total + points : total), 0);
}
