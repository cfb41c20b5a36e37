// The hard bot's two decisions in quick Monopoly, buying and building. Both compare plans by backward induction.

import { at, maxBy, range } from '../../../core/lists.ts';
import { formatCount, formatPercent } from '../../../core/text.ts';
import { meanRoll } from '../../../games/monopoly/model/dice.ts';
import { setOf } from '../../../games/monopoly/model/holdings.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { opponentsOf } from '../../../games/monopoly/model/seats.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { afterPurchase } from '../../../games/monopoly/rules/what-if.ts';
import { type BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { forecastOf } from '../shared/forecast.ts';
import { advise, buildingHint, formatEstimate, nameInHint } from '../shared/hints.ts';
import { buildingSites, cashOf, turnsLeft } from '../shared/position.ts';
import type { MonopolyAdvice } from '../strategy.ts';
import { BackwardInduction, type Investment, type Plan } from './backward-induction.ts';
import { buildModel, type LandingPayment, visitsTo } from './game-model.ts';
import { scoreCostOf } from './opportunity-cost.ts';

/** A bot deciding where to build evaluates only this many streets in full, which bounds the work on any board. */
const SHORTLIST = 3;

/**
 * A bot builds first on the streets that opponents may land on in the next round. The probability of a landing within
 * two rounds also counts, but is multiplied by this small weight. The bot can usually build for the second round on its
 * next turn, and misses that chance only if it is sent to jail.
 */
const SECOND_ROUND_WEIGHT = 0.04;

/** A hint to build quotes the probability of an opponent landing on the street only if it is at least this high. */
const MIN_CHANCE_IN_HINT = 0.05;

/** The option of adding houses to a street, with their cost and the resulting rent. */
interface BuildOption extends Investment {
  /** The total number of houses on the street after building. */
  readonly houses: number;
  readonly outlay: number;
  readonly rent: number;
}

const PASS: Plan = { cost: 0, payments: [], upgrade: null };

/** Decides to buy a deed if owning it, with the option of adding houses later, raises the win probability. */
export function decideQuickPurchase(table: Table, seat: number, deed: BuyableSquare): MonopolyAdvice {
  const after = afterPurchase(table, seat, deed.index, deed.price);
  const upgrade = deed instanceof PropertySquare ? bestBuildOption(after, seat, deed, Number.POSITIVE_INFINITY) : null;
  const plan = { cost: scoreCostOf(table, seat, deed.price), payments: rentsGained(table, after, seat, deed), upgrade };
  const model = buildModel(table, deed);
  const induction = new BackwardInduction(table, model, plan);
  const buys = induction.chanceWith(plan) > induction.chanceWith(PASS);
  return advise({ type: buys ? 'buy' : 'pass' }, () => {
    const verdict = buys ? 'Buy' : 'Pass';
    const visits = visitsTo(model.allTurns, deed.index, seat);
    if (visits === 0) return [`${verdict}: nobody else can land here before the game ends.`];
    const rent = upgrade?.rent ?? deedAt(after.squares, deed.index).rent(after, meanRoll(table.rules));
    const expected = `${verdict}: expect ${formatEstimate(table, visits * rent)} in rent`;
    if (table.rules.score === 'worth') {
      const why = buys ? 'and the deed counts towards your worth' : 'but your cash can earn more elsewhere';
      return [`${expected}, ${why}.`, `${expected}.`];
    }
    const chanceText = `${formatPercent(chanceOfVisit(table, seat, deed, Number.POSITIVE_INFINITY))} chance of ${money(table, rent)} rent`;
    const outlay =
      upgrade === null ? money(table, deed.price) : `${money(table, deed.price + upgrade.outlay)} with houses`;
    const comparison = `${chanceText} is ${buys ? '' : 'not '}worth ${outlay}`;
    const lead = cashOf(table, seat) - Math.max(...opponentsOf(table, seat).map((opponent) => cashOf(table, opponent)));
    const standing = (buys ? -lead : lead) < deed.price ? '' : `you ${buys ? 'trail' : 'lead'}, so `;
    return [`${verdict}: ${standing}${comparison}.`, `${verdict}: ${comparison}.`, `${expected}.`];
  });
}

/** Picks a street on which building now gives a higher win probability than waiting, or returns null if none does. */
export function decideQuickBuilding(table: Table, seat: number): MonopolyAdvice | null {
  const sites = buildingSites(table, seat).flatMap((street) => {
    const option = bestBuildOption(table, seat, street, cashOf(table, seat));
    if (option === null) return [];
    const chance = chanceOfVisit(table, seat, street, 1);
    const soon = chance + SECOND_ROUND_WEIGHT * chanceOfVisit(table, seat, street, 2);
    const urgency = (soon * (option.rent - at(street.rents, street.houses))) / Math.max(1, option.outlay);
    return urgency > 0 ? [{ street, option, chance, urgency }] : [];
  });
  const chosen = sites
    .sort((one, other) => other.urgency - one.urgency)
    .slice(0, SHORTLIST)
    .find(({ street, option }) => beatsWaiting(table, seat, street, option));
  if (chosen === undefined) return null;
  const { street, option, chance } = chosen;
  return advise({ type: 'build', square: street.index }, () => {
    const goal = `Build up to ${formatCount(option.houses, 'house')} on ${nameInHint(street)}`;
    const soon = `${goal}: ${formatPercent(chance)} chance of ${money(table, option.rent)} this round.`;
    const generalHint = buildingHint(table, street);
    return chance < MIN_CHANCE_IN_HINT ? [generalHint] : [soon, generalHint];
  });
}

function beatsWaiting(table: Table, seat: number, street: PropertySquare, option: BuildOption): boolean {
  const waiting = { cost: 0, payments: [rentOn(street, seat, at(street.rents, street.houses))], upgrade: option };
  const induction = new BackwardInduction(table, buildModel(table, street), { ...option, upgrade: null });
  return induction.prefersUpgradeNow(waiting);
}

/**
 * Chooses how many houses to build within a budget, maximising the rent from one landing minus the houses' cost.
 * Building the most is not always best, because on a custom board some houses add little or no rent.
 */
function bestBuildOption(table: Table, seat: number, street: PropertySquare, budget: number): BuildOption | null {
  const choices = range(street.maxHouses - street.houses).map((further): BuildOption => {
    const houses = street.houses + further + 1;
    const outlay = (further + 1) * street.houseCost;
    const rent = at(street.rents, houses);
    return { houses, outlay, rent, cost: scoreCostOf(table, seat, outlay), payments: [rentOn(street, seat, rent)] };
  });
  const affordable = choices.filter(({ outlay }) => outlay <= budget);
  return maxBy(affordable, ({ rent, cost }) => rent - cost) ?? null;
}

/** Returns the rents gained by buying a deed: the deed's own, plus any increase on the buyer's other railroads. */
function rentsGained(before: Table, after: Table, seat: number, { index }: BuyableSquare): LandingPayment[] {
  return setOf(after, deedAt(after.squares, index))
    .filter(({ owner }) => owner === seat)
    .map((deed) => {
      const already = deed.index === index ? 0 : deedAt(before.squares, deed.index).rent(before, meanRoll(after.rules));
      return rentOn(deed, seat, deed.rent(after, meanRoll(after.rules)) - already);
    });
}

function rentOn({ index }: BuyableSquare, owner: number, amount: number): LandingPayment {
  return { square: index, amount, share: 1, owner };
}

/** Returns the probability that any opponent lands on a deed in `within` turns, treating each lap as one trial. */
function chanceOfVisit(table: Table, seat: number, { index }: BuyableSquare, within: number): number {
  const missed = opponentsOf(table, seat).reduce((chance, opponent) => {
    const turns = Math.min(within, turnsLeft(table, opponent));
    const laps = Math.max(1, (turns * meanRoll(table.rules)) / table.squares.length);
    return chance * Math.max(0, 1 - at(forecastOf(table, opponent, turns).landed, index) / laps) ** laps;
  }, 1);
  return 1 - missed;
}
