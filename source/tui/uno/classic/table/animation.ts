import { range } from '../../../../core/lists.ts';
import type { Card } from '../../../../games/uno/card.ts';
import type { UnoEvent } from '../../../../games/uno/classic/model/events.ts';
import { seatAfter, type UnoView } from '../../../../games/uno/classic/model/view.ts';
import { type UnoHighlight, unoHighlightsOf } from '../../../../games/uno/classic/text/highlights.ts';
import { type Flight, type FlightFrame, flightFrames } from '../../table/flight.ts';

const LIGHTS = { frames: 7, ms: 110 };
/** The maximum number of cards that are animated when a player draws several. */
const MAX_DRAWN = 6;

/** The start or end of a card's animation in classic Uno: a pile, a seat, or a card's spot in the viewer's hand. */
export type TablePlace =
  'deck' | 'discards' | { readonly seat: number; readonly card?: Card; readonly hand?: readonly Card[] };

/** One animation frame of a classic Uno move, which lists what to draw differently from the current game state. */
export interface UnoFrame extends FlightFrame<TablePlace> {
  /**
   * The state of the game before the move that is being animated. Until the played card lands, the screen uses this
   * state to draw the piles and to show whose turn it is.
   */
  readonly before?: UnoView;
  readonly highlight?: UnoHighlight;
  readonly tick?: number;
}

/**
 * Returns the animation frames for a classic Uno move. First the played card flies to the pile, then banners announce
 * effects such as a skip, and then any drawn or swapped cards fly. If `before` is null, only the banners are shown. A
 * move that ends a hand is not animated at all, because the score page opens straight away.
 */
export function unoFrames(events: readonly UnoEvent[], before: UnoView | null, view: UnoView): UnoFrame[] {
  if (events.some(({ type }) => type === 'scored')) return [];
  const banners = unoHighlightsOf(events, view).flatMap((highlight) =>
    range(LIGHTS.frames).map((tick) => ({ ms: LIGHTS.ms, flying: [], highlight, tick })),
  );
  if (before === null) return banners;
  const played = events.flatMap((event): Flight<TablePlace>[] =>
    event.type === 'played'
      ? [{ card: event.card, from: { seat: event.seat, card: event.card, hand: before.hand }, to: 'discards' }]
      : [],
  );
  return [
    ...flightFrames(played).map((frame) => ({ ...frame, before })),
    ...banners,
    ...events.flatMap((event) => flightFrames(flightsAfter(event, events, view), 'count' in event ? 2 : 0)),
  ];
}

function flightsAfter(
  event: UnoEvent,
  events: readonly UnoEvent[],
  { table, seat: viewer, hand }: UnoView,
): Flight<TablePlace>[] {
  const handOver = (from: number, to: number): Flight<TablePlace> => ({
    card: null,
    from: { seat: from },
    to: { seat: to },
  });
  if (event.type === 'swapped') return [handOver(event.seat, event.other), handOver(event.other, event.seat)];
  if (event.type === 'rotated') return table.names.map((_name, seat) => handOver(seat, seatAfter(table, seat)));
  if (event.type === 'reshuffled') return [{ card: null, from: 'discards', to: 'deck' }];
  if (event.type !== 'drew' && event.type !== 'penalised') return [];
  const seen = event.seat === viewer ? events.find((other) => other.type === 'received')?.cards : undefined;
  return range(Math.min(event.count, MAX_DRAWN)).map((place) => {
    const card = seen?.[place];
    return { card: card ?? null, from: 'deck', to: { seat: event.seat, card, hand } };
  });
}
