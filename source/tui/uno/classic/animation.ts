import { range } from '../../../core/lists.ts';
import type { Card } from '../../../games/uno/card.ts';
import type { UnoEvent } from '../../../games/uno/classic/model/events.ts';
import { seatAfter, type UnoView } from '../../../games/uno/classic/model/view.ts';
import { type UnoHighlight, unoHighlightsOf } from '../../../games/uno/classic/text/highlights.ts';
import { type Flight, type FlightFrame, flightFrames } from '../flight.ts';

const LIGHTS = { frames: 7, ms: 110 };
/** A larger draw is shown as this many cards. */
const MAX_DRAWN = 6;

/** Where a card can fly from or to: a pile, or a seat, and in the viewer's own hand the place of one card. */
export type TablePlace =
  'deck' | 'discards' | { readonly seat: number; readonly card?: Card; readonly hand?: readonly Card[] };

/** One picture of a move as it plays out: what is drawn otherwise than the game already has it. */
export interface UnoFrame extends FlightFrame<TablePlace> {
  /** The view whose piles and turn still show, because the move's card has yet to land. */
  readonly before?: UnoView;
  readonly moment?: UnoHighlight;
  readonly tick?: number;
}

/**
 * The frames of a move: its card flies to the pile, any banners show, and then cards are drawn or change hands. Without
 * the view before it, only the banners play. The end of a hand has a page of its own.
 */
export function unoFrames(events: readonly UnoEvent[], before: UnoView | null, view: UnoView): UnoFrame[] {
  if (events.some(({ type }) => type === 'scored')) return [];
  const banners = unoHighlightsOf(events, view).flatMap((moment) =>
    range(LIGHTS.frames).map((tick) => ({ ms: LIGHTS.ms, flying: [], moment, tick })),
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
