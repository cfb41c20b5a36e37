import { at, sum } from '../../../../core/lists.ts';
import type { UnoEvent } from '../model/events.ts';
import type { UnoView } from '../model/view.ts';

/** How long the table has to notice that Uno was not called, and its player to call late. */
const CATCHING_MS = 2000;

/** Something that a table would stop to look at. `seat` brought it about, and `other` is on the receiving end. */
export type UnoHighlight =
  | { readonly kind: 'uno' | 'jump' | 'rotate' | 'reverse'; readonly seat: number }
  | { readonly kind: 'skip' | 'caught' | 'swap' | 'bluff' | 'honest'; readonly seat: number; readonly other: number }
  | { readonly kind: 'penalty'; readonly seat: number; readonly other: number; readonly cards: number };

/** The highlights of one move, in order. The view is as it stands after it. */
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
    if (card.value === 'draw2' || card.value === 'wild4') {
      const cards = table.phase.kind === 'penalty' ? table.phase.cards : (penalised?.count ?? 0);
      highlights.push({ kind: 'penalty', seat, other: penalised?.seat ?? table.turn, cards });
    } else if (skipped !== undefined) highlights.push({ kind: 'skip', seat, other: skipped.seat });
    else if (card.value === 'reverse') highlights.push({ kind: 'reverse', seat });
    else if (events.some(({ type }) => type === 'rotated')) highlights.push({ kind: 'rotate', seat });
    return highlights;
  });
}

/** How long each kind of event holds a watcher's eye, where a routine turn takes about 1. The rest take none. */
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

/** How long it takes to watch the events of a move. Nothing hidden counts, so the wait tells nothing of any hand. */
export function unoWatchTime(events: readonly UnoEvent[], view: UnoView): number {
  const mayJumpIn = view.table.rules.jumpIn && events.some(({ type }) => type === 'played');
  return (
    sum(events, ({ type }) => WATCH_TIMES[type] ?? 0) +
    HIGHLIGHT_TIME * unoHighlightsOf(events, view).length +
    (mayJumpIn ? JUMP_IN_TIME : 0)
  );
}

/** The time to catch, after a play that leaves one card. It is the same if Uno was called, or it would give that away. */
export function unoReactionTime(events: readonly UnoEvent[], { handSizes }: UnoView): number {
  return events.some((event) => event.type === 'played' && at(handSizes, event.seat) === 1) ? CATCHING_MS : 0;
}
