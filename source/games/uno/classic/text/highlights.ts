import { at, sum } from '../../../../core/lists.ts';
import { penaltyOf } from '../model/deck.ts';
import type { UnoEvent } from '../model/events.ts';
import type { UnoView } from '../model/view.ts';

/** The milliseconds that players get to notice a missed call of Uno, and that the offender gets to call late. */
const CATCHING_MS = 2000;

/** A big event in Uno that gets a banner or a pause. `seat` caused the event, and `other` is its target. */
export type UnoHighlight =
  | { readonly kind: 'uno' | 'jump' | 'rotate' | 'reverse'; readonly seat: number }
  | { readonly kind: 'skip' | 'caught' | 'swap' | 'bluff' | 'honest'; readonly seat: number; readonly other: number }
  | { readonly kind: 'penalty'; readonly seat: number; readonly other: number; readonly cards: number };

/** Picks out the events of an Uno move that deserve an on-screen banner, given what a player sees after that move. */
export function unoHighlightsOf(events: readonly UnoEvent[], { table }: UnoView): UnoHighlight[] {
  if (events.some(({ type }) => type === 'scored')) return [];
  const skipped = events.find((event) => event.type === 'skipped');
  const penalised = events.find((event) => event.type === 'penalised');
  return events.flatMap((event): UnoHighlight[] => {
    if (event.type === 'called') return [{ kind: 'uno', seat: event.seat }];
    if (event.type === 'jumped') return [{ kind: 'jump', seat: event.seat }];
    if (event.type === 'caught') return [{ kind: 'caught', seat: event.seat, other: event.other }];
    if (event.type === 'swapped') return [{ kind: 'swap', seat: event.seat, other: event.other }];
    if (event.type === 'challenged')
      return [{ kind: event.bluff ? 'bluff' : 'honest', seat: event.seat, other: event.other }];
    if (event.type !== 'played') return [];

    const { seat, card } = event;
    const highlights: UnoHighlight[] = event.uno ? [{ kind: 'uno', seat }] : [];
    if (penaltyOf(card) > 0) {
      const cards = table.phase.kind === 'penalty' ? table.phase.cards : (penalised?.count ?? 0);
      highlights.push({ kind: 'penalty', seat, other: penalised?.seat ?? table.turn, cards });
    } else if (skipped !== undefined) highlights.push({ kind: 'skip', seat, other: skipped.seat });
    else if (card.value === 'reverse') highlights.push({ kind: 'reverse', seat });
    else if (events.some(({ type }) => type === 'rotated')) highlights.push({ kind: 'rotate', seat });
    return highlights;
  });
}

/**
 * How long bots pause after each type of Uno event, so that people can see what happened. A value of 1 is the pause for
 * an ordinary turn. Event types that are not listed add no pause.
 */
const WATCH_TIMES: Partial<Record<UnoEvent['type'], number>> = {
  dealt: 1.5,
  played: 1,
  named: 0.7,
  drew: 0.7,
  penalised: 0.7,
  passed: 0.3,
  scored: 7,
};
const HIGHLIGHT_TIME = 0.8;
const JUMP_IN_TIME = 0.8;

/** Returns how long to let people follow an Uno move. Only public facts count, so the delay reveals no hidden cards. */
export function unoWatchTime(events: readonly UnoEvent[], view: UnoView): number {
  const mayJumpIn = view.table.rules.jumpIn && events.some(({ type }) => type === 'played');
  return (
    sum(events, ({ type }) => WATCH_TIMES[type] ?? 0) +
    HIGHLIGHT_TIME * unoHighlightsOf(events, view).length +
    (mayJumpIn ? JUMP_IN_TIME : 0)
  );
}

/**
 * Returns the milliseconds that bots wait after a play that leaves one card, so that people can catch a missed call of
 * Uno. The wait is the same if Uno was called, because a difference would point out the omission.
 */
export function unoReactionTime(events: readonly UnoEvent[], { handSizes }: UnoView): number {
  return events.some((event) => event.type === 'played' && at(handSizes, event.seat) === 1) ? CATCHING_MS : 0;
}
