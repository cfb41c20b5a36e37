import { best, clamp, sum } from '../../core/lists.ts';
import { money } from '../../core/text.ts';
import type { DeedAction } from '../../games/monopoly/actions.ts';
import { deedsOf, saleOf } from '../../games/monopoly/estate.ts';
import { HOTEL } from '../../games/monopoly/rules.ts';
import { type BuyableSquare, deedAt } from '../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../games/monopoly/squares/property-square.ts';
import type { Table } from '../../games/monopoly/table.ts';
import { advise, nameOf } from './hints.ts';
import { cashOf, isInWholeSet, spareDeeds } from './holdings.ts';
import { afterDeedAction } from './imagine.ts';
import { rentPerRoll, riseTo } from './odds.ts';
import type { Move } from './style.ts';

/** For about how many rolls of the rivals a sale or mortgage costs rent, before it is made good. */
const ROLLS_WITHOUT = 30;

interface Sacrifice {
  readonly action: DeedAction;
  readonly raises: number;
  /** The fees and the rent that it costs. */
  readonly harm: number;
}

/** The least harmful sales and mortgages, in a legal order, that bring a seat's cash up to an amount, or nearest. */
export function planRaising(table: Table, seat: number, amount: number): DeedAction[] {
  const plan: Sacrifice[] = [];
  let imagined = table;
  let short = amount - cashOf(table, seat);
  while (short > 0) {
    const next = mildest(sacrificesOf(imagined, seat), short);
    if (next === undefined) break;
    plan.push(next);
    short -= next.raises;
    if (short > 0) imagined = afterDeedAction(imagined, seat, next.action);
  }
  return withoutNeedless(plan, -short);
}

/** Mortgages the spare deed that is missed least, towards an amount for some purpose. Null if there is no such deed. */
export function mortgageSpare(table: Table, seat: number, amount: number, purpose: string): Move | null {
  const short = amount - cashOf(table, seat);
  const next = mildest(
    spareDeeds(table, seat).map((deed) => mortgage(table, deed)),
    short,
  );
  return next === undefined ? null : adviseRaising(table, next.action, short, purpose);
}

/** A sale or mortgage as a move. The purpose reads on from "you need $50 more", as in "to pay". */
export function adviseRaising(table: Table, action: DeedAction, short: number, purpose: string): Move {
  return advise(action, () => {
    const name = nameOf(deedAt(table.squares, action.square));
    const move = action.type === 'sell' ? `Sell a building on ${name}` : `Mortgage ${name}`;
    return [`${move}: you need ${money(short)} more ${purpose}.`, `${move}: you are ${money(short)} short.`];
  });
}

/** Cash beyond what is short is of no use, so a small debt takes a small deed. */
function mildest(sacrifices: readonly Sacrifice[], short: number): Sacrifice | undefined {
  return best(sacrifices, ({ harm, raises }) => -harm / clamp(raises, 1, short));
}

/** Each deed's next step, where its set allows one: buildings go evenly, and before any mortgage. */
function sacrificesOf(table: Table, seat: number): Sacrifice[] {
  const sacrifices: Sacrifice[] = [];
  for (const deed of deedsOf(table, seat)) {
    if (deed.mortgaged || deed.set.some((square) => deedAt(table.squares, square).houses > deed.houses)) continue;
    sacrifices.push(deed instanceof PropertySquare && deed.houses > 0 ? sale(table, deed) : mortgage(table, deed));
  }
  return sacrifices;
}

function sale(table: Table, street: PropertySquare): Sacrifice {
  const { index, houses } = street;
  const action: DeedAction = { type: 'sell', square: index };
  let raises = street.houseRefund;
  let lost = -riseTo(table, street, houses - 1);
  if (houses === HOTEL) {
    const { streets, refund } = saleOf(table, street);
    raises = refund;
    lost = sum(streets, (after) => rentPerRoll(table, deedAt(table.squares, after.index)) - rentPerRoll(table, after));
  }
  return { action, raises, harm: raises + lost * ROLLS_WITHOUT };
}

function mortgage(table: Table, deed: BuyableSquare): Sacrifice {
  const stopsBuilding = isInWholeSet(table, deed);
  const harm = deed.interest + rentPerRoll(table, deed) * ROLLS_WITHOUT + (stopsBuilding ? deed.mortgageValue / 2 : 0);
  return { action: { type: 'mortgage', square: deed.index }, raises: deed.mortgageValue, harm };
}

/** A large last step can make an earlier mortgage needless. Sales stay, since later steps may depend on them. */
function withoutNeedless(plan: readonly Sacrifice[], surplus: number): DeedAction[] {
  const kept: DeedAction[] = [];
  let spare = surplus;
  for (const { action, raises } of plan.toReversed()) {
    if (action.type === 'mortgage' && raises <= spare) spare -= raises;
    else kept.unshift(action);
  }
  return kept;
}
