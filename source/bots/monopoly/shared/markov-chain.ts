// A Monopoly piece's movement as a Markov chain, with one state per square and one for being in jail. Assumes that
// cards are drawn with replacement, a fixed fraction of rolls are third doubles, and a jailed piece leaves at once.

import { at, range, sum, wrapAround } from '../../../core/lists.ts';
import type { Card } from '../../../games/monopoly/model/card.ts';
import { probabilityOf, ROLLS, type Roll } from '../../../games/monopoly/model/dice.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { cachePerGame } from '../../../games/monopoly/model/table.ts';
import { MAX_CARDS_IN_A_ROW } from '../../../games/monopoly/rules/rule-sets.ts';
import type { Square } from '../../../games/monopoly/squares/square.ts';

const DOUBLES = ROLLS.filter(({ isDouble }) => isDouble);
const DOUBLE = probabilityOf(DOUBLES);

/** The fraction of rolls that follow two doubles. A turn averages 1 + p + p² rolls if a double has probability p. */
const AFTER_TWO_DOUBLES = DOUBLE ** 2 / (1 + DOUBLE + DOUBLE ** 2);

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

/** The Markov chain of how dice, cards and Go to Jail move a piece on one board. */
class MovementChain {
  private readonly size: number;
  private readonly jail: number;
  private readonly throws: readonly { readonly steps: number; readonly chance: number }[];
  private readonly thirdDouble: number;
  private readonly redirects: readonly (readonly Transition[])[];
  /** For each starting position, the probability that the dice take the piece past GO. */
  private readonly lapsByDice: readonly number[];
  /** For each square, the probability that a card drawn there takes the piece past GO. */
  private readonly lapsByCard: readonly number[];

  constructor(table: Table) {
    this.size = table.squares.length;
    this.jail = table.squares.findIndex(({ role }) => role === 'jail');
    const afterTwoDoubles = table.rules.doubles ? AFTER_TWO_DOUBLES : 0;
    const chanceOf = (rolls: readonly Roll[], steps: number): number =>
      probabilityOf(rolls.filter(({ total }) => total === steps));
    this.throws = [...new Set(ROLLS.map(({ total }) => total))]
      .sort((one, other) => one - other)
      .map((steps) => ({ steps, chance: chanceOf(ROLLS, steps) - afterTwoDoubles * chanceOf(DOUBLES, steps) }));
    this.thirdDouble = afterTwoDoubles * DOUBLE;
    this.redirects = table.squares.map((square) => redirectsOf(table, square));
    this.lapsByDice = range(this.size + 1).map((place) =>
      sum(this.throws, ({ steps, chance }) => (this.squareOf(place) + steps >= this.size ? chance : 0)),
    );
    this.lapsByCard = table.squares.map((square) => {
      const cards = cardsAt(table, square);
      const passing = cards.filter((card) => square.index + card.stepsFrom(square.index, table.squares) >= this.size);
      return passing.length / Math.max(1, cards.length);
    });
  }

  /** Advances the distribution of a piece's position by one roll. A jailed piece leaves jail at once. */
  roll(before: Distribution): RollResult {
    const landed = zeros(this.size);
    const positions = zeros(this.size + 1);
    let arriving = this.throwFrom(before);
    for (let cards = 0; arriving.some((chance) => chance > 0); cards++) {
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
    const laps = dotProduct(before, this.lapsByDice) + dotProduct(landed, this.lapsByCard);
    return { landed, positions, laps };
  }

  private throwFrom(before: Distribution): number[] {
    const arriving = zeros(this.size + 1);
    before.forEach((chance, place) => {
      const from = this.squareOf(place);
      if (chance <= 0 || from < 0) return;
      for (const dice of this.throws) add(arriving, (from + dice.steps) % this.size, chance * dice.chance);
      add(arriving, this.size, chance * this.thirdDouble);
    });
    return arriving;
  }

  private squareOf(place: number): number {
    return place === this.size ? this.jail : place;
  }
}

/** Returns the Markov chain of a piece's movement on the game's board, cached per game. */
export const movementChainOf: (table: Table) => MovementChain = cachePerGame((table) => new MovementChain(table));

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
  values[index] = at(values, index) + amount;
}
