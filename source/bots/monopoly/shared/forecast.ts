// Forecasts where a Monopoly piece will land in its next turns, by stepping the Markov chain of its movement forward
// from its current square. Assumes one roll per turn.

import { at, sum } from '../../../core/lists.ts';
import { meanRoll } from '../../../games/monopoly/model/dice.ts';
import { cachePerGame, type Table } from '../../../games/monopoly/model/table.ts';
import { advanceTarget } from '../../../games/monopoly/rules/speed-die.ts';
import { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import type { Square } from '../../../games/monopoly/squares/square.ts';
import { TaxSquare } from '../../../games/monopoly/squares/tax-square.ts';
import { landingOdds, steadyRoll } from './landing-odds.ts';
import { type Distribution, movementChainOf, type RollResult, type Steering } from './markov-chain.ts';

/** After this many turns a piece's starting square hardly matters, so forecasts use the long-run probabilities. */
const TURNS_FORECAST = 10;

/** The expected number of times that a piece lands on each square, and passes GO, over a number of turns. */
export type Forecast = Pick<RollResult, 'landed' | 'laps'>;

interface ForecastCache {
  /** The landing forecasts computed so far for a piece on one square, indexed by the number of turns ahead. */
  readonly forecasts: Forecast[];
  positions: Distribution;
  /**
   * The probability that the piece is sent to jail on the last turn forecast so far. Under rules where a jailed player
   * simply misses one turn, such a piece must stay still when the forecast is extended by another turn.
   */
  sittingOut: number;
}

const cachesOf = cachePerGame(() => new Map<number, ForecastCache>());

/** Returns a seat's expected landings and passes of GO in its next `turns` turns, each one roll of two dice. */
export function forecastOf(table: Table, seat: number, turns: number): Forecast {
  const { position, jailed } = at(table.players, seat);
  const rolls = Math.max(0, jailed && !table.rules.jailBreaks ? turns - 1 : turns);
  const cache = cacheFrom(table, position);
  while (cache.forecasts.length <= Math.min(rolls, TURNS_FORECAST)) extend(table, cache);
  if (rolls <= TURNS_FORECAST) return at(cache.forecasts, rolls);

  const { landed, laps } = at(cache.forecasts, TURNS_FORECAST);
  const odds = landingOdds(table);
  return {
    landed: landed.map((visits, square) => visits + (rolls - TURNS_FORECAST) * at(odds, square)),
    laps: laps + ((rolls - TURNS_FORECAST) * meanRoll(table.rules)) / odds.length,
  };
}

/** Returns, for each square, the probability that a seat lands there with its next roll. */
export function nextLandings(table: Table, seat: number): readonly number[] {
  const { position, hasSpeedDie } = at(table.players, seat);
  if (!hasSpeedDie) return forecastOf(table, seat, 1).landed;
  const here = table.squares.map(({ index }) => Number(index === position));
  return movementChainOf(table, true).roll(here, steeringOf(table, seat)).landed;
}

/** Returns the fraction of a seat's rolls that land on each square, wherever it starts, as the deeds are now held. */
export function usualLandings(table: Table, seat: number): readonly number[] {
  if (!table.rules.speedDie) return landingOdds(table);
  return movementChainOf(table, true).roll(steadyRoll(table).positions, steeringOf(table, seat)).landed;
}

/** Returns the expected rent that a seat pays on one roll, given the probability of landing on each square. */
export function expectedRent(table: Table, seat: number, chances: readonly number[]): number {
  return sum(table.squares, (square) => at(chances, square.index) * rentOn(table, seat, square));
}

/** Returns the probability that a seat's next roll costs it more than `amount` in rent or tax. */
export function chanceOfOwingOver(table: Table, seat: number, amount: number): number {
  const chances = nextLandings(table, seat);
  return sum(table.squares, (square) => {
    const owed = square instanceof TaxSquare ? square.amount : rentOn(table, seat, square);
    return owed > amount ? at(chances, square.index) : 0;
  });
}

function rentOn(table: Table, seat: number, square: Square): number {
  const isCharged = square instanceof BuyableSquare && square.chargesRentTo(seat, table);
  return isCharged ? square.rent(table, meanRoll(table.rules)) : 0;
}

/** Returns how the speed die steers a seat that avoids rent where it can, and sees each deed that it lands on sold. */
function steeringOf(table: Table, seat: number): Steering {
  return {
    costs: table.squares.map((square) => rentOn(table, seat, square)),
    targets: table.squares.map(({ index }) => advanceTarget(table, seat, index, true)?.index),
  };
}

function cacheFrom(table: Table, position: number): ForecastCache {
  const caches = cachesOf(table);
  const cache = caches.get(position) ?? {
    forecasts: [{ landed: table.squares.map(() => 0), laps: 0 }],
    positions: table.squares.map(({ index }) => Number(index === position)),
    sittingOut: 0,
  };
  caches.set(position, cache);
  return cache;
}

function extend(table: Table, cache: ForecastCache): void {
  const { landed, laps } = at(cache.forecasts, cache.forecasts.length - 1);
  const roll = movementChainOf(table, false).roll(cache.positions);
  cache.forecasts.push({
    landed: landed.map((visits, square) => visits + at(roll.landed, square)),
    laps: laps + roll.laps,
  });
  const jail = table.squares.length;
  cache.positions = table.rules.jailBreaks ? roll.positions : roll.positions.with(jail, cache.sittingOut);
  cache.sittingOut = at(roll.positions, jail);
}
