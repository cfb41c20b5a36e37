// Raising cash in Monopoly by a greedy algorithm: take the house sale or mortgage with the least loss per dollar raised
// until there is enough, and then drop any mortgages that turned out to be unnecessary.

import { at, clamp, maxBy, sum } from '../../../core/lists.ts';
import type { DeedAction } from '../../../games/monopoly/model/actions.ts';
import { deedsOf, saleOf } from '../../../games/monopoly/model/holdings.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { HOTEL } from '../../../games/monopoly/rules/rule-sets.ts';
import { afterDeedAction } from '../../../games/monopoly/rules/what-if.ts';
import { type BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { advise, nameInHint } from '../shared/hints.ts';
import { rentIncrease, rentPerRoll } from '../shared/landing-odds.ts';
import { cashOf, deedsOutsideSets, isInWholeSet } from '../shared/position.ts';
import type { MonopolyAdvice } from '../strategy.ts';

/**
 * Selling a house or mortgaging a deed costs the owner rent until the owner rebuilds or unmortgages. To estimate the
 * lost rent, a bot assumes that its opponents roll this many times in the meantime.
 */
const ROLLS_OF_LOST_RENT = 30;

interface CashSource {
  readonly action: DeedAction;
  readonly raises: number;
  /** The cost of a sale or mortgage: the bank's fees plus the expected rent that is lost. */
  readonly loss: number;
}

/**
 * Returns the least costly house sales and mortgages, in a legal order, that bring a seat's cash up to `amount`, or as
 * close to it as possible.
 */
export function planRaisingCash(
  table: Table,
  seat: number,
  amount: number,
  first: readonly CashSource[] = cashSourcesOf(table, seat),
): DeedAction[] {
  const plan: CashSource[] = [];
  let after = table;
  let sources = first;
  let short = amount - cashOf(table, seat);
  while (short > 0) {
    const next = cheapest(sources, short);
    if (next === undefined) break;
    plan.push(next);
    short -= next.raises;
    if (short <= 0) break;
    after = afterDeedAction(after, seat, next.action);
    // Selling a building changes what can be sold or mortgaged next; a mortgage does not affect other deeds.
    sources = next.action.type === 'sell' ? cashSourcesOf(after, seat) : sources.filter((source) => source !== next);
  }
  return withoutUnneededMortgages(plan, -short);
}

/**
 * Returns the first house sale or mortgage that a player should make to bring their cash up to `amount`. The player
 * must be able to raise that much. Usually the answer is simply the step that loses least. But if that step is a
 * mortgage that raises too little, all the steps are planned, because the later steps may raise enough without it.
 */
export function firstStepToRaiseCash(table: Table, seat: number, amount: number): DeedAction {
  const short = amount - cashOf(table, seat);
  const sources = cashSourcesOf(table, seat);
  const first = cheapest(sources, short);
  const isSettled = first !== undefined && (first.action.type === 'sell' || first.raises >= short);
  return isSettled ? first.action : at(planRaisingCash(table, seat, amount, sources), 0);
}

/** Advises mortgaging the least useful deed outside complete colour sets. Returns null if there is no such deed. */
export function mortgageOutsideSets(
  table: Table,
  seat: number,
  amount: number,
  purpose: string,
): MonopolyAdvice | null {
  const short = amount - cashOf(table, seat);
  const sources = deedsOutsideSets(table, seat).map((deed) => mortgage(table, deed));
  const next = cheapest(sources, short);
  return next === undefined ? null : adviseRaisingCash(table, next.action, short, purpose);
}

/** Adds a hint to a sale or mortgage. `purpose` completes the phrase "you need $50 more", as in "to pay". */
export function adviseRaisingCash(table: Table, action: DeedAction, short: number, purpose: string): MonopolyAdvice {
  return advise(action, () => {
    const name = nameInHint(deedAt(table.squares, action.square));
    const move = action.type === 'sell' ? `Sell a building on ${name}` : `Mortgage ${name}`;
    return [
      `${move}: you need ${money(table, short)} more ${purpose}.`,
      `${move}: you are ${money(table, short)} short.`,
    ];
  });
}

/** Picks the sale or mortgage with the least loss per dollar needed, so that a small debt costs a small deed. */
function cheapest(sources: readonly CashSource[], short: number): CashSource | undefined {
  return maxBy(sources, ({ loss, raises }) => -loss / clamp(raises, 1, short));
}

/** Lists the legal sales and mortgages. A set's buildings must be sold evenly, and before any mortgage. */
function cashSourcesOf(table: Table, seat: number): CashSource[] {
  const sources: CashSource[] = [];
  for (const deed of deedsOf(table, seat)) {
    if (deed.mortgaged || deed.set.some((square) => deedAt(table.squares, square).houses > deed.houses)) continue;
    sources.push(deed instanceof PropertySquare && deed.houses > 0 ? sale(table, deed) : mortgage(table, deed));
  }
  return sources;
}

function sale(table: Table, street: PropertySquare): CashSource {
  const { index, houses } = street;
  const action: DeedAction = { type: 'sell', square: index };
  let raises = street.houseRefund;
  let lost = -rentIncrease(table, street, houses - 1);
  if (houses === HOTEL) {
    const { streets, refund } = saleOf(table, street);
    raises = refund;
    lost = sum(streets, (after) => rentPerRoll(table, deedAt(table.squares, after.index)) - rentPerRoll(table, after));
  }
  return { action, raises, loss: raises + lost * ROLLS_OF_LOST_RENT };
}

function mortgage(table: Table, deed: BuyableSquare): CashSource {
  const stopsBuilding = isInWholeSet(table, deed);
  const loss =
    deed.interest + rentPerRoll(table, deed) * ROLLS_OF_LOST_RENT + (stopsBuilding ? deed.mortgageValue / 2 : 0);
  return { action: { type: 'mortgage', square: deed.index }, raises: deed.mortgageValue, loss };
}

/** Drops needless mortgages from a plan for raising cash. House sales stay, as later mortgages may depend on them. */
function withoutUnneededMortgages(plan: readonly CashSource[], surplus: number): DeedAction[] {
  const kept: DeedAction[] = [];
  let spare = surplus;
  for (const { action, raises } of plan.toReversed()) {
    if (action.type === 'mortgage' && raises <= spare) spare -= raises;
    else kept.unshift(action);
  }
  return kept;
}
