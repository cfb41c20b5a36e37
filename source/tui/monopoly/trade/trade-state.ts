import * as v from 'valibot';
import { at, maxBy } from '../../../core/lists.ts';
import { StoredCount } from '../../../core/stored.ts';
import { EMPTY_SIDE } from '../../../games/monopoly/model/actions.ts';
import { type Offer, StoredOffer, type TradeSide } from '../../../games/monopoly/model/effects.ts';
import { type MonopolyEvent, StoredMonopolyEvent } from '../../../games/monopoly/model/events.ts';
import { deedsOf } from '../../../games/monopoly/model/holdings.ts';
import { opponentsOf } from '../../../games/monopoly/model/seats.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { type BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { checkTradable, isBetween } from '../../../games/monopoly/trade/offers.ts';

/** An event that ended an offer without a trade, such as a rejection or an expiry. */
export type ClosingEvent = Extract<MonopolyEvent, { offer: Offer }>;

/** The state of the open trade page, from one player's point of view. */
export interface TradePage {
  readonly seat: number;
  /** The trade's stage: editing a draft, waiting for a reply, closed without a deal, or reading the partner's offer. */
  readonly stage: 'editing' | 'waiting' | 'closed' | 'reading';
  /** The trading partner's seat. It is ignored while an offer is being composed, since that offer names the partner. */
  readonly other: number;
  /** The index of the square whose deed the cursor starts on. */
  readonly square?: number;
  readonly closing?: ClosingEvent;
  /** The partner's trade offer as it was when the player began reading it, kept in order to detect changed terms. */
  readonly opened?: Offer;
}

/** The UI's trading state: the unsent offer that each player is composing, and the open trade page. */
export interface TradeState {
  /** The number of the last move whose events, such as an accepted offer, the trade screen has taken into account. */
  readonly moveNumber: number;
  /** Each seat's trade draft, which is kept after the page closes, until the trade is made or the draft is cleared. */
  readonly drafts: readonly Offer[];
  readonly page: TradePage | null;
}

/** The schema of the trading state, when it is kept as a draft. */
export const StoredTradeState: v.GenericSchema<unknown, TradeState> = v.object({
  moveNumber: StoredCount,
  drafts: v.array(StoredOffer),
  page: v.nullable(
    v.object({
      seat: StoredCount,
      stage: v.picklist(['editing', 'waiting', 'closed', 'reading']),
      other: StoredCount,
      square: v.optional(StoredCount),
      closing: v.optional(
        v.pipe(
          StoredMonopolyEvent,
          v.transform((event) => ('offer' in event ? event : undefined)),
        ),
      ),
      opened: v.optional(StoredOffer),
    }),
  ),
});

/**
 * Updates the trade screen's state after a game event. An incoming offer is displayed automatically only if the player
 * already has the trade screen open with the offer's sender, and is not in the middle of composing an offer.
 */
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

/** Returns the trade offer that a player is composing, minus any deeds or jail cards that have since changed hands. */
export function draftOf({ drafts }: TradeState, table: Table, seat: number): Offer {
  const rivals = opponentsOf(table, seat);
  const draft = drafts.find(({ from, to }) => from === seat && rivals.includes(to));
  if (draft === undefined) return { from: seat, to: rivals[0] ?? seat, give: EMPTY_SIDE, get: EMPTY_SIDE };
  const held = (owner: number, side: TradeSide): TradeSide => ({
    cash: side.cash,
    deeds: side.deeds.filter((index) => deedAt(table.squares, index).owner === owner),
    cards: Math.min(side.cards, at(table.players, owner).jailCards.length),
  });
  return { ...draft, give: held(seat, draft.give), get: held(draft.to, draft.get) };
}

/** Adds a deed to a trade draft, or removes it. Adding a third player's deed makes that player the trading partner. */
export function toggleDeed(draft: Offer, { index, owner }: BuyableSquare): Offer {
  const toggled = (side: TradeSide): TradeSide => ({
    ...side,
    deeds: side.deeds.includes(index)
      ? side.deeds.filter((other) => other !== index)
      : [...side.deeds, index].sort((a, b) => a - b),
  });
  if (owner === draft.from) return { ...draft, give: toggled(draft.give) };
  return { ...draft, to: owner ?? draft.to, get: toggled(owner === draft.to ? draft.get : EMPTY_SIDE) };
}

/** Returns the deed that a player most likely wants from some rivals: one from their most nearly complete set. */
export function mostWantedDeed(table: Table, seat: number, rivals: readonly number[]): BuyableSquare | undefined {
  const deeds = rivals.flatMap((rival) => deedsOf(table, rival)).filter((deed) => checkTradable(table, deed).ok);
  return maxBy(deeds, (deed) => deed.ownedInSet(table.squares, seat) / Math.max(1, deed.set.length - 1));
}

/** The two sides of a trade: what the proposer gives, and what the proposer gets. */
export const SIDES = ['give', 'get'] as const;

/** One of the two sides of a trade. */
export type Side = (typeof SIDES)[number];

/** Returns the seat that hands over one side of a trade. */
export function giverOf({ from, to }: Offer, side: Side): number {
  return side === 'give' ? from : to;
}
