// Greedy raising of cash: the sale or mortgage that loses least for each dollar comes first, and a last pass drops the
// mortgages that turned out to be needless.

import { at, clamp, maxBy, sum } from '../../../core/lists.ts';
import type { DeedAction } from '../../../games/monopoly/model/actions.ts';
import { deedsOf, saleOf } from '../../../games/monopoly/model/holdings.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { HOTEL } from '../../../games/monopoly/rules/rules.ts';
import { afterDeedAction } from '../../../games/monopoly/rules/what-if.ts';
import { type BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { advise, nameOf } from '../shared/hints.ts';
import { rentIncrease, rentPerRoll } from '../shared/landing-odds.ts';
import { cashOf, deedsOutsideSets, isInWholeSet } from '../shared/position.ts';
import type { MonopolyAdvice } from '../strategy.ts';

/** For about how many rolls of the rivals a sale or mortgage costs rent, before it is made good. */
const ROLLS_OF_LOST_RENT = 30;

interface CashSource {
  readonly action: DeedAction;
  readonly raises: number;
  /** The fees and the rent that it costs. */
  readonly loss: number;
}

/** The least harmful sales and mortgages, in a legal order, that bring a seat's cash up to an amount, or nearest. */
export function planRaisingCash(table: Table, seat: number, amount: number): DeedAction[] {
  const plan: CashSource[] = [];
  let after = table;
  let sources = cashSourcesOf(table, seat);
  let short = amount - cashOf(table, seat);
  while (short > 0) {
    const next = cheapest(sources, short);
    if (next === undefined) break;
    plan.push(next);
    short -= next.raises;
    if (short <= 0) break;
    after = afterDeedAction(after, seat, next.action);
    // Only a sale changes what the other deeds offer.
    sources = next.action.type === 'sell' ? cashSourcesOf(after, seat) : sources.filter((source) => source !== next);
  }
  return withoutNeedless(plan, -short);
}

/** The first step of that plan, for a seat that can raise the amount. Only a mortgage can turn out needless, and so needs the rest. */
export function nextStepToRaise(table: Table, seat: number, amount: number): DeedAction {
  const short = amount - cashOf(table, seat);
  const first = cheapest(cashSourcesOf(table, seat), short);
  const isSettled = first !== undefined && (first.action.type === 'sell' || first.raises >= short);
  return isSettled ? first.action : at(planRaisingCash(table, seat, amount), 0);
}

/** Mortgages the least useful deed outside a whole set, towards an amount for some purpose. Null if there is none. */
export function mortgageOutsideSets(
  table: Table,
  seat: number,
  amount: number,
  purpose: string,
): MonopolyAdvice | null {
  const short = amount - cashOf(table, seat);
  const next = cheapest(
    deedsOutsideSets(table, seat).map((deed) => mortgage(table, deed)),
    short,
  );
  return next === undefined ? null : adviseRaisingCash(table, next.action, short, purpose);
}

/** A sale or mortgage as a move. The purpose reads on from "you need $50 more", as in "to pay". */
export function adviseRaisingCash(table: Table, action: DeedAction, short: number, purpose: string): MonopolyAdvice {
  return advise(action, () => {
    const name = nameOf(deedAt(table.squares, action.square));
    const move = action.type === 'sell' ? `Sell a building on ${name}` : `Mortgage ${name}`;
    return [
      `${move}: you need ${money(table, short)} more ${purpose}.`,
      `${move}: you are ${money(table, short)} short.`,
    ];
  });
}

/** Cash beyond what is short is of no use, so a small debt takes a small deed. */
function cheapest(sources: readonly CashSource[], short: number): CashSource | undefined {
  return maxBy(sources, ({ loss, raises }) => -loss / clamp(raises, 1, short));
}

/** Each deed's next step, where its set allows one: buildings go evenly, and before any mortgage. */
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

/** A large last step can make an earlier mortgage needless. Sales stay, since later steps may depend on them. */
function withoutNeedless(plan: readonly CashSource[], surplus: number): DeedAction[] {
  const kept: DeedAction[] = [];
  let spare = surplus;
  for (const { action, raises } of plan.toReversed()) {
    if (action.type === 'mortgage' && raises <= spare) spare -= raises;
    else kept.unshift(action);
  }
  return kept;
}
