import { at, sum } from '../../../core/lists.ts';
import { isTriple } from '../model/dice.ts';
import type { MonopolyEvent } from '../model/events.ts';
import { setOf } from '../model/holdings.ts';
import type { Table } from '../model/table.ts';
import { PropertySquare } from '../squares/property-square.ts';

const LARGE_RENT = 150;

/** A big event in Monopoly that gets a banner or a pause, such as a completed colour set or a bankruptcy. */
export type MonopolyHighlight =
  | { readonly kind: 'set' | 'hotel'; readonly seat: number; readonly square: number }
  | { readonly kind: 'rent'; readonly seat: number; readonly to: number; readonly amount: number }
  | { readonly kind: 'deal'; readonly seat: number; readonly other: number }
  | { readonly kind: 'jail' | 'triple'; readonly seat: number }
  | { readonly kind: 'bankrupt'; readonly seat: number; readonly to: number | null };

/** Picks out the Monopoly events that deserve an on-screen banner, given the game's state after those events. */
export function highlightsOf(events: readonly MonopolyEvent[], table: Table): MonopolyHighlight[] {
  const completed = new Set<string>();
  const sets = (seat: number, squares: readonly number[]): MonopolyHighlight[] =>
    squares.flatMap((square) => {
      const street = table.squares[square];
      if (!table.rules.colorSets || !(street instanceof PropertySquare) || completed.has(street.color)) return [];
      if (setOf(table, street).some(({ owner }) => owner !== seat)) return [];
      completed.add(street.color);
      return { kind: 'set', seat, square };
    });

  return events.flatMap((event): MonopolyHighlight[] => {
    if (event.type === 'jailed') return [{ kind: 'jail', seat: event.seat }];
    if (event.type === 'rolled' && isTriple(event)) return [{ kind: 'triple', seat: event.seat }];
    if (event.type === 'bankrupt') return [{ kind: 'bankrupt', seat: event.seat, to: event.to }];
    if (event.type === 'accepted') {
      const { from, to, give, get } = event.offer;
      const made = [...sets(from, get.deeds), ...sets(to, give.deeds)];
      const hasPerson = [from, to].some((seat) => !at(table.players, seat).bot);
      return made.length === 0 && hasPerson ? [{ kind: 'deal', seat: from, other: to }] : made;
    }
    if (event.type !== 'paid' || event.from === null || event.square === null) return [];
    const { from: seat, to, amount, reason, square } = event;
    if (reason === 'purchase') return sets(seat, [square]);
    if (reason === 'hotel') return [{ kind: 'hotel', seat, square }];
    return reason === 'rent' && to !== null && amount >= LARGE_RENT ? [{ kind: 'rent', seat, to, amount }] : [];
  });
}

/**
 * How long bots pause after each type of Monopoly event, so that people can see what happened. A value of 1 is the
 * pause for an ordinary turn. Event types that are not listed add no pause.
 */
const WATCH_TIMES: Partial<Record<MonopolyEvent['type'], number>> = {
  seated: 1,
  rolled: 0.35,
  moved: 0.45,
  advanced: 0.5,
  drew: 1.5,
  paid: 0.2,
  auction: 0.4,
  bid: 0.3,
  withdrew: 0.2,
  offered: 0.8,
  asked: 0.8,
  rejected: 0.4,
  'time-up': 1,
  accepted: 1.5,
  owes: 1,
};
const HIGHLIGHT_TIME = 1.5;

/** Returns how long to let people follow a Monopoly move on screen, in units of about one routine turn. */
export function watchTimeOf(events: readonly MonopolyEvent[], table: Table): number {
  const types = new Set(events.map(({ type }) => type));
  const moves = events.filter(({ type }) => type === 'moved').length;
  return (
    sum([...types], (type) => (WATCH_TIMES[type] ?? 0) * (type === 'moved' ? moves : 1)) +
    HIGHLIGHT_TIME * highlightsOf(events, table).length
  );
}
