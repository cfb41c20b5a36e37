// The heuristic that `easy` and `normal` value trades by, and that `hard` expects of its partners: printed prices, and a
// bonus for deeds that share a set. It takes no account of landing odds.

import { at, sum } from '../../../core/lists.ts';
import type { Offer } from '../../../games/monopoly/effects.ts';
import { rivalsOf } from '../../../games/monopoly/seats.ts';
import { BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import type { Table } from '../../../games/monopoly/table.ts';
import { afterTrade } from '../../../games/monopoly/what-if.ts';
import { MEAN_ROLL } from '../shared/landing-odds.ts';
import { cashOf, turnsLeft } from '../shared/position.ts';

/** A whole colour set is worth its deeds, and this many of its highest rents. */
const SET_RENTS = 1.5;

/** A deed with all the others of its kind, short of a colour set, is worth this share more than its price. */
const PARTIAL_SET_BONUS = 0.5;

/** With fewer turns left than this, a set has less time to pay, and is worth less. */
const TURNS_TO_PAY = 15;

/** How much of a rival's gain counts as a loss, at a table of several and face to face. */
const RIVAL_WEIGHT = 0.5;
const ONLY_RIVAL_WEIGHT = 0.8;

/** The cash to keep in hand: a little, and this share of the highest rent that a rival charges. */
const BASE_RESERVE = 50;
const RENT_SHARE = 0.3;

/** The cash that a careful player keeps for rent. */
export function reserveOf(table: Table, seat: number): number {
  let highest = 0;
  for (const square of table.squares) {
    if (square instanceof BuyableSquare && square.charges(seat, table))
      highest = Math.max(highest, square.rent(table, MEAN_ROLL));
  }
  return BASE_RESERVE + RENT_SHARE * highest;
}

/** What a seat's cash and jail cards come to. A card saves the fine, but only some day. */
export function liquidValueOf(table: Table, seat: number): number {
  return cashOf(table, seat) + (at(table.players, seat).jailCards.length * table.rules.jailFine) / 2;
}

/** What one side of an offer gains by the heuristic, given the table before and after it. */
export function heuristicGain(before: Table, after: Table, offer: Offer, seat: number): number {
  const traded = [...offer.give.deeds, ...offer.get.deeds];
  const touched = [...new Set(traded.flatMap((square) => deedAt(before.squares, square).set))];
  const change = (owner: number, valueFor: (table: Table, deed: BuyableSquare) => number): number =>
    sum(touched, (square) => {
      const was = deedAt(before.squares, square);
      const is = deedAt(after.squares, square);
      return (is.owner === owner ? valueFor(after, is) : 0) - (was.owner === owner ? valueFor(before, was) : 0);
    });
  const own = change(seat, (_table, deed) => netWorthOf(deed));
  const lost = rivalWeightOf(before, seat) * Math.max(0, change(partnerOf(offer, seat), setBonusOf));
  const time = Math.min(1, turnsLeft(before, seat) / TURNS_TO_PAY);
  return liquidValueOf(after, seat) - liquidValueOf(before, seat) + own + time * (change(seat, setBonusOf) - lost);
}

/** The share of a rival's gain that a seat counts as its own loss. */
export function rivalWeightOf(table: Table, seat: number): number {
  return rivalsOf(table, seat).length > 1 ? RIVAL_WEIGHT : ONLY_RIVAL_WEIGHT;
}

/** The other side of an offer. */
export function partnerOf({ from, to }: Offer, seat: number): number {
  return seat === from ? to : from;
}

/** A deed's worth, less the interest that lifting its mortgage will cost. */
export function netWorthOf(deed: BuyableSquare): number {
  return deed.worth - (deed.mortgaged ? deed.interest : 0);
}

/** What an offer is worth to its receiver, by the heuristic. Cash paid out of the reserve counts double. */
export function heuristicValueOfOffer(table: Table, offer: Offer): number {
  const after = afterTrade(table, offer);
  const reserveShortfall = Math.min(cashOf(table, offer.to), reserveOf(after, offer.to)) - cashOf(after, offer.to);
  return heuristicGain(table, after, offer, offer.to) - Math.max(0, reserveShortfall);
}

/** What a deed is worth beyond its price, for the others of its set that its owner has. */
function setBonusOf({ squares }: Table, deed: BuyableSquare): number {
  const owned = deed.ownedInSet(squares, deed.owner);
  const partialBonus = (deed.price * PARTIAL_SET_BONUS * (owned - 1)) / Math.max(1, deed.set.length - 1);
  const isWhole = deed instanceof PropertySquare && owned === deed.set.length;
  return isWhole ? Math.max(partialBonus, (SET_RENTS * at(deed.rents, deed.maxHouses)) / owned) : partialBonus;
}
