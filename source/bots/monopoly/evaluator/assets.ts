// What each seat's deeds come to. Cash is left out, so that a trade is summed up once and then tried at many prices.

import { at, sum } from '../../../core/lists.ts';
import { MEAN_ROLL } from '../../../games/monopoly/model/dice.ts';
import { bankSupply } from '../../../games/monopoly/model/holdings.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { HOTEL } from '../../../games/monopoly/rules/rules.ts';
import { type BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { BEST_HOUSES } from '../shared/position.ts';
import type { BoardModel, BuildStep, SetModel } from './board-model.ts';

/** One seat's deeds. Rents are for each roll of one rival. */
export class Assets {
  deeds = 0;
  worth = 0;
  /** What mortgages would raise on the deeds outside its whole sets, and on those within. */
  spareCredit = 0;
  setCredit = 0;
  /** What its buildings would sell for. */
  refunds = 0;
  rent = 0;
  squaredRent = 0;
  /** The part of `rent` that comes from buildings. */
  builtRent = 0;
  /** What its deeds outside whole sets would take if none were mortgaged. */
  spareRent = 0;
  /** What it can still build, in the order in which it should, and what all of that would add to its rent. */
  readonly plan: BuildStep[] = [];
  plannedRent = 0;
  /** The strength of the colours in which it lacks one street that the bank has, or that a rival has. */
  lacksFromBank = 0;
  lacksFromRival = 0;
  /** That of the colours in which it has the one street that a rival lacks. */
  blocks = 0;
  /** Its share of other colours: those in which no rival has a street, and the rest. */
  openShare = 0;
  splitShare = 0;
  /** The strength of the best two colours that it and one rival have between them, and so could swap. */
  swap = 0;
}

/** The deeds of every seat. */
export function assetsOf(table: Table, board: BoardModel): Assets[] {
  const assets = table.players.map(() => new Assets());
  const plans: SetPlan[] = [];
  const pairs: PairedSet[] = [];
  let housesLeft: number | undefined;
  for (const set of board.sets) {
    const deeds = set.squares.map((square) => deedAt(table.squares, square));
    const owners = ownersOf(deeds);
    const [first] = owners;
    if (first === undefined) continue;
    const isWhole = set.levels.length > 0 && first.held === deeds.length;
    for (const deed of deeds) {
      const own = deed.owner === null ? undefined : assets[deed.owner];
      if (own !== undefined) addDeed(own, deed, deed.rent(table, MEAN_ROLL), board.odds[deed.index] ?? 0, isWhole);
    }
    if (isWhole) {
      housesLeft ??= bankSupply(table).houses;
      plans.push(planOf(first.seat, set, deeds, housesLeft));
    } else if (set.levels.length > 0) addPartSet(assets, set, owners, pairs);
  }
  addSwaps(pairs);
  addPlans(assets, plans);
  return assets;
}

/** A seat, and how many deeds of a set it has. */
interface Owner {
  readonly seat: number;
  held: number;
}

/** A colour that two seats have between them. */
interface PairedSet {
  readonly one: Assets;
  readonly other: Assets;
  readonly strength: number;
}

/** What is left to do on a whole set: lifting it and building to three houses, and the rest. */
interface SetPlan {
  readonly seat: number;
  readonly early: readonly BuildStep[];
  readonly late: readonly BuildStep[];
  /** The rent that the early steps bring for their cost. */
  readonly value: number;
}

function ownersOf(deeds: readonly BuyableSquare[]): Owner[] {
  const owners: Owner[] = [];
  for (const { owner } of deeds) {
    if (owner === null) continue;
    const known = owners.find(({ seat }) => seat === owner);
    if (known === undefined) owners.push({ seat: owner, held: 1 });
    else known.held++;
  }
  return owners;
}

function addDeed(own: Assets, deed: BuyableSquare, rent: number, odds: number, isInWholeSet: boolean): void {
  const { worth } = deed;
  own.deeds++;
  own.worth += worth;
  if (!isInWholeSet) own.spareRent += odds * rent;
  if (deed.mortgaged) return;
  if (isInWholeSet) own.setCredit += deed.mortgageValue;
  else own.spareCredit += deed.mortgageValue;
  own.rent += odds * rent;
  own.squaredRent += odds * rent * rent;
  if (deed.houses === 0) return;
  own.refunds += (worth - deed.price) / 2;
  own.builtRent += odds * rent;
}

function addPartSet(assets: readonly Assets[], set: SetModel, owners: readonly Owner[], pairs: PairedSet[]): void {
  const { strength } = set;
  const size = set.squares.length;
  const [first, second] = owners;
  const isPair = first !== undefined && second !== undefined && first.held + second.held === size;
  for (const { seat, held } of owners) {
    const own = at(assets, seat);
    if (isPair && held === 1) own.blocks += strength;
    if (held === size - 1 && isPair) own.lacksFromRival += strength;
    else if (held === size - 1) own.lacksFromBank += strength;
    else if (second === undefined) own.openShare += (strength * held) / size;
    else if (!isPair || held > 1) own.splitShare += (strength * held) / size;
  }
  if (isPair) pairs.push({ one: at(assets, first.seat), other: at(assets, second.seat), strength });
}

function addSwaps(pairs: readonly PairedSet[]): void {
  for (const pair of pairs) {
    for (const { one, other, strength } of pairs.filter((another) => another !== pair)) {
      if ((one !== pair.one || other !== pair.other) && (one !== pair.other || other !== pair.one)) continue;
      one.swap = Math.max(one.swap, pair.strength + strength);
      other.swap = Math.max(other.swap, pair.strength + strength);
    }
  }
}

function planOf(seat: number, { levels }: SetModel, deeds: readonly BuyableSquare[], housesLeft: number): SetPlan {
  const houses = sum(deeds, (deed) => deed.houses) / deeds.length;
  const reach = houses + housesLeft / deeds.length;
  // Hotels need no houses from the bank, once each street has four.
  const most = reach >= HOTEL - 1 ? HOTEL : reach;
  const lifting = sum(deeds, (deed) => (deed.mortgaged ? deed.unmortgageCost : 0));
  const early: BuildStep[] = [{ cost: lifting, rent: 0, squaredRent: 0 }];
  const late: BuildStep[] = [];
  levels.forEach(({ cost, rent, squaredRent }, below) => {
    const left = Math.min(below + 1, most) - Math.max(below, houses);
    const steps = below < BEST_HOUSES ? early : late;
    if (left > 0) steps.push({ cost: left * cost, rent: left * rent, squaredRent: left * squaredRent });
  });
  const cost = sum(early, (step) => step.cost);
  return { seat, early, late, value: sum(early, ({ rent }) => rent) / Math.max(1, cost) };
}

/** All of a seat's sets get their early steps, the best for the money first, before any is finished. */
function addPlans(assets: readonly Assets[], plans: SetPlan[]): void {
  plans.sort((a, b) => b.value - a.value);
  const add = (own: Assets, steps: readonly BuildStep[]): void => {
    own.plan.push(...steps);
    own.plannedRent += sum(steps, ({ rent }) => rent);
  };
  for (const { seat, early } of plans) add(at(assets, seat), early);
  for (const { seat, late } of plans) add(at(assets, seat), late);
}
