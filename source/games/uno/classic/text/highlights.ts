import { at, sum } from '../../../../core/lists.ts';
import type { Side } from '../../card.ts';
import { isDrawCard } from '../model/card-effects.ts';
import type { UnoEvent } from '../model/events.ts';
import type { UnoView } from '../model/view.ts';
import { pendingPenalty, type UnoTable } from '../model/view.ts';

/** The milliseconds that players get to notice a missed call of Uno, and that the offender gets to call late. */
const CATCHING_MS = 2000;

/** A big event in Uno that gets a banner or a pause. `seat` caused the event, and `other` is its target. */
export type UnoHighlight =
  | { readonly kind: 'uno' | 'jump' | 'rotate' | 'reverse' | 'skip-all' | 'knockout'; readonly seat: number }
  | {
      readonly kind: 'skip' | 'caught' | 'swap' | 'bluff' | 'honest' | 'roulette' | 'draw-color';
      readonly seat: number;
      readonly other: number;
    }
  | { readonly kind: 'flip'; readonly seat: number; readonly side: Side }
  | { readonly kind: 'shed' | 'took'; readonly seat: number; readonly cards: number }
  | { readonly kind: 'penalty'; readonly seat: number; readonly other: number; readonly cards: number };

/** The number of cards from which drawing them gets a banner of its own. */
const HEAVY_DRAW = 7;

/** Picks out the events of an Uno move that deserve an on-screen banner, given what a player sees after that move. */
export function unoHighlightsOf(events: readonly UnoEvent[], { table }: UnoView): UnoHighlight[] {
  if (events.some((event) => event.type === 'scored' && !event.lastIn)) return [];
  return events.flatMap((event, place): UnoHighlight | UnoHighlight[] => {
    switch (event.type) {
      case 'played':
        return [...(event.uno ? [{ kind: 'uno', seat: event.seat } as const] : []), ...effectOf(event, events, table)];
      case 'called':
        return { kind: 'uno', seat: event.seat };
      case 'jumped':
        return { kind: 'jump', seat: event.seat };
      case 'caught':
        return { kind: 'caught', seat: event.seat, other: event.other };
      case 'swapped':
        return { kind: 'swap', seat: event.seat, other: event.other };
      case 'challenged':
        return { kind: event.bluff ? 'bluff' : 'honest', seat: event.seat, other: event.other };
      case 'shed':
        return { kind: 'shed', seat: event.seat, cards: event.cards.length + 1 };
      case 'knocked-out':
        return { kind: 'knockout', seat: event.seat };
      case 'drew':
      case 'penalised': {
        const isHeavy = event.count >= HEAVY_DRAW || events[place + 1]?.type === 'turned';
        const isFatal = events.some(({ type }) => type === 'knocked-out');
        return isHeavy && !isFatal ? { kind: 'took', seat: event.seat, cards: event.count } : [];
      }
      default:
        return [];
    }
  });
}

/** Returns the highlight for what a played card does to the other players, if it does anything. */
function effectOf(
  { seat, card }: Extract<UnoEvent, { type: 'played' }>,
  events: readonly UnoEvent[],
  table: UnoTable,
): UnoHighlight[] {
  const skipped = events.find((event) => event.type === 'skipped');
  const penalised = events.find((event) => event.type === 'penalised');
  const other = penalised?.seat ?? table.turn;
  if (card.value === 'flip') return [{ kind: 'flip', seat, side: table.side }];
  if (card.value === 'skip-all') return [{ kind: 'skip-all', seat }];
  if (card.value === 'roulette') return [{ kind: 'roulette', seat, other }];
  if (card.value === 'wild-color') return [{ kind: 'draw-color', seat, other }];
  if (isDrawCard(card)) return [{ kind: 'penalty', seat, other, cards: penalised?.count ?? pendingPenalty(table) }];
  if (skipped !== undefined) return [{ kind: 'skip', seat, other: skipped.seat }];
  if (card.value === 'reverse') return [{ kind: 'reverse', seat }];
  return events.some(({ type }) => type === 'rotated') ? [{ kind: 'rotate', seat }] : [];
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
  flipped: 1,
  'knocked-out': 1,
  scored: 7,
};
const HIGHLIGHT_TIME = 0.8;
const JUMP_IN_TIME = 0.8;
const TURNED_CARD_TIME = 0.4;

/** Returns how long to let people follow an Uno move. Only public facts count, so the delay reveals no hidden cards. */
export function unoWatchTime(events: readonly UnoEvent[], view: UnoView): number {
  const mayJumpIn = view.table.rules.jumpIn && events.some(({ type }) => type === 'played');
  return (
    sum(events, ({ type }) => WATCH_TIMES[type] ?? 0) +
    sum(events, (event) => (event.type === 'turned' ? TURNED_CARD_TIME * event.cards.length : 0)) +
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
