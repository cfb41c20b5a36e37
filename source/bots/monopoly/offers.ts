import { at } from '../../core/lists.ts';
import { listed, money } from '../../core/text.ts';
import { NOTHING } from '../../games/monopoly/actions.ts';
import type { Bundle, Offer } from '../../games/monopoly/effects.ts';
import { deedsOf } from '../../games/monopoly/estate.ts';
import { isSameDeal } from '../../games/monopoly/phases/trade.ts';
import { deedAt } from '../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../games/monopoly/squares/property-square.ts';
import type { Table } from '../../games/monopoly/table.ts';
import { about, advise, nameOf } from './hints.ts';
import { cashOf } from './holdings.ts';
import { afterTrade } from './imagine.ts';
import type { Move } from './style.ts';
import { gainByThumb, reserveOf } from './thumb.ts';

/** A person hears from a bot at most once in this many rounds, and less often with each refusal. */
const ROUNDS_BETWEEN_OFFERS = 4;

/** Cash in an offer is a multiple of this, and at least this much in the partner's favour. */
const ROUND = 10;

/** Some deeds of one set, and who holds them. */
export interface Lot {
  readonly owner: number;
  readonly deeds: readonly number[];
}

/** For each colour set that a seat has begun and the bank is out of, what each rival holds of it. */
export function lotsWantedBy(table: Table, seat: number): Lot[] {
  const ownerOf = (square: number): number | null => deedAt(table.squares, square).owner;
  const lots: Lot[] = [];
  for (const street of deedsOf(table, seat)) {
    if (!(street instanceof PropertySquare) || street.houses > 0) continue;
    const { set } = street;
    if (set.find((square) => ownerOf(square) === seat) !== street.index || street.ownedInSet(table.squares, null) > 0)
      continue;
    for (const square of set) {
      const owner = ownerOf(square);
      if (owner === null || owner === seat || set.find((other) => ownerOf(other) === owner) !== square) continue;
      lots.push({ owner, deeds: set.filter((other) => ownerOf(other) === owner) });
    }
  }
  return lots;
}

/** Whether it is polite to make a seat an offer in this round. */
export function mayApproach({ players, refused, round }: Table, from: number, to: number): boolean {
  if (at(players, to).bot) return true;
  const refusals = refused.filter((offer) => offer.from === from && offer.to === to).length;
  // A refusal must not make the very round in which it came due again, so the longer wait is shifted as well.
  const wait = Math.max(ROUNDS_BETWEEN_OFFERS, players.length);
  const chance = (round + from) / wait;
  return Number.isInteger(chance) && chance % 2 ** refusals === Math.floor(2 ** (refusals - 1));
}

/**
 * An offer of some deeds for a lot, with the cash either way that makes it just worth taking by rule of thumb.
 * Null if that deal was refused before, or if one side could not pay.
 */
export function fairOffer(table: Table, from: number, deeds: readonly number[], lot: Lot): Offer | null {
  const swap = { from, to: lot.owner, give: { ...NOTHING, deeds }, get: { ...NOTHING, deeds: lot.deeds } };
  if (table.refused.some((offer) => isSameDeal(offer, swap))) return null;
  const after = afterTrade(table, swap);
  const due = ROUND - gainByThumb(table, after, swap, swap.to);
  const spare = due < 0 ? Math.max(0, cashOf(after, swap.to) - reserveOf(after, swap.to)) : 0;
  const cash = Math.ceil(Math.max(due, -spare) / ROUND) * ROUND;
  if (cash > cashOf(after, from) || -cash > cashOf(after, swap.to)) return null;
  return { ...swap, give: { ...swap.give, cash: Math.max(0, cash) }, get: { ...swap.get, cash: Math.max(0, -cash) } };
}

/** An offer as a move, with what its maker expects to gain. */
export function adviseOffer(table: Table, { to, give, get }: Offer, gain: number): Move {
  const words = ({ cash, deeds }: Bundle, name: (square: number) => string): string =>
    listed([...deeds.map(name), ...(cash > 0 ? [money(cash)] : [])]) || 'nothing';
  const terms = (name: (square: number) => string): string => `${words(give, name)} for ${words(get, name)}`;
  const named = (square: number): string => nameOf(deedAt(table.squares, square));
  return advise({ type: 'trade', to, give, get }, () => [
    `Offer ${terms(named)}: you gain ${about(gain)}.`,
    `Offer ${terms((square) => `#${square}`)}: you gain ${about(gain)}.`,
    `Trade for ${named(at(get.deeds, 0))}: you gain ${about(gain)}.`,
  ]);
}
