// How `hard` prices deeds and trades in classic games: by the change in position value, less a share of what a rival
// gains. A reservation price is found by bisection, and an offer by trying a short list of payments.

import { at } from '../../../core/lists.ts';
import type { Offer } from '../../../games/monopoly/effects.ts';
import { deedsOf } from '../../../games/monopoly/holdings.ts';
import { money } from '../../../games/monopoly/money.ts';
import { rivalsOf } from '../../../games/monopoly/seats.ts';
import { type BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import type { Table } from '../../../games/monopoly/table.ts';
import { afterPurchase, afterTrade } from '../../../games/monopoly/what-if.ts';
import type { Task } from '../../advisor.ts';
import { advise, approximately } from '../shared/hints.ts';
import { cashOf, fundsOf, isInWholeSet } from '../shared/position.ts';
import type { MonopolyAdvice } from '../strategy.ts';
import { heuristicGain, partnerOf, rivalWeightOf } from './heuristics.ts';
import { adviseOffer, deedsToAskFor, fairOffer, type GainFunction, refusalsOf, type WantedDeeds } from './offers.ts';
import { positionValueOf } from './position-value.ts';
import { mortgageOutsideSets } from './raising-cash.ts';

/** How many times the range is halved in the search for the most to pay. */
const HALVINGS = 7;

/** A trade that gains less than this is not worth proposing. */
const MIN_GAIN = 50;

/** A deed is let go to auction when no rival has this share of its price. */
const POOR_RIVAL_SHARE = 0.7;

/** The most that a deed is worth paying for, counting what a rival would make of it, and within the seat's funds. */
export function maxPriceFor(table: Table, seat: number, deed: BuyableSquare): number {
  const valueAt = (buyer: number, price: number): number =>
    positionValueOf(afterPurchase(table, buyer, deed.index, price), buyer);
  const rivalGains = rivalsOf(table, seat).map((rival) => valueAt(rival, deed.price) - positionValueOf(table, rival));
  const valueWithout = positionValueOf(table, seat) - rivalWeightOf(table, seat) * Math.max(0, ...rivalGains);
  let [low, high] = [0, fundsOf(table, seat)];
  if (valueAt(seat, high) >= valueWithout) return high;
  for (let count = 0; count < HALVINGS; count++) {
    const price = Math.floor((low + high) / 2);
    if (valueAt(seat, price) >= valueWithout) low = price;
    else high = price;
  }
  return low;
}

/** Buys a deed that is worth its price, unless an auction should bring it for less. */
export function decideClassicPurchase(table: Table, seat: number, deed: BuyableSquare): MonopolyAdvice {
  const price = money(table, deed.price);
  const richest = Math.max(...rivalsOf(table, seat).map((rival) => cashOf(table, rival)));
  const most = maxPriceFor(table, seat, deed);
  const pass = advise({ type: 'pass' }, () => [
    `Pass: it costs ${price}, and ${money(table, most)} is the most you should pay.`,
  ]);
  if (most < deed.price) return pass;
  if (
    table.rules.auctions &&
    richest < POOR_RIVAL_SHARE * deed.price &&
    deed.ownedInSet(table.squares, null) === deed.set.length
  ) {
    return advise({ type: 'pass' }, () => [
      `Pass and bid for it: no rival has more than ${money(table, richest)} in cash.`,
    ]);
  }
  if (deed.price > cashOf(table, seat)) return mortgageOutsideSets(table, seat, deed.price, 'to buy') ?? pass;
  return advise({ type: 'buy' }, () => [`Buy: it is worth ${approximately(table, most)} to you, and costs ${price}.`]);
}

/** What a trade does for the position value of one of its sides, less a share of what it does for the other's. */
export function expectedGain(before: Table, after: Table, offer: Offer, seat: number): number {
  const change = (side: number): number => positionValueOf(after, side) - positionValueOf(before, side);
  return change(seat) - rivalWeightOf(before, seat) * Math.max(0, change(partnerOf(offer, seat)));
}

/** The trade that gains most, among those that its partner should find fair. */
export function* bestOffer(table: Table, seat: number): Task<MonopolyAdvice | null> {
  let chosen: MonopolyAdvice | null = null;
  let greatest = MIN_GAIN;
  for (const wanted of deedsToAskFor(table, seat)) {
    // Whoever has turned down a price that was fair by the heuristic may be going by position value too.
    const partnerGain = refusalsOf(table, seat, wanted.owner) > 0 ? lesserGain : heuristicGain;
    for (const deeds of deedBundlesFor(table, seat, wanted)) {
      yield;
      const offer = fairOffer(table, seat, deeds, wanted, partnerGain);
      if (offer === null) continue;
      const gain = expectedGain(table, afterTrade(table, offer), offer, seat);
      if (gain > greatest) [chosen, greatest] = [adviseOffer(table, offer, gain), gain];
    }
  }
  return chosen;
}

function lesserGain(...trade: Parameters<GainFunction>): number {
  return Math.min(heuristicGain(...trade), expectedGain(...trade));
}

/** The deeds to try giving in return: none, the seat's part of any one other set, or several that lead to no set. */
function deedBundlesFor(table: Table, seat: number, wanted: WantedDeeds): number[][] {
  const targetSet = deedAt(table.squares, at(wanted.deeds, 0)).set;
  const tradable = deedsOf(table, seat).filter((deed) => !targetSet.includes(deed.index) && !isInWholeSet(table, deed));
  const parts = tradable
    .filter((deed) => tradable.find(({ set }) => set.includes(deed.index)) === deed)
    .map((first) => tradable.filter(({ index }) => first.set.includes(index)));
  const safeToGive = tradable.filter(
    (deed) => deed.ownedInSet(table.squares, seat) + deed.ownedInSet(table.squares, wanted.owner) < deed.set.length,
  );
  const bundles = safeToGive.map((_deed, place) => safeToGive.slice(0, place + 1)).slice(1);
  return [[], ...parts, ...bundles].map((deeds) => deeds.map(({ index }) => index));
}
