import { range } from '../../../../core/lists.ts';
import type { Card } from '../../../../games/uno/card.ts';
import { indexInHand } from '../../../../games/uno/card.ts';
import type { UnoEvent } from '../../../../games/uno/classic/model/events.ts';
import { seatAfter, seatsInHand } from '../../../../games/uno/classic/model/seats.ts';
import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import { type UnoHighlight, unoHighlightsOf } from '../../../../games/uno/classic/text/highlights.ts';
import type { MatchSnapshot } from '../../../../match/snapshot.ts';
import { type Flight, type FlightFrame, flightFrames } from '../../table/flight.ts';

const LIGHTS = { frames: 7, ms: 110 };
/** The maximum number of cards that are animated when a player draws several. */
const MAX_DRAWN = 6;
/** How wide the cards look in each frame of the first half of a Flip. The second half is the same, in reverse. */
const TURNING = { breadths: [0.75, 0.5, 0.2], ms: 90 };
/** How long each card of a Roulette is shown, and how long the last one stays. */
const ROULETTE = { ms: 320, lastMs: 800 };

/** The start or end of a card's animation in Uno: a pile, a seat, or a card's spot in the viewer's hand. */
export type TablePlace =
  'deck' | 'discards' | { readonly seat: number; readonly card?: Card; readonly hand?: readonly Card[] };

/** One animation frame of an Uno move, which lists what to draw differently from the current game state. */
export interface UnoFrame extends FlightFrame<TablePlace> {
  /**
   * The state of the game before the move that is being animated. Until the played card lands, the screen uses this
   * state to draw the piles and to show whose turn it is.
   */
  readonly before?: UnoView;
  /** The view to draw everything from, the hand and the seats included, until the move's outcome is revealed. */
  readonly shown?: UnoView;
  /** How wide the cards look while a Flip turns them over, as a share of their width. */
  readonly breadth?: number;
  /** The cards that a Roulette has turned up so far. */
  readonly turned?: readonly Card[];
  readonly highlight?: UnoHighlight;
  readonly tick?: number;
}

/**
 * Returns the animation frames for an Uno move. First the played card flies to the pile, then the table turns
 * over or a Roulette turns up its cards, then banners announce effects such as a skip, and then any drawn or swapped
 * cards fly. If `before` is null, only the banners are shown. A move that ends a hand has `finaleFrames` instead.
 */
export function unoFrames(events: readonly UnoEvent[], before: UnoView | null, view: UnoView): UnoFrame[] {
  if (events.some(({ type }) => type === 'scored')) return [];
  const banners = bannerFrames(events, view);
  if (before === null) return banners;
  const played = events.find((event) => event.type === 'played');
  const flight: Flight<TablePlace>[] = played
    ? [{ card: played.card, from: { seat: played.seat, card: played.card, hand: before.hand }, to: 'discards' }]
    : [];
  // At a shared keyboard, the earlier view may be another player's, whose hand must not be drawn.
  const isSameSeat = before.seat === view.seat;
  const unflipped = played?.card.value === 'flip' && isSameSeat ? withFlipLaid(before, played) : undefined;
  return [
    ...flightFrames(flight).map((frame) => ({ ...frame, before, shown: unflipped })),
    ...(unflipped === undefined ? [] : turningFrames(unflipped)),
    ...(isSameSeat ? rouletteFrames(events, before) : []),
    ...banners,
    ...events.flatMap((event) => flightFrames(flightsAfter(event, events, view), 'count' in event ? 2 : 0)),
  ];
}

/** Returns the frames that show a knockout which ends a hand, on the table as it was. Other endings have none. */
export function finaleFrames(events: readonly UnoEvent[], before: UnoView | null, view: UnoView): UnoFrame[] {
  if (before?.seat !== view.seat || !events.some((event) => event.type === 'scored' && event.lastIn)) return [];
  const ending = events.slice(
    0,
    events.findIndex(({ type }) => type === 'scored'),
  );
  return [...rouletteFrames(ending, before), ...bannerFrames(ending, before)].map((frame) => ({
    shown: before,
    ...frame,
  }));
}

function bannerFrames(events: readonly UnoEvent[], view: UnoView): UnoFrame[] {
  return unoHighlightsOf(events, view).flatMap((highlight) =>
    range(LIGHTS.frames * (highlight.kind === 'knockout' ? 2 : 1)).map((tick) => ({
      ms: LIGHTS.ms,
      flying: [],
      highlight,
      tick,
    })),
  );
}

/** Returns a view as it would be with a Flip on the discards, if the Flip had not yet taken effect. */
function withFlipLaid(view: UnoView, { seat, card }: { readonly seat: number; readonly card: Card }): UnoView {
  const { table, hand } = view;
  return {
    ...view,
    hand: seat === view.seat ? hand.toSpliced(indexInHand(hand, card), 1) : hand,
    table: { ...table, discards: table.discards.push(card), color: card.color },
  };
}

function turningFrames(unflipped: UnoView): UnoFrame[] {
  const { breadths, ms } = TURNING;
  return [
    { ms: 3 * ms, flying: [], shown: unflipped },
    ...breadths.map((breadth) => ({ ms, flying: [], shown: unflipped, breadth })),
    ...breadths.toReversed().map((breadth) => ({ ms, flying: [], breadth })),
  ];
}

function rouletteFrames(events: readonly UnoEvent[], before: UnoView): UnoFrame[] {
  const cards = events.flatMap((event) => (event.type === 'turned' ? event.cards : []));
  const color = events.find((event) => event.type === 'named')?.color ?? null;
  const shown = { ...before, table: { ...before.table, color } };
  return cards.map((_card, place) => ({
    ms: place === cards.length - 1 ? ROULETTE.lastMs : ROULETTE.ms,
    flying: [],
    shown,
    turned: cards.slice(0, place + 1),
  }));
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
  if (event.type === 'rotated') return seatsInHand(table).map((seat) => handOver(seat, seatAfter(table, seat)));
  if (event.type === 'reshuffled') return [{ card: null, from: 'discards', to: 'deck' }];
  if (event.type !== 'drew' && event.type !== 'penalised') return [];
  const seen = event.seat === viewer ? events.find((other) => other.type === 'received')?.cards : undefined;
  return range(Math.min(event.count, MAX_DRAWN)).map((place) => {
    const card = seen?.[place];
    return { card: card ?? null, from: 'deck', to: { seat: event.seat, card, hand } };
  });
}

/** Returns a snapshot that shows an earlier view, and whose log does not yet give the last move's outcome away. */
export function asBeforeLastMove(snapshot: MatchSnapshot<UnoView>, view: UnoView): MatchSnapshot<UnoView> {
  return { ...snapshot, view, log: snapshot.log.slice(0, -1) };
}
