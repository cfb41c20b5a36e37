// Take-it-or-leave-it offers, priced just above the partner's reservation price. The partner is taken to value a trade
// by a known function. A bot backs off: it waits between offers, and repeats none that was refused.

import { at, sum } from '../../../core/lists.ts';
import { formatList } from '../../../core/text.ts';
import { NOTHING } from '../../../games/monopoly/actions.ts';
import type { Offer, TradeSide } from '../../../games/monopoly/effects.ts';
import { deedsOf } from '../../../games/monopoly/holdings.ts';
import { money } from '../../../games/monopoly/money.ts';
import { standingOffer, withPrice } from '../../../games/monopoly/offers.ts';
import { isSameTrade } from '../../../games/monopoly/phases/trade.ts';
import { deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import type { Table } from '../../../games/monopoly/table.ts';
import { afterTrade } from '../../../games/monopoly/what-if.ts';
import { advise, approximately, nameOf } from '../shared/hints.ts';
import { cashOf } from '../shared/position.ts';
import type { MonopolyAdvice } from '../strategy.ts';
import { reserveOf } from './heuristics.ts';

/** Once in how many rounds a bot may approach another bot, or a person. */
const WAIT_FOR_BOT = 2;
const WAIT_FOR_PERSON = 6;

/** Little changes in a long game, so the wait grows by a round after each stretch of this many. */
const ROUNDS_PER_EXTRA_WAIT = 40;

/** After so many refusals a seat is left in peace. All of one bot's then fit in what the table remembers. */
const MAX_REFUSALS = 12;

/** Cash in an offer is a multiple of this, and at least this much in the partner's favour. */
export const CASH_STEP = 10;

/** Some deeds of one set, and who holds them. */
export interface WantedDeeds {
  readonly owner: number;
  readonly deeds: readonly number[];
}

/** What one side of an offer gains, given the table before and after it. */
export type GainFunction = (before: Table, after: Table, offer: Offer, seat: number) => number;

/** For each colour set that a seat has begun and the bank is out of, what each rival holds of it. */
export function deedsWantedBy(table: Table, seat: number): WantedDeeds[] {
  const ownerOf = (square: number): number | null => deedAt(table.squares, square).owner;
  const wantedDeeds: WantedDeeds[] = [];
  for (const street of deedsOf(table, seat)) {
    if (!(street instanceof PropertySquare) || street.houses > 0) continue;
    const { set } = street;
    if (set.find((square) => ownerOf(square) === seat) !== street.index || street.ownedInSet(table.squares, null) > 0)
      continue;
    for (const square of set) {
      const owner = ownerOf(square);
      if (owner === null || owner === seat || set.find((other) => ownerOf(other) === owner) !== square) continue;
      wantedDeeds.push({ owner, deeds: set.filter((other) => ownerOf(other) === owner) });
    }
  }
  return wantedDeeds;
}

/** The deeds that a seat wants, and may ask their owners for in this round. */
export function deedsToAskFor(table: Table, seat: number): WantedDeeds[] {
  if (!table.players.some((_player, other) => other !== seat && mayApproach(table, seat, other))) return [];
  return deedsWantedBy(table, seat).filter(({ owner }) => mayApproach(table, seat, owner));
}

/** How many offers one seat has had turned down by another. */
export function refusalsOf({ refused }: Table, from: number, to: number): number {
  return sum(refused, (offer) => Number(offer.from === from && offer.to === to));
}

/** Whether a seat may make another an offer in this round. A refusal shifts the count, which ends the talks. */
function mayApproach(table: Table, from: number, to: number): boolean {
  const refusals = refusalsOf(table, from, to);
  const wait =
    (at(table.players, to).bot ? WAIT_FOR_BOT : WAIT_FOR_PERSON) + Math.floor(table.round / ROUNDS_PER_EXTRA_WAIT);
  return refusals < MAX_REFUSALS && (table.round + from + refusals) % wait === 0 && !standingOffer(table, from, to);
}

/**
 * An offer of some deeds for the wanted ones, with the cash either way that makes it just worth taking by `gainOf`.
 * Null if that trade was refused before, or if one side could not pay.
 */
export function fairOffer(
  table: Table,
  from: number,
  deeds: readonly number[],
  wanted: WantedDeeds,
  gainOf: GainFunction,
): Offer | null {
  const swap: Offer = { from, to: wanted.owner, give: { ...NOTHING, deeds }, get: { ...NOTHING, deeds: wanted.deeds } };
  if (table.refused.some((offer) => isSameTrade(offer, swap))) return null;
  const after = afterTrade(table, swap);
  const due = CASH_STEP - gainOf(table, after, swap, swap.to);
  const spareCash = due < 0 ? Math.max(0, cashOf(after, swap.to) - reserveOf(after, swap.to)) : 0;
  const cash = Math.ceil(Math.max(due, -spareCash) / CASH_STEP) * CASH_STEP;
  return cash > cashOf(after, from) || -cash > cashOf(after, swap.to) ? null : withPrice(swap, cash);
}

/** An offer as a move, with what its maker expects to gain. The game waits for a bot's answer, but never for a person's. */
export function adviseOffer(table: Table, { to, give, get }: Offer, gain: number): MonopolyAdvice {
  const words = ({ cash, deeds }: TradeSide, name: (square: number) => string): string =>
    formatList([...deeds.map(name), ...(cash > 0 ? [money(table, cash)] : [])]) || 'nothing';
  const terms = (name: (square: number) => string): string => `${words(give, name)} for ${words(get, name)}`;
  const named = (square: number): string => nameOf(deedAt(table.squares, square));
  return advise({ type: at(table.players, to).bot ? 'trade' : 'offer', to, give, get }, () => [
    `Offer ${terms(named)}: you gain ${approximately(table, gain)}.`,
    `Offer ${terms((square) => `#${square}`)}: you gain ${approximately(table, gain)}.`,
    `Trade for ${named(at(get.deeds, 0))}: you gain ${approximately(table, gain)}.`,
  ]);
}
