import { describe, expect, test } from 'vitest';
import { monopolyAdvisor } from '../../../source/bots/monopoly/advisor.ts';
import { lowestPrice } from '../../../source/bots/monopoly/classic/reservation-price.ts';
import { LEVELS } from '../../../source/core/game/config.ts';
import { range } from '../../../source/core/lists.ts';
import { classic, owned } from '../../support/monopoly-scenes.ts';
import { adviceAt } from './support.ts';

/** Deed owners for a mid-game position: most deeds are sold, and nobody has a complete colour set. */
const REST = { ...owned(2, [1, 5, 6, 11, 15, 31, 37]), ...owned(3, [3, 8, 13, 25, 32, 35, 39]) };
const RED_FOR_YELLOW = { ...owned(0, [21, 23, 29]), ...owned(1, [26, 27, 24]) };

describe.each(LEVELS)('%s', (level) => {
  const table = (deeds, { players = 4, seats = {}, round = 15 } = {}) =>
    classic({
      players,
      deeds: { ...(players === 4 && REST), ...deeds },
      table: { round },
      seats: { ...seats, 1: { bot: true, ...seats[1] } },
    });
  const answer = (scene) =>
    scene.game.codec.formatAction(monopolyAdvisor.react(level, scene.game.rules.view(scene.state, 1)));
  const priceAsked = (scene, question) => Number(/\$(\d+)/.exec(answer(scene.move(question)))[1]);

  test('keeps the last red street from a rival who offers a utility and $70', () => {
    const scene = table({ ...owned(0, [21, 23, 12]), ...owned(1, [24]) }).move('offer 1 give 12 $70 get 24');
    expect(answer(scene)).toMatch(/because rival-set/);
  });

  test.each([400, 800, 1500])('does not buy the street that it lacks for all of its $%i', (cash) => {
    const seats = { 0: { cash }, 1: { cash }, 2: { cash }, 3: { cash } };
    const scene = table({ ...owned(1, [21, 23]), ...owned(0, [24]) }, { seats }).move(`offer 1 give 24 get $${cash}`);
    expect(answer(scene)).toMatch(/because no-houses/);
  });

  test('asks more for a street that leads to a set than for one that leads nowhere', () => {
    const [alone, second, last] = [[], [16], [16, 18]].map((own) =>
      priceAsked(table({ ...owned(2, [16]), ...owned(3, [18]), ...owned(0, own), ...owned(1, [19]) }), 'ask 1 get 19'),
    );
    expect(Math.min(alone, second)).toBeGreaterThan(200);
    expect(last).toBeGreaterThan(Math.max(alone, second) + 200);
  });

  test.each([2, 3, 4])('takes a fair swap that gives each side a set, at a table of %i', (players) => {
    // The hard bot may counter by asking for a little cash on top of a fair swap.
    const taken = level === 'hard' ? /^accept 0$|get \d+ \$[1-4]0 / : /^accept 0$/;
    expect(answer(table(RED_FOR_YELLOW, { players }).move('offer 1 give 29 get 24'))).toMatch(taken);
    const other = { ...owned(1, [21, 23, 29]), ...owned(0, [26, 27, 24]) };
    expect(answer(table(other, { players }).move('offer 1 give 24 get 29'))).toMatch(taken);
  });

  test('puts its price up when it is haggled with, says so, and forgets in time', () => {
    const scene = table(owned(1, [12]));
    const prices = range(10).map(() => priceAsked(scene, 'ask 1 get 12'));
    expect(prices[2]).toBe(prices[0]);
    expect(prices.at(-1)).toBeGreaterThan(prices[0]);
    expect(answer(scene.move(`offer 1 give $${prices[0]} get 12`))).toMatch(/because haggling$/);
    const { haggling } = scene.state.table;
    const later = classic({
      players: 4,
      deeds: { ...REST, ...owned(1, [12]) },
      table: { round: 30, haggling },
      seats: { 1: { bot: true } },
    });
    expect(priceAsked(later, 'ask 1 get 12')).toBe(prices[0]);
  });

  test('gives no cash away, however the game stands', () => {
    for (const deeds of [{}, owned(0, [16, 18, 19], { houses: 5 }), owned(1, [16, 18, 19], { houses: 5 })]) {
      for (const cash of [20, 1500, 900_000]) {
        for (const offer of ['offer 1 give $1 get $20', 'offer 1 get $10'])
          expect(answer(table(deeds, { players: 2, seats: { 1: { cash } } }).move(offer))).toMatch(/^reject/);
      }
    }
  });

  test.each([2, 3])('cannot be drained by swapping sets and swapping them back, at a table of %i', (players) => {
    const rich = { 0: { cash: 4000 }, 1: { cash: 4000 } };
    const scene = table({ ...owned(0, [1, 9]), ...owned(1, [3, 6, 8]) }, { players, seats: rich });
    for (const question of ['ask 1 give 9 get 3', 'ask 1 give 3 get 9'])
      scene.moveBy(1, answer(scene.moveBy(0, question))).moveBy(0, 'accept 1');
    expect(scene.each('owner', [3, 9])).toEqual([1, 0]);
    expect(scene.cash[0]).toBeLessThanOrEqual(4000);
  });

  test('does not hold to a price once another deed of the set has changed hands, and does not count as haggling', () => {
    const scene = table({ ...owned(0, [16]), ...owned(1, [18]), ...owned(2, [19]) }, { players: 3 });
    scene.moveBy(1, answer(scene.move('ask 1 get 18')));
    expect([scene.shown.offers.length, scene.state.table.haggling.map(({ from }) => from)]).toEqual([1, [0]]);
    expect(scene.move('trade 2 give $100 get 19', 'accept').shown.offers).toEqual([]);
  });

  test('takes a gift even when the game is as good as won', () => {
    const scene = table(
      { ...owned(1, [16, 18, 19], { houses: 5 }), ...owned(0, [1]) },
      { players: 2, seats: { 0: { cash: 1 } } },
    );
    expect(answer(scene.move('offer 1 give 1'))).toBe('accept 0');
  });
});

test('a bot counters another once, and the counter is taken or left', () => {
  const seats = { 0: { bot: true }, 1: { bot: true } };
  const scene = classic({ players: 3, seats, deeds: owned(1, [12]) }).move('trade 1 give $10 get 12');
  const counter = adviceAt(scene, 'hard').move;
  expect(counter).toMatch(/^trade 0 give 12 get \$\d+ because/);
  expect(adviceAt(scene.move(counter), 'hard').move).toMatch(/^(accept|reject)$/);
});

test('with cash to spare, hard buys any deed at its price', () => {
  const deeds = { ...owned(0, [18]), ...owned(1, [19]) };
  for (const square of [1, 5, 12, 16, 39]) expect(adviceAt(classic({ deeds }).landOn(square), 'hard').move).toBe('buy');
});

test('a hint on a trade gives the chances of both sides', () => {
  const { game, state } = classic({ players: 4, deeds: { ...REST, ...RED_FOR_YELLOW } });
  const hint = (move) => monopolyAdvisor.judge(game.rules.view(state, 0), game.codec.parseAction(move).value);
  expect(hint('offer 1 give 29 get 24')).toMatch(
    /^A good deal: you go from \d+% to \d+% to win, and they go from \d+% to \d+%\.$/,
  );
  expect(hint('offer 1 give 29 get $10')).toMatch(/^A poor deal/);
});

test.each([
  ['a line', (price) => price - 333, 340],
  ['a steep curve', (price) => Math.exp(price / 20) - Math.exp(5), 110],
  ['a step', (price) => (price > -250 ? 1e-9 : -1), -240],
  ['a gain at any price', () => 1, -990],
  ['no gain', () => 0, null],
])('the lowest price is found for %s', (_name, gainAt, price) => {
  expect(lowestPrice(gainAt, -995, 2000)).toBe(price);
});
