import { at, range, sum } from '../../core/lists.ts';
import { BuyableSquare } from '../../games/monopoly/squares/buyable-square.ts';
import type { Table } from '../../games/monopoly/table.ts';
import { landingOdds, MEAN_ROLL } from './odds.ts';
import { perBoard, routesOf } from './routes.ts';

/** After this many turns it no longer matters where a piece began, and the long-run odds serve. */
const TURNS_FORECAST = 10;

/** For each number of turns from none, how often each square has been landed on. */
type Forecast = readonly (readonly number[])[];

const forecastsOf = perBoard(() => new Map<number, Forecast>());

/** How often a seat will land on a square in its next turns, from where it stands and at one roll a turn. */
export function visitsOf(table: Table, seat: number, turns: number): (square: number) => number {
  const { position, jailed } = at(table.players, seat);
  const rolls = Math.max(0, jailed && !table.rules.jailBreaks ? turns - 1 : turns);
  const near = Math.min(rolls, TURNS_FORECAST);
  const landed = at(forecastFrom(table, position, near), near);
  const odds = landingOdds(table);
  return (square) => at(landed, square) + (rolls - near) * at(odds, square);
}

/** The rent that a seat should expect to pay on one roll, given the chance of landing on each square. */
export function rentFacing(table: Table, seat: number, chanceOf: (square: number) => number): number {
  return sum(table.squares, (square) =>
    square instanceof BuyableSquare && square.charges(seat, table)
      ? chanceOf(square.index) * square.rent(table, MEAN_ROLL)
      : 0,
  );
}

function forecastFrom(table: Table, position: number, turns: number): Forecast {
  const forecasts = forecastsOf(table);
  const known = forecasts.get(position);
  if (known !== undefined && known.length > turns) return known;

  const size = table.squares.length;
  const forecast = [table.squares.map(() => 0)];
  let standing = range(size + 1).map((place) => Number(place === position));
  let sittingOut = 0;
  for (let turn = 0; turn < turns; turn++) {
    const roll = routesOf(table).roll(standing);
    forecast.push(at(forecast, turn).map((visits, square) => visits + at(roll.landed, square)));
    // Where jail costs a turn, whoever was just sent there rolls only after those who have sat theirs out.
    standing = roll.standing.with(size, table.rules.jailBreaks ? at(roll.standing, size) : sittingOut);
    sittingOut = at(roll.standing, size);
  }
  forecasts.set(position, forecast);
  return forecast;
}
