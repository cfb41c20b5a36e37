// A Monopoly piece's movement as a Markov chain, with one state per square and one for being in jail. Assumes that
// cards are drawn with replacement, a fixed fraction of rolls are third doubles, and a jailed piece leaves at once.

import { at, wrapAround } from '../../../core/lists.ts';
import type { Card } from '../../../games/monopoly/model/card.ts';
import { distancesOf, probabilityOf, type Roll, rollsOf } from '../../../games/monopoly/model/dice.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { cachePerGame } from '../../../games/monopoly/model/table.ts';
import { MAX_CARDS_IN_A_ROW } from '../../../games/monopoly/rules/rule-sets.ts';
import type { Square } from '../../../games/monopoly/squares/square.ts';

/** The probability that a piece is on each square, followed by one extra entry for being in jail. */
export type Distribution = readonly number[];

/** The effect of one dice roll on the probability distribution of a piece's position. */
export interface RollResult {
  /** The expected number of landings on each square, including squares that send the piece elsewhere. */
  readonly landed: readonly number[];
  /** The probability distribution of the piece's position after the roll. */
  readonly positions: Distribution;
  /** The expected number of times that the piece passes GO and collects its salary. */
  readonly laps: number;
}

/** A state of the Markov chain to which a piece may be sent, and the probability of going there. */
interface Transition {
  readonly to: number;
  readonly chance: number;
}

/** What decides the speed die's moves besides the dice. Both lists are indexed by square. */
export interface Steering {
  /** What landing on each square costs. A player who has a choice picks at random among the cheapest. */
  readonly costs: readonly number[];
  /** Where an Advance leads from each square, or undefined if the piece stays. */
  readonly targets: readonly (number | undefined)[];
}

/** The rolls that move a piece alike, and their probability. */
interface Movement {
  readonly distances: readonly number[];
  readonly isAdvance: boolean;
  readonly chance: number;
}

const NO_STEERING: Steering = { costs: [], targets: [] };

/** The Markov chain of how dice, cards and Go to Jail move a piece on one board. */
class MovementChain {
  private readonly size: number;
  private readonly jail: number;
  private readonly movements: readonly Movement[];
  private readonly thirdDouble: number;
  private readonly redirects: readonly (readonly Transition[])[];
  /** For each square, the probability that a card drawn there takes the piece past GO. */
  private readonly lapsByCard: readonly number[];

  constructor(table: Table, rolls: readonly Roll[]) {
    this.size = table.squares.length;
    this.jail = table.squares.findIndex(({ role }) => role === 'jail');
    const double = table.rules.doubles ? probabilityOf(rolls.filter(({ isDouble }) => isDouble)) : 0;
    // A turn averages 1 + p + p² rolls if a double has probability p, so this fraction of rolls follow two doubles.
    const afterTwoDoubles = double ** 2 / (1 + double + double ** 2);
    const movements = new Map<string, Movement>();
    for (const roll of rolls) {
      const [distances, isAdvance] = [distancesOf(roll, this.size), roll.speed === 'advance'];
      const key = [isAdvance, distances].join();
      const chance = probabilityOf([roll]) * (roll.isDouble ? 1 - afterTwoDoubles : 1);
      movements.set(key, { distances, isAdvance, chance: chance + (movements.get(key)?.chance ?? 0) });
    }
    this.movements = [...movements.values()];
    this.thirdDouble = afterTwoDoubles * double;
    this.redirects = table.squares.map((square) => redirectsOf(table, square));
    this.lapsByCard = table.squares.map((square) => {
      const cards = cardsAt(table, square);
      const passing = cards.filter((card) => square.index + card.stepsFrom(square.index, table.squares) >= this.size);
      return passing.length / Math.max(1, cards.length);
    });
  }

  /** Advances the distribution of a piece's position by one roll. A jailed piece leaves jail at once. */
  roll(before: Distribution, { costs, targets }: Steering = NO_STEERING): RollResult {
    const { size } = this;
    const [arriving, advancing, landed] = [zeros(size + 1), zeros(size + 1), zeros(size)];
    let laps = 0;
    before.forEach((share, place) => {
      const from = this.squareOf(place);
      if (share <= 0 || from < 0) return;
      for (const { distances, isAdvance, chance } of this.movements) {
        let least = Number.POSITIVE_INFINITY;
        let ties = 0;
        for (const steps of distances) {
          const cost = costs[(from + steps) % size] ?? 0;
          if (cost <= least) ties = cost < least ? 1 : ties + 1;
          least = Math.min(least, cost);
        }
        for (const steps of distances) {
          if ((costs[(from + steps) % size] ?? 0) > least) continue;
          add(isAdvance ? advancing : arriving, (from + steps) % size, (share * chance) / ties);
          if (from + steps >= size) laps += (share * chance) / ties;
        }
      }
      add(arriving, size, share * this.thirdDouble);
    });
    const positions = this.settle(arriving, landed);
    this.settle(advancing, landed).forEach((chance, place) => {
      const target = targets[place];
      add(positions, target ?? place, chance);
      if (target !== undefined) add(landed, target, chance);
      if (target !== undefined && target <= place) laps += chance;
    });
    return { landed, positions, laps: laps + dotProduct(landed, this.lapsByCard) };
  }

  /** Follows cards and Go to Jail from the squares arrived at, adds to `landed`, and returns where the piece stops. */
  private settle(first: Distribution, landed: number[]): number[] {
    const positions = zeros(this.size + 1);
    for (let cards = 0, arriving = first; arriving.some((chance) => chance > 0); cards++) {
      const moved = zeros(this.size + 1);
      arriving.forEach((chance, place) => {
        if (chance === 0) return;
        add(landed, this.squareOf(place), chance);
        add(positions, place, chance);
        for (const exit of cards < MAX_CARDS_IN_A_ROW ? (this.redirects[place] ?? []) : []) {
          add(positions, place, -chance * exit.chance);
          add(moved, exit.to, chance * exit.chance);
        }
      });
      arriving = moved;
    }
    return positions;
  }

  private squareOf(place: number): number {
    return place === this.size ? this.jail : place;
  }
}

const twoDiceChainOf = cachePerGame((table) => new MovementChain(table, rollsOf(false)));
const threeDiceChainOf = cachePerGame((table) => new MovementChain(table, rollsOf(true)));

/** Returns the Markov chain of a piece's movement on the game's board, with or without the speed die. */
export function movementChainOf(table: Table, hasSpeedDie: boolean): MovementChain {
  return hasSpeedDie ? threeDiceChainOf(table) : twoDiceChainOf(table);
}

/** Returns the Chance or Community Chest cards that can be drawn on a square, or none for other squares. */
export function cardsAt({ decks }: Table, { role }: Square): readonly Card[] {
  return role === 'chance' || role === 'community' ? decks[role] : [];
}

function redirectsOf(table: Table, square: Square): Transition[] {
  const { squares } = table;
  const { index, role } = square;
  if (role === 'go-to-jail') return [{ to: squares.length, chance: 1 }];
  const cards = cardsAt(table, square);
  const chances = zeros(squares.length + 1);
  for (const card of cards) {
    const steps = card.stepsFrom(index, squares);
    if (card.order.kind === 'jail') add(chances, squares.length, 1 / cards.length);
    else if (steps !== 0) add(chances, wrapAround(index + steps, squares.length), 1 / cards.length);
  }
  return chances.map((chance, to) => ({ to, chance })).filter(({ chance }) => chance > 0);
}

function dotProduct(chances: Distribution, values: readonly number[]): number {
  return chances.reduce((total, chance, place) => total + chance * at(values, place), 0);
}

function zeros(count: number): number[] {
  return new Array<number>(count).fill(0);
}

function add(values: number[], index: number, amount: number): void {
  values[index] = (values[index] ?? 0) + amount;
}
