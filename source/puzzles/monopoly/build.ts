import { nextLandings } from '../../bots/monopoly/shared/forecast.ts';
import { cashOf } from '../../bots/monopoly/shared/position.ts';
import { at, sum } from '../../core/lists.ts';
import { formatCount, formatPercent, wordsOf } from '../../core/text.ts';
import { money } from '../../games/monopoly/model/money.ts';
import { opponentsOf } from '../../games/monopoly/model/seats.ts';
import type { Table } from '../../games/monopoly/model/table.ts';
import { type BuyableSquare, deedAt } from '../../games/monopoly/squares/buyable-square.ts';
import { nameOfSet } from '../../games/monopoly/text/describe.ts';
import type { PuzzleWords } from '../puzzle.ts';
import { afterBuilding } from './choices.ts';
import { incomeFrom, topRentOn } from './prospects.ts';

/** Returns the words of a puzzle that asks on which set to spend the player's cash. */
export function buildWords(table: Table, choices: readonly string[]): PuzzleWords {
  const { turn } = table;
  const plans = choices.map((move) => {
    const squares = wordsOf(move).slice(1).map(Number);
    const street = deedAt(table.squares, at(squares, 0));
    const after = afterBuilding(table, squares);
    return { move, street, after, houses: formatCount(squares.length, 'house'), rent: topRentOn(after, street) };
  });
  return {
    question: `You have ${money(table, cashOf(table, turn))} to spend. On which set do you build?`,
    choices: plans.map(({ move, street, after, houses, rent }) => ({
      move,
      label: `${houses} on ${nameOfSet(street)}`,
      notes: [`Rents up to ${money(table, rent)}`, `Leaves ${money(table, cashOf(after, turn))}`],
    })),
    explain: (best) =>
      plans
        .toSorted((a, b) => Number(b.move === best) - Number(a.move === best))
        .map(({ street, after, rent }) => {
          const [was, is] = [topRentOn(table, street), rent].map((amount) => money(table, amount));
          const rents = was === is ? `the top rent stays at ${is}` : `the top rent goes from ${was} to ${is}`;
          const gain = money(table, Math.round(incomeFrom(after, street) - incomeFrom(table, street)));
          const soon = formatPercent(chanceOfVisit(table, street));
          return `On ${nameOfSet(street)} ${rents}, and the set earns ${gain} more from an opponent's average roll. The chance that someone's next roll lands there is ${soon}.`;
        }),
  };
}

/** Returns the chance that any opponent lands on a street's set with their next roll. */
export function chanceOfVisit(table: Table, { set }: BuyableSquare): number {
  const misses = opponentsOf(table, table.turn).map((opponent) => {
    const landings = nextLandings(table, opponent);
    return 1 - sum(set, (square) => at(landings, square));
  });
  return 1 - misses.reduce((all, miss) => all * miss, 1);
}
