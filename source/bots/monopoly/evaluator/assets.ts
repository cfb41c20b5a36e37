// Summarises each seat's deeds for the win-probability evaluator. Cash is left out, so that a trade can be summarised
// once and then evaluated at many prices.

import { at, sum } from '../../../core/lists.ts';
import { meanRoll } from '../../../games/monopoly/model/dice.ts';
import { bankSupply } from '../../../games/monopoly/model/holdings.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { type BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { TARGET_HOUSES } from '../shared/position.ts';
import type { BoardModel, BuildStep, SetModel } from './board-model.ts';

/**
 * A summary of one seat's deeds. Each rent is the amount that the seat can expect to collect when one opponent rolls
 * once. A colour set's rent potential is the extra rent that the set would earn if a typical budget were spent on
 * houses there.
 */
export class Assets {
  deeds = 0;
  worth = 0;
  /** The cash that the seat could raise by mortgaging its deeds outside complete colour sets. */
  creditOutsideSets = 0;
  /** The cash that the seat could raise by mortgaging the deeds in its complete colour sets. */
  creditInSets = 0;
  /** The cash that the seat could raise by selling all its houses and hotels. */
  buildingRefunds = 0;
  rent = 0;
  squaredRent = 0;
  /** The part of the seat's expected rent that comes from streets with houses or hotels. */
  builtRent = 0;
  /** The expected rent of the seat's deeds outside complete colour sets, if none were mortgaged. */
  rentOutsideSets = 0;
  /** The houses that the player could still build, as steps in order of priority. */
  readonly plan: BuildStep[] = [];
  /** The expected rent that the player would add by building fully on all their complete colour sets. */
  plannedRent = 0;
  /**
   * Take the colour sets in which the player owns every street but one, and the bank still has the last street. This is
   * the extra rent that those sets would earn if they were completed and built on.
   */
  oneShortFromBank = 0;
  /**
   * Take the colour sets in which the player owns every street but one, and an opponent owns the last street. This is
   * the extra rent that those sets would earn if they were completed and built on.
   */
  oneShortFromOpponent = 0;
  /**
   * Take the colour sets in which the player owns one street and a single opponent owns all the others. This is the
   * extra rent that the player denies to opponents by stopping them from building on those sets.
   */
  blockedPotential = 0;
  /**
   * Take the colour sets in which the player lacks two or more streets, and no opponent owns any. This is the extra
   * rent that those sets would earn with houses, scaled by how much of each set the player owns (1/3 for one street of
   * three).
   */
  uncontestedShare = 0;
  /**
   * Take the colour sets in which the player lacks two or more streets, and opponents own some but no opponent is one
   * street short. This is the extra rent that those sets would earn with houses, scaled by how much of each set the
   * player owns.
   */
  contestedShare = 0;
  /**
   * When the player and one opponent own two whole colour sets between them, a swap can give each of them a complete
   * set. This is the extra rent that both sets would earn with houses, for the best such swap that the player has.
   */
  swapPotential = 0;
}

/** Returns a summary of each seat's deeds, indexed by seat. */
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
      if (own !== undefined)
        addDeed(own, deed, deed.rent(table, meanRoll(table.rules)), board.odds[deed.index] ?? 0, isWhole);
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

/** A seat, and the number of deeds that it owns in one set. */
interface Owner {
  readonly seat: number;
  held: number;
}

/** A colour set whose streets are all owned, and are split between exactly two players. */
interface PairedSet {
  readonly one: Assets;
  readonly other: Assets;
  readonly potential: number;
}

/** The work left on a colour set: `early` is unmortgaging and building to three houses a street; `late` is the rest. */
interface SetPlan {
  readonly seat: number;
  readonly early: readonly BuildStep[];
  readonly late: readonly BuildStep[];
  /** The rent added per dollar spent on unmortgaging a colour set and building three houses on each street. */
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
  if (!isInWholeSet) own.rentOutsideSets += odds * rent;
  if (deed.mortgaged) return;
  if (isInWholeSet) own.creditInSets += deed.mortgageValue;
  else own.creditOutsideSets += deed.mortgageValue;
  own.rent += odds * rent;
  own.squaredRent += odds * rent * rent;
  if (deed.houses === 0) return;
  own.buildingRefunds += (worth - deed.price) / 2;
  own.builtRent += odds * rent;
}

function addPartSet(assets: readonly Assets[], set: SetModel, owners: readonly Owner[], pairs: PairedSet[]): void {
  const { potential } = set;
  const size = set.squares.length;
  const [first, second] = owners;
  const isPair = first !== undefined && second !== undefined && first.held + second.held === size;
  for (const { seat, held } of owners) {
    const own = at(assets, seat);
    if (isPair && held === 1) own.blockedPotential += potential;
    if (held === size - 1 && isPair) own.oneShortFromOpponent += potential;
    else if (held === size - 1) own.oneShortFromBank += potential;
    else if (second === undefined) own.uncontestedShare += (potential * held) / size;
    else if (!isPair || held > 1) own.contestedShare += (potential * held) / size;
  }
  if (isPair) pairs.push({ one: at(assets, first.seat), other: at(assets, second.seat), potential });
}

function addSwaps(pairs: readonly PairedSet[]): void {
  for (const pair of pairs) {
    for (const { one, other, potential } of pairs.filter((another) => another !== pair)) {
      if ((one !== pair.one || other !== pair.other) && (one !== pair.other || other !== pair.one)) continue;
      one.swapPotential = Math.max(one.swapPotential, pair.potential + potential);
      other.swapPotential = Math.max(other.swapPotential, pair.potential + potential);
    }
  }
}

function planOf(seat: number, { levels }: SetModel, deeds: readonly BuyableSquare[], housesLeft: number): SetPlan {
  const houses = sum(deeds, (deed) => deed.buildings) / deeds.length;
  const reach = houses + housesLeft / deeds.length;
  // Once every street has all its houses, hotels can be built without any more houses from the bank.
  const most = reach >= levels.length - 1 ? levels.length : reach;
  const lifting = sum(deeds, (deed) => (deed.mortgaged ? deed.unmortgageCost : 0));
  const early: BuildStep[] = [{ cost: lifting, rent: 0, squaredRent: 0 }];
  const late: BuildStep[] = [];
  levels.forEach(({ cost, rent, squaredRent }, below) => {
    const left = Math.min(below + 1, most) - Math.max(below, houses);
    const steps = below < TARGET_HOUSES ? early : late;
    if (left > 0) steps.push({ cost: left * cost, rent: left * rent, squaredRent: left * squaredRent });
  });
  const cost = sum(early, (step) => step.cost);
  return { seat, early, late, value: sum(early, ({ rent }) => rent) / Math.max(1, cost) };
}

/**
 * Lists the houses that each player would build, in order. The player first builds up to three houses a street on every
 * colour set, starting with the set that earns the most rent per dollar. Fourth houses and hotels come afterwards.
 */
function addPlans(assets: readonly Assets[], plans: SetPlan[]): void {
  plans.sort((a, b) => b.value - a.value);
  const add = (own: Assets, steps: readonly BuildStep[]): void => {
    own.plan.push(...steps);
    own.plannedRent += sum(steps, ({ rent }) => rent);
  };
  for (const { seat, early } of plans) add(at(assets, seat), early);
  for (const { seat, late } of plans) add(at(assets, seat), late);
}
