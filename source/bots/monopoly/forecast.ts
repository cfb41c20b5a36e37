import { at, sum } from '../../core/lists.ts';
import { perGame } from '../../games/monopoly/per-game.ts';
import { BuyableSquare } from '../../games/monopoly/squares/buyable-square.ts';
import type { Table } from '../../games/monopoly/table.ts';
import { landingOdds, MEAN_ROLL } from './odds.ts';
import { type Chances, type Roll, routesOf } from './routes.ts';

/** After this many turns it no longer matters where a piece began, and the long-run odds serve. */
const TURNS_FORECAST = 10;

/** What to expect of a piece over some turns: how often it lands on each square, and how often it passes GO. */
export type Forecast = Pick<Roll, 'landed' | 'laps'>;

interface Journey {
  /** The forecast for each number of turns from none, as far as anyone has asked. */
  readonly forecasts: Forecast[];
  standing: Chances;
  /** The chance that the piece has just been locked up, where that costs a turn. */
  sittingOut: number;
}

const journeysOf = perGame(() => new Map<number, Journey>());

/** What to expect of a seat in its next turns, from where it stands and at one roll a turn. */
export function forecastOf(table: Table, seat: number, turns: number): Forecast {
  const { position, jailed } = at(table.players, seat);
  const rolls = Math.max(0, jailed && !table.rules.jailBreaks ? turns - 1 : turns);
  const journey = journeyFrom(table, position);
  while (journey.forecasts.length <= Math.min(rolls, TURNS_FORECAST)) extend(table, journey);
  if (rolls <= TURNS_FORECAST) return at(journey.forecasts, rolls);

  const { landed, laps } = at(journey.forecasts, TURNS_FORECAST);
  const odds = landingOdds(table);
  return {
    landed: landed.map((visits, square) => visits + (rolls - TURNS_FORECAST) * at(odds, square)),
    laps: laps + ((rolls - TURNS_FORECAST) * MEAN_ROLL) / odds.length,
  };
}

/** The chance that a seat's next turn lands it on each square. */
export function nextLandings(table: Table, seat: number): readonly number[] {
  return forecastOf(table, seat, 1).landed;
}

/** The rent that a seat should expect to pay on one roll, given the chance of landing on each square. */
export function rentFacing(table: Table, seat: number, chances: readonly number[]): number {
  return sum(table.squares, (square) =>
    square instanceof BuyableSquare && square.charges(seat, table)
      ? at(chances, square.index) * square.rent(table, MEAN_ROLL)
      : 0,
  );
}

function journeyFrom(table: Table, position: number): Journey {
  const journeys = journeysOf(table);
  const journey = journeys.get(position) ?? {
    forecasts: [{ landed: table.squares.map(() => 0), laps: 0 }],
    standing: table.squares.map(({ index }) => Number(index === position)),
    sittingOut: 0,
  };
  journeys.set(position, journey);
  return journey;
}

function extend(table: Table, journey: Journey): void {
  const { landed, laps } = at(journey.forecasts, journey.forecasts.length - 1);
  const roll = routesOf(table).roll(journey.standing);
  journey.forecasts.push({
    landed: landed.map((visits, square) => visits + at(roll.landed, square)),
    laps: laps + roll.laps,
  });
  const jail = table.squares.length;
  journey.standing = table.rules.jailBreaks ? roll.standing : roll.standing.with(jail, journey.sittingOut);
  journey.sittingOut = at(roll.standing, jail);
}
