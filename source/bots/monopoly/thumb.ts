import { at, sum } from '../../core/lists.ts';
import type { Offer } from '../../games/monopoly/effects.ts';
import { deedsOf } from '../../games/monopoly/estate.ts';
import { JAIL_FINE } from '../../games/monopoly/rules.ts';
import { BuyableSquare } from '../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../games/monopoly/squares/property-square.ts';
import type { Table } from '../../games/monopoly/table.ts';
import { cashOf, rivalsOf } from './holdings.ts';
import { afterTrade } from './imagine.ts';
import { MEAN_ROLL } from './odds.ts';

/** A whole colour set is worth its deeds, and this many of its highest rents. */
const SET_RENTS = 1.5;

/** A deed with all the others of its kind, short of a colour set, is worth this share more than its price. */
const COMPANY = 0.5;

/** How much of a rival's gain in sets counts as a loss, at a table of several and face to face. */
const ENVY = 0.5;
const DUEL_ENVY = 0.8;

/** The cash to keep in hand: a little, and this share of the highest rent that a rival charges. */
const POCKET_MONEY = 50;
const RENT_SHARE = 0.3;

/** The cash that a careful player keeps for rent. */
export function reserveOf(table: Table, seat: number): number {
  let highest = 0;
  for (const square of table.squares) {
    if (square instanceof BuyableSquare && square.charges(seat, table))
      highest = Math.max(highest, square.rent(table, MEAN_ROLL));
  }
  return POCKET_MONEY + RENT_SHARE * highest;
}

/** What a seat's cash and jail cards come to. A card saves the fine, but only some day. */
export function purseOf(table: Table, seat: number): number {
  return cashOf(table, seat) + (at(table.players, seat).jailCards.length * JAIL_FINE) / 2;
}

/** What a seat gains, by rule of thumb, when a deal with a partner changes the table. */
export function gainByThumb(before: Table, after: Table, seat: number, partner: number): number {
  const envy = rivalsOf(before, seat).length > 1 ? ENVY : DUEL_ENVY;
  const partnerGain = Math.max(0, premiumsOf(after, partner) - premiumsOf(before, partner));
  return estateOf(after, seat) - estateOf(before, seat) - envy * partnerGain;
}

/** What an offer is worth to its receiver, by rule of thumb. Cash paid out of the reserve counts double. */
export function appraiseByThumb(table: Table, offer: Offer): number {
  const after = afterTrade(table, offer);
  const strain = Math.min(cashOf(table, offer.to), reserveOf(after, offer.to)) - cashOf(after, offer.to);
  return gainByThumb(table, after, offer.to, offer.from) - Math.max(0, strain);
}

function estateOf(table: Table, seat: number): number {
  const deeds = sum(deedsOf(table, seat), (deed) => deed.worth - (deed.mortgaged ? deed.interest : 0));
  return purseOf(table, seat) + deeds + premiumsOf(table, seat);
}

/** What a seat's deeds are worth beyond their prices, for belonging together. */
function premiumsOf(table: Table, seat: number): number {
  return sum(deedsOf(table, seat), (deed) => {
    const owned = deed.ownedInSet(table.squares, seat);
    const company = (deed.price * COMPANY * (owned - 1)) / Math.max(1, deed.set.length - 1);
    const isWhole = deed instanceof PropertySquare && owned === deed.set.length;
    return isWhole ? Math.max(company, (SET_RENTS * at(deed.rents, deed.mostHouses)) / owned) : company;
  });
}
