import { describe, expect, test } from 'vitest';
import { runToEnd } from '../../../../source/bots/task.ts';
import { unoStackAdvisor } from '../../../../source/bots/uno/stack/par/advisor.ts';
import { LEVELS } from '../../../../source/core/game/rivals.ts';
import { range, sum } from '../../../../source/core/lists.ts';
import { unoStack } from '../../../../source/games/uno/stack/game.ts';
import { UnoGame } from '../../../../source/games/uno/stack/uno-game.ts';
import { playOut } from '../../../support/games.ts';

const SEEDS = range(100).map((number) => `stack-${number}`);

function play(level, seed, first = UnoGame.deal(seed).state) {
  const words = [];
  function* choose(view, random) {
    const advice = yield* unoStackAdvisor.choose(level, view, random);
    words.push(advice.explain());
    return advice;
  }
  return { words, last: [...playOut(unoStack, first, seed, [{ choose }])].at(-1).state };
}

describe.each(LEVELS)('%s at Uno Stack', (level) => {
  test('finishes, the same way each time, and explains each move in a short line', () => {
    for (const seed of SEEDS) {
      const { words, last } = play(level, seed);
      expect(last.hand).toEqual([]);
      expect(words.filter((line) => !/^(?=[ -~]{1,75}$)(Draw|Play .+): .+\.$/.test(line))).toEqual([]);
      expect(play(level, seed).words).toEqual(words);
    }
  });

  test('finishes a game that it takes over with hundreds of cards in hand', () => {
    const first = range(300).reduce((game) => game.getNewCard().game, UnoGame.deal('hoard').state);
    expect(play(level, 'hoard', first).last.hand).toEqual([]);
  });
});

test('hard makes par without seeing the deck', () => {
  for (const seed of SEEDS) {
    expect(play('hard', seed).last.drawn).toBe(runToEnd(unoStackAdvisor.solve(UnoGame.deal(seed).state)).atMost);
  }
});

test('each level draws fewer cards than the one below', () => {
  const [easy, normal, hard] = LEVELS.map((level) => sum(SEEDS, (seed) => play(level, seed).last.drawn));
  expect(normal).toBeLessThan(easy);
  expect(hard).toBeLessThan(normal);
});
