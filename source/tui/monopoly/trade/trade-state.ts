import { at, maxBy } from '../../../core/lists.ts';
import { NOTHING } from '../../../games/monopoly/model/actions.ts';
import type { Offer, TradeSide } from '../../../games/monopoly/model/effects.ts';
import type { MonopolyEvent } from '../../../games/monopoly/model/events.ts';
import { rivalsOf } from '../../../games/monopoly/model/seats.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { checkTradable, deedsIn, isBetween } from '../../../games/monopoly/trade/offers.ts';

/** The event that closed an offer without a trade. */
export type ClosingEvent = Extract<MonopolyEvent, { offer: Offer }>;

/** The trade that is on screen, as one seat sees it. */
export interface TradePage {
  readonly seat: number;
  /** The seat's draft is being edited, or is waiting for its answer, or has had one; or the other's offer is being read. */
  readonly stage: 'editing' | 'waiting' | 'closed' | 'reading';
  /** Whose offer is being read. In the other stages, the draft names the partner. */
  readonly other: number;
  /** The square that the cursor opens on. */
  readonly square?: number;
  readonly closing?: ClosingEvent;
  /** The other's offer as it was when the player began to read it. */
  readonly opened?: Offer;
}

/** What the screen remembers of trading. */
export interface TradeState {
  /** The move up to which the game's events have been taken in. */
  readonly moveNumber: number;
  /** A seat's draft outlives the page, until it has been traded or cleared. */
  readonly drafts: readonly Offer[];
  readonly page: TradePage | null;
}

/** The state after an event. An offer that arrives is shown only to a player who is waiting for that very answer. */
export function applyEvent(state: TradeState, event: MonopolyEvent): TradeState {
  if (!('offer' in event)) return state;
  const { from, to } = event.offer;
  const { page } = state;
  const isOnPage = page !== null && isBetween(event.offer, page.seat, page.other);
  if (event.type === 'accepted')
    return {
      ...state,
      drafts: state.drafts.filter((draft) => !isBetween(draft, from, to)),
      page: isOnPage ? null : page,
    };
  if (!isOnPage || page.stage === 'editing') return state;
  if (event.type === 'offered' || event.type === 'asked')
    return from === page.seat
      ? state
      : { ...state, page: { ...page, stage: 'reading', opened: page.opened ?? event.offer } };
  const shownFrom = page.stage === 'reading' ? page.other : page.seat;
  return from === shownFrom ? { ...state, page: { ...page, stage: 'closed', closing: event } } : state;
}

/** A seat's draft as the table now stands: without the deeds and cards that have since changed hands. */
export function draftOf({ drafts }: TradeState, table: Table, seat: number): Offer {
  const rivals = rivalsOf(table, seat);
  const draft = drafts.find(({ from, to }) => from === seat && rivals.includes(to));
  if (draft === undefined) return { from: seat, to: rivals[0] ?? seat, give: NOTHING, get: NOTHING };
  const held = (owner: number, side: TradeSide): TradeSide => ({
    cash: side.cash,
    deeds: side.deeds.filter((index) => deedAt(table.squares, index).owner === owner),
    cards: Math.min(side.cards, at(table.players, owner).jailCards.length),
  });
  return { ...draft, give: held(seat, draft.give), get: held(draft.to, draft.get) };
}

/** A draft with a deed put in, or taken out if it was in. A third player's deed makes them the partner. */
export function toggleDeed(draft: Offer, { index, owner }: BuyableSquare): Offer {
  const toggled = (side: TradeSide): TradeSide => ({
    ...side,
    deeds: side.deeds.includes(index)
      ? side.deeds.filter((other) => other !== index)
      : [...side.deeds, index].sort((a, b) => a - b),
  });
  if (owner === draft.from) return { ...draft, give: toggled(draft.give) };
  return { ...draft, to: owner ?? draft.to, get: toggled(owner === draft.to ? draft.get : NOTHING) };
}

/** The deeds that the cursor visits: those that can be traded, and any that the draft has. */
export function pickableDeeds(table: Table, draft: Offer): BuyableSquare[] {
  return table.squares
    .filter((square) => square instanceof BuyableSquare)
    .filter((deed) => deed.owner !== null && (checkTradable(table, deed).ok || deedsIn(draft).includes(deed.index)));
}

/** The deed that a player is likeliest to want: a rival's, from the set of which they hold the greatest share. */
export function mostWantedDeed(table: Table, seat: number, deeds: readonly BuyableSquare[]): BuyableSquare | undefined {
  return maxBy(deeds, (deed) =>
    deed.owner === seat ? -1 : deed.ownedInSet(table.squares, seat) / Math.max(1, deed.set.length - 1),
  );
}

/** The two sides of a trade. */
export const SIDES = ['give', 'get'] as const;

/** One of the two sides of a trade. */
export type Side = (typeof SIDES)[number];
