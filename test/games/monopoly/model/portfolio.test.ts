import { expect, test } from 'vitest';
import { range } from '../../../../source/core/lists.ts';
import { monopolyClassic } from '../../../../source/games/monopoly/game.ts';
import { Portfolio, portfolioOf } from '../../../../source/games/monopoly/model/portfolio.ts';
import { botGame, customBoard } from '../../../bots/monopoly/support.ts';

test('a cached portfolio is the same as a fresh one, while games on several boards take turns', () => {
  const games = [{}, {}, { files: customBoard(40) }].map((settings, seed) =>
    Array.from(botGame(monopolyClassic, ['normal', 'easy', 'normal'], `${seed}`, settings), ({ state }) => state.table),
  );
  const factsOf = (portfolio, table) => ({ rent: portfolio.highestRent(table), ...portfolio });
  for (const stretch of range(40)) {
    for (const table of games.flatMap((tables) => tables.slice(10 * stretch, 10 * stretch + 10)))
      for (const owner of [0, 1, 2])
        expect(factsOf(portfolioOf(table, owner), table)).toEqual(factsOf(Portfolio.of(table, owner), table));
  }
});
