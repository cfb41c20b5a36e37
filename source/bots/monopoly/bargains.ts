import { at } from '../../core/lists.ts';
import { money } from '../../core/text.ts';
import type { Offer } from '../../games/monopoly/effects.ts';
import { deedsOf } from '../../games/monopoly/estate.ts';
import { type BuyableSquare, deedAt } from '../../games/monopoly/squares/buyable-square.ts';
import { rivalsOf, type Table } from '../../games/monopoly/table.ts';
import type { Thinking } from '../coach.ts';
import { about, advise } from './hints.ts';
import { cashOf, fundsOf, isInWholeSet } from './holdings.ts';
import { afterPurchase, afterTrade } from './imagine.ts';
import { adviseOffer, fairOffer, type Gain, type Lot, lotsToAskFor, refusalsOf } from './offers.ts';
import { prospectsOf } from './prospects.ts';
import { mortgageSpare } from './raising.ts';
import type { Move } from './style.ts';
import { envyOf, gainByThumb, partnerOf } from './thumb.ts';

/** How many times the range is halved in the search for the most to pay. */
const HALVINGS = 7;

/** A trade that gains less than this is not worth proposing. */
const LEAST_GAIN = 50;

/** A deed is let go to auction when no rival has this share of its price. */
const POOR = 0.7;

/** The most that a deed is worth paying for, counting what a rival would make of it, and within the seat's funds. */
export function mostToPay(table: Table, seat: number, deed: BuyableSquare): number {
  const gainAt = (buyer: number, price: number): number =>
    prospectsOf(afterPurchase(table, buyer, deed.index, price), buyer);
  const threats = rivalsOf(table, seat).map((rival) => gainAt(rival, deed.price) - prospectsOf(table, rival));
  const without = prospectsOf(table, seat) - envyOf(table, seat) * Math.max(0, ...threats);
  let [low, high] = [0, fundsOf(table, seat)];
  if (gainAt(seat, high) >= without) return high;
  for (let count = 0; count < HALVINGS; count++) {
    const price = Math.floor((low + high) / 2);
    if (gainAt(seat, price) >= without) low = price;
    else high = price;
  }
  return low;
}

/** Buys a deed that is worth its price, unless an auction should bring it for less. */
export function buyIfWorthIt(table: Table, seat: number, deed: BuyableSquare): Move {
  const price = money(deed.price);
  const richest = Math.max(...rivalsOf(table, seat).map((rival) => cashOf(table, rival)));
  const most = mostToPay(table, seat, deed);
  const pass = advise({ type: 'pass' }, () => [
    `Pass: it costs ${price}, and ${money(most)} is the most you should pay.`,
  ]);
  if (most < deed.price) return pass;
  if (table.rules.auctions && richest < POOR * deed.price && deed.ownedInSet(table.squares, null) === deed.set.length) {
    return advise({ type: 'pass' }, () => [`Pass and bid for it: no rival has more than ${money(richest)} in cash.`]);
  }
  if (deed.price > cashOf(table, seat)) return mortgageSpare(table, seat, deed.price, 'to buy') ?? pass;
  return advise({ type: 'buy' }, () => [`Buy: it is worth ${about(most)} to you, and costs ${price}.`]);
}

/** What a trade does for the prospects of one of its sides, less a share of what it does for the other's. */
export function gainByOdds(before: Table, after: Table, offer: Offer, seat: number): number {
  const change = (side: number): number => prospectsOf(after, side) - prospectsOf(before, side);
  return change(seat) - envyOf(before, seat) * Math.max(0, change(partnerOf(offer, seat)));
}

/** The trade that gains most, among those that its partner should find fair. */
export function* bestBargain(table: Table, seat: number): Thinking<Move | null> {
  let chosen: Move | null = null;
  let greatest = LEAST_GAIN;
  for (const lot of lotsToAskFor(table, seat)) {
    // Whoever has turned down a price that was fair by rule of thumb may be reckoning by the odds too.
    const partnerGain = refusalsOf(table, seat, lot.owner) > 0 ? gainByBoth : gainByThumb;
    for (const deeds of paymentsFor(table, seat, lot)) {
      yield;
      const offer = fairOffer(table, seat, deeds, lot, partnerGain);
      if (offer === null) continue;
      const gain = gainByOdds(table, afterTrade(table, offer), offer, seat);
      if (gain > greatest) [chosen, greatest] = [adviseOffer(table, offer, gain), gain];
    }
  }
  return chosen;
}

function gainByBoth(...deal: Parameters<Gain>): number {
  return Math.min(gainByThumb(...deal), gainByOdds(...deal));
}

/** The deeds to try giving for a lot: none, the seat's part of any one other set, or several that lead to no set. */
function paymentsFor(table: Table, seat: number, lot: Lot): number[][] {
  const wanted = deedAt(table.squares, at(lot.deeds, 0)).set;
  const loose = deedsOf(table, seat).filter((deed) => !wanted.includes(deed.index) && !isInWholeSet(table, deed));
  const parts = loose
    .filter((deed) => loose.find(({ set }) => set.includes(deed.index)) === deed)
    .map((first) => loose.filter(({ index }) => first.set.includes(index)));
  const harmless = loose.filter(
    (deed) => deed.ownedInSet(table.squares, seat) + deed.ownedInSet(table.squares, lot.owner) < deed.set.length,
  );
  const heaps = harmless.map((_deed, place) => harmless.slice(0, place + 1)).slice(1);
  return [[], ...parts, ...heaps].map((deeds) => deeds.map(({ index }) => index));
}
