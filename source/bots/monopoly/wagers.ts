import { at, best, range } from '../../core/lists.ts';
import { counted, money } from '../../core/text.ts';
import { deedsOf, setOf } from '../../games/monopoly/estate.ts';
import { type BuyableSquare, deedAt } from '../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../games/monopoly/squares/property-square.ts';
import { rivalsOf, type Table } from '../../games/monopoly/table.ts';
import { forecastOf } from './forecast.ts';
import { about, advise, buildingHint, nameOf, percent } from './hints.ts';
import { buildingSites, cashOf, turnsLeft } from './holdings.ts';
import { afterPurchase } from './imagine.ts';
import { MEAN_ROLL } from './odds.ts';
import { outlookOf, type Toll, visitsTo } from './outlook.ts';
import { type Plan, Race, type Wager } from './race.ts';
import { costOf } from './spending.ts';
import type { Move } from './style.ts';

/** Only this many streets are weighed for a house at a time, which bounds the effort on any board. */
const SHORTLIST = 3;

/** What a visit in the round after next counts for: houses for it can wait, unless their owner goes to jail first. */
const AFTER_NEXT = 0.04;

/** A hint gives the chance of a visit as the reason to build only from this chance up. */
const NEAR = 0.05;

/** Houses to build on a street, as a wager. */
interface Works extends Wager {
  /** How many stand there afterwards. */
  readonly houses: number;
  readonly outlay: number;
  readonly rent: number;
}

const PASS: Plan = { cost: 0, tolls: [], later: null };

/** Buys a deed if that, with the houses that can be added when they are wanted, raises the chance to win a race. */
export function wagerOnDeed(table: Table, seat: number, deed: BuyableSquare): Move {
  const after = afterPurchase(table, seat, deed.index, deed.price);
  const later = deed instanceof PropertySquare ? worksOn(after, seat, deed, Number.POSITIVE_INFINITY) : null;
  const plan = { cost: costOf(table, seat, deed.price), tolls: tollsWith(table, after, seat, deed), later };
  const outlook = outlookOf(table, deed);
  const race = new Race(table, outlook, plan);
  const buys = race.chanceWith(plan) > race.chanceWith(PASS);
  return advise({ type: buys ? 'buy' : 'pass' }, () => {
    const verdict = buys ? 'Buy' : 'Pass';
    const visits = visitsTo(outlook.whole, deed.index, seat);
    if (visits === 0) return [`${verdict}: nobody else can land here before the game ends.`];
    const rent = later?.rent ?? deedAt(after.squares, deed.index).rent(after, MEAN_ROLL);
    const expected = `${verdict}: expect ${about(visits * rent)} in rent`;
    if (table.rules.score === 'worth') {
      const why = buys ? 'and the deed counts towards your worth' : 'but your cash can earn more elsewhere';
      return [`${expected}, ${why}.`, `${expected}.`];
    }
    const prize = `${percent(chanceOfVisit(table, seat, deed, Number.POSITIVE_INFINITY))} chance of ${money(rent)} rent`;
    const outlay = later === null ? money(deed.price) : `${money(deed.price + later.outlay)} with houses`;
    const odds = `${prize} is ${buys ? '' : 'not '}worth ${outlay}`;
    const lead = cashOf(table, seat) - Math.max(...rivalsOf(table, seat).map((rival) => cashOf(table, rival)));
    const standing = (buys ? -lead : lead) < deed.price ? '' : `you ${buys ? 'trail' : 'lead'}, so `;
    return [`${verdict}: ${standing}${odds}.`, `${verdict}: ${odds}.`, `${expected}.`];
  });
}

/** Builds where that raises the chance to win a race, and more so than waiting for rivals to come closer. */
export function wagerOnHouse(table: Table, seat: number): Move | null {
  const sites = buildingSites(table, seat, deedsOf(table, seat)).flatMap((street) => {
    const works = worksOn(table, seat, street, cashOf(table, seat));
    if (works === null) return [];
    const chance = chanceOfVisit(table, seat, street, 1);
    const soon = chance + AFTER_NEXT * chanceOfVisit(table, seat, street, 2);
    const urgency = (soon * (works.rent - at(street.rents, street.houses))) / Math.max(1, works.outlay);
    return urgency > 0 ? [{ street, works, chance, urgency }] : [];
  });
  const chosen = sites
    .sort((one, other) => other.urgency - one.urgency)
    .slice(0, SHORTLIST)
    .find(({ street, works }) => beatsWaiting(table, seat, street, works));
  if (chosen === undefined) return null;
  const { street, works, chance } = chosen;
  return advise({ type: 'build', square: street.index }, () => {
    const goal = `Build up to ${counted(works.houses, 'house')} on ${nameOf(street)}`;
    const soon = `${goal}: ${percent(chance)} chance of ${money(works.rent)} this round.`;
    const lifts = buildingHint(street);
    return chance < NEAR ? [lifts] : [soon, lifts];
  });
}

function beatsWaiting(table: Table, seat: number, street: PropertySquare, works: Works): boolean {
  const waiting = { cost: 0, tolls: [rentOn(street, seat, at(street.rents, street.houses))], later: works };
  return new Race(table, outlookOf(table, street), { ...works, later: null }).favoursHaste(waiting);
}

/** The houses, within a budget, that one visit would repay best. A board may have some that add little or nothing. */
function worksOn(table: Table, seat: number, street: PropertySquare, budget: number): Works | null {
  const choices = range(street.mostHouses - street.houses).map((further): Works => {
    const houses = street.houses + further + 1;
    const outlay = (further + 1) * street.houseCost;
    const rent = at(street.rents, houses);
    return { houses, outlay, rent, cost: costOf(table, seat, outlay), tolls: [rentOn(street, seat, rent)] };
  });
  const affordable = choices.filter(({ outlay }) => outlay <= budget);
  return best(affordable, ({ rent, cost }) => rent - cost) ?? null;
}

/** The rent of a deed once it is bought, and what a railroad adds to the rent of its owner's others. */
function tollsWith(before: Table, after: Table, seat: number, { index }: BuyableSquare): Toll[] {
  return setOf(after, deedAt(after.squares, index))
    .filter(({ owner }) => owner === seat)
    .map((deed) => {
      const already = deed.index === index ? 0 : deedAt(before.squares, deed.index).rent(before, MEAN_ROLL);
      return rentOn(deed, seat, deed.rent(after, MEAN_ROLL) - already);
    });
}

function rentOn({ index }: BuyableSquare, owner: number, amount: number): Toll {
  return { square: index, amount, share: 1, owner };
}

/** The chance that any rival lands on a deed within some turns. Each passes it once a lap, and may stop there then. */
function chanceOfVisit(table: Table, seat: number, { index }: BuyableSquare, within: number): number {
  const missed = rivalsOf(table, seat).reduce((chance, rival) => {
    const turns = Math.min(within, turnsLeft(table, rival));
    const laps = Math.max(1, (turns * MEAN_ROLL) / table.squares.length);
    return chance * Math.max(0, 1 - at(forecastOf(table, rival, turns).landed, index) / laps) ** laps;
  }, 1);
  return 1 - missed;
}
