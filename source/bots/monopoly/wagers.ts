import { at, best, clamp, range, sum } from '../../core/lists.ts';
import { money } from '../../core/text.ts';
import { deedsOf, setOf } from '../../games/monopoly/estate.ts';
import type { BuyableSquare } from '../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../games/monopoly/squares/property-square.ts';
import type { Table } from '../../games/monopoly/table.ts';
import { nextLandings } from './forecast.ts';
import { about, advise, buildingHint, nameOf, percent } from './hints.ts';
import { buildingSites, cashOf, turnsLeft } from './holdings.ts';
import { afterPurchase } from './imagine.ts';
import { MEAN_ROLL } from './odds.ts';
import { Race, type Wager } from './race.ts';
import type { Move } from './style.ts';

/** Houses that are put off may never be needed, so they count at this share of their cost. */
const PUT_OFF = 0.8;

/** The share of later visits that houses put off are ready for: their owner may lose a turn in jail. */
const ON_TIME = 0.98;

/** What a seat's last dollar would earn elsewhere, for each turn that anyone has left, and at most. */
const RETURN = 0.02;
const MOST_RETURN = 3;

/** The cash that starts to count as plenty, for each turn that is left of the next few. */
const PLENTY = 60;
const FEW_TURNS = 10;

/** A hint gives the chance of a visit as the reason to build only from this chance up. */
const NEAR = 0.05;

/** A wager, and the cash that it takes in all. */
interface Plan extends Wager {
  readonly outlay: number;
}

/** Buys a deed if that, with the houses that it is best to add later, raises the chance to win a race. */
export function wagerOnDeed(table: Table, seat: number, deed: BuyableSquare): Move {
  const race = new Race(table, seat);
  const plans = [bareDeed(table, seat, race, deed)];
  if (deed instanceof PropertySquare) {
    const later = laterVisits(race.visitsTo(deed.index), nextVisits(table, seat, deed));
    for (const houses of range(deed.mostHouses + 1).slice(1)) {
      const outlay = deed.price + houses * deed.houseCost;
      plans.push({ outlay, cost: costOf(table, seat, outlay), rent: at(deed.rents, houses), visits: later });
    }
  }
  const plan = best(plans, (wager) => race.chanceWith(wager)) ?? at(plans, 0);
  const buys = race.chanceWith(plan) > race.chance;
  return advise({ type: buys ? 'buy' : 'pass' }, () => {
    const rent = plan.rent * sum(plan.visits, (count) => count);
    const start = `${buys ? 'Buy' : 'Pass'}: expect ${about(rent)} in rent`;
    const outlay = `${money(plan.outlay)}${plan.outlay > deed.price ? ' with houses' : ''}`;
    let why = buys ? 'and the deed counts towards your worth' : 'and your cash can earn more elsewhere';
    if (table.rules.score === 'cash' && rent > plan.outlay) why = `${buys ? 'more than' : 'too unsure for'} ${outlay}`;
    else if (table.rules.score === 'cash') why = `${buys ? 'a gamble worth' : 'too little for'} ${outlay}`;
    return [`${start}, ${why}.`, `${start}.`];
  });
}

/** Builds where that raises the chance to win a race, and more so than waiting for rivals to come closer. */
export function wagerOnHouse(table: Table, seat: number): Move | null {
  const sites = buildingSites(table, seat, deedsOf(table, seat)).map((street) => ({
    street,
    next: nextVisits(table, seat, street),
  }));
  if (sites.length === 0) return null;
  const race = new Race(table, seat);
  const edges = sites.map(({ street, next }) => ({ street, next, edge: edgeOf(table, seat, race, street, next) }));
  const chosen = best(edges, ({ edge }) => edge);
  if (chosen === undefined || chosen.edge <= 0) return null;
  const { street, next } = chosen;
  return advise({ type: 'build', square: street.index }, () => {
    const chance = 1 - next.reduce((none, visit) => none * Math.max(0, 1 - visit), 1);
    const rent = money(at(street.rents, street.houses + 1));
    const soon = `Build on ${nameOf(street)}: ${percent(chance)} chance of ${rent} rent this round.`;
    const lifts = buildingHint(street);
    return chance < NEAR ? [lifts] : [soon, lifts];
  });
}

/** How much more chance to win a dollar of houses on a street gives now than next turn or never. */
function edgeOf(table: Table, seat: number, race: Race, street: PropertySquare, next: readonly number[]): number {
  const visits = race.visitsTo(street.index);
  const later = laterVisits(visits, next);
  let edge = 0;
  for (let houses = street.houses + 1; houses <= street.mostHouses; houses++) {
    const outlay = (houses - street.houses) * street.houseCost;
    if (outlay > cashOf(table, seat)) break;
    const cost = costOf(table, seat, outlay);
    const rent = at(street.rents, houses) - at(street.rents, street.houses);
    const otherwise = Math.max(race.chance, race.chanceWith({ cost: PUT_OFF * cost, rent, visits: later }));
    edge = Math.max(edge, (race.chanceWith({ cost, rent, visits }) - otherwise) / Math.max(1, outlay));
  }
  return edge;
}

/** The deed without houses. A railroad also raises the rent of the others, which is counted as further visits. */
function bareDeed(table: Table, seat: number, race: Race, deed: BuyableSquare): Plan {
  const after = afterPurchase(table, seat, deed.index, deed.price);
  const before = setOf(table, deed);
  const rises = setOf(after, deed).map((owned, place) => {
    const old = at(before, place);
    const rise = owned.rent(after, MEAN_ROLL) - (old.owner === seat ? old.rent(table, MEAN_ROLL) : 0);
    return { rise: owned.owner === seat ? rise : 0, visits: race.visitsTo(owned.index) };
  });
  const rent = Math.max(1, ...rises.map(({ rise }) => rise));
  const visits = table.players.map((_player, other) => sum(rises, (one) => (one.rise * at(one.visits, other)) / rent));
  return { outlay: deed.price, cost: costOf(table, seat, deed.price), rent, visits };
}

/** How likely each rival is to land on a deed before the seat can build again. */
function nextVisits(table: Table, seat: number, { index }: BuyableSquare): number[] {
  return table.players.map((_player, other) =>
    other === seat || turnsLeft(table, other) === 0 ? 0 : at(nextLandings(table, other), index),
  );
}

function laterVisits(visits: readonly number[], next: readonly number[]): number[] {
  return visits.map((count, other) => (count - at(next, other)) * ON_TIME);
}

/** What spending costs in score: the cash itself where only cash counts, and what it could have earned elsewhere. */
function costOf(table: Table, seat: number, outlay: number): number {
  const turns = turnsLeft(table, seat);
  const left = Math.max(0, cashOf(table, seat) - outlay / 2);
  const scarcity = Math.exp(-left / (PLENTY * clamp(turns, 1, FEW_TURNS)));
  const elsewhere = Math.min(MOST_RETURN, RETURN * turns * table.players.length) * scarcity;
  return outlay * (table.rules.score === 'cash' ? Math.max(1, elsewhere) : elsewhere);
}
