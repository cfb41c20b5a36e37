import { at, sum } from '../../core/lists.ts';
import type { Offer } from '../../games/monopoly/effects.ts';
import { JAIL_FINE } from '../../games/monopoly/rules.ts';
import { BuyableSquare, deedAt } from '../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../games/monopoly/squares/property-square.ts';
import { rivalsOf, type Table } from '../../games/monopoly/table.ts';
import { cashOf, turnsLeft } from './holdings.ts';
import { afterTrade } from './imagine.ts';
import { MEAN_ROLL } from './odds.ts';

/** A whole colour set is worth its deeds, and this many of its highest rents. */
const SET_RENTS = 1.5;

/** A deed with all the others of its kind, short of a colour set, is worth this share more than its price. */
const COMPANY = 0.5;

/** With fewer turns left than this, a set has less time to pay, and is worth less. */
const TURNS_TO_PAY = 15;

/** How much of a rival's gain counts as a loss, at a table of several and face to face. */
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

/** What one side of an offer gains by rule of thumb, given the table before and after it. */
export function gainByThumb(before: Table, after: Table, offer: Offer, seat: number): number {
  const traded = [...offer.give.deeds, ...offer.get.deeds];
  const touched = [...new Set(traded.flatMap((square) => deedAt(before.squares, square).set))];
  const change = (owner: number, figure: (table: Table, deed: BuyableSquare) => number): number =>
    sum(touched, (square) => {
      const was = deedAt(before.squares, square);
      const is = deedAt(after.squares, square);
      return (is.owner === owner ? figure(after, is) : 0) - (was.owner === owner ? figure(before, was) : 0);
    });
  const own = change(seat, (_table, deed) => netWorthOf(deed));
  const lost = envyOf(before, seat) * Math.max(0, change(partnerOf(offer, seat), premiumOf));
  const time = Math.min(1, turnsLeft(before, seat) / TURNS_TO_PAY);
  return purseOf(after, seat) - purseOf(before, seat) + own + time * (change(seat, premiumOf) - lost);
}

/** The share of a rival's gain that a seat counts as its own loss. */
export function envyOf(table: Table, seat: number): number {
  return rivalsOf(table, seat).length > 1 ? ENVY : DUEL_ENVY;
}

/** The other side of an offer. */
export function partnerOf({ from, to }: Offer, seat: number): number {
  return seat === from ? to : from;
}

/** A deed's worth, less the interest that lifting its mortgage will cost. */
export function netWorthOf(deed: BuyableSquare): number {
  return deed.worth - (deed.mortgaged ? deed.interest : 0);
}

/** What an offer is worth to its receiver, by rule of thumb. Cash paid out of the reserve counts double. */
export function appraiseByThumb(table: Table, offer: Offer): number {
  const after = afterTrade(table, offer);
  const strain = Math.min(cashOf(table, offer.to), reserveOf(after, offer.to)) - cashOf(after, offer.to);
  return gainByThumb(table, after, offer, offer.to) - Math.max(0, strain);
}

/** What a deed is worth beyond its price, for the others of its set that its owner has. */
function premiumOf({ squares }: Table, deed: BuyableSquare): number {
  const owned = deed.ownedInSet(squares, deed.owner);
  const company = (deed.price * COMPANY * (owned - 1)) / Math.max(1, deed.set.length - 1);
  const isWhole = deed instanceof PropertySquare && owned === deed.set.length;
  return isWhole ? Math.max(company, (SET_RENTS * at(deed.rents, deed.mostHouses)) / owned) : company;
}
