import { describe, expect, test } from 'vitest';
import { monopolyAdvisor } from '../../../source/bots/monopoly/advisor.ts';
import { chancesOf } from '../../../source/bots/monopoly/evaluator/evaluator.ts';
import { lowestPrice } from '../../../source/bots/monopoly/shared/reservation-price.ts';
import { LEVELS } from '../../../source/core/game/rivals.ts';
import { classic, owned, speedy } from '../../support/monopoly-scenes.ts';
import { adviceAt, exchange, priceIn, reactionAt } from './support.ts';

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
  const answer = (scene) => reactionAt(scene, level);
  const priceAsked = (scene, question) => priceIn(exchange(scene, level, question));

  test('keeps the last red street from an opponent who offers a utility and $70', () => {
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
    const taken = /^accept 0$/;
    expect(answer(table(RED_FOR_YELLOW, { players }).move('offer 1 give 29 get 24'))).toMatch(taken);
    const other = { ...owned(1, [21, 23, 29]), ...owned(0, [26, 27, 24]) };
    expect(answer(table(other, { players }).move('offer 1 give 24 get 29'))).toMatch(taken);
  });

  describe('allows for what is about to happen', () => {
    const oranges = (own = []) => table({ ...owned(0, own), ...owned(1, [16, 18]) });

    test('a player who has landed on the last street pays as much as a move later', () => {
      const landed = priceAsked(oranges().landOn(19), 'ask 1 get 16 18');
      const bought = priceAsked(oranges().landOn(19).move('buy'), 'ask 1 get 16 18');
      expect(landed).toBeGreaterThanOrEqual(bought);
      expect(exchange(oranges().landOn(19), level, 'ask 1 get 16 18')).toMatch(/because coming-set/);
    });

    test('so does one whom the Bus or an Advance is about to take there', () => {
      const deeds = { ...REST, ...owned(1, [16, 18]) };
      const onBus = () => speedy({ players: 4, position: 14, deeds, seats: { 1: { bot: true } } }).roll(2, 3, 'bus');
      const bought = priceAsked(onBus().move('go 19', 'buy'), 'ask 1 get 16 18');
      expect(priceAsked(onBus(), 'ask 1 get 16 18')).toBeGreaterThanOrEqual(0.95 * bought);
      const advancing = speedy({ players: 4, position: 11, deeds, seats: { 1: { bot: true } } }).roll(1, 2, 'advance');
      expect(exchange(advancing, level, 'ask 1 get 16 18')).toMatch(/because coming-set/);
    });

    test('the first of two sellers asks more when the other street can be bought too', () => {
      const first = (rest) => priceAsked(table({ ...owned(0, [16]), ...owned(1, [18]), ...rest }), 'ask 1 get 18');
      expect(first(owned(2, [19]))).toBeGreaterThan(first({}) + 100);
    });

    test('a bot does not sell the rest of a set just before it buys the last street itself', () => {
      const scene = table(owned(1, [16, 18]));
      scene.roll(4, 6).move('end').landOn(19);
      const usual = priceAsked(oranges(), 'ask 1 get 16 18');
      expect(priceAsked(scene, 'ask 1 get 16 18') || Number.POSITIVE_INFINITY).toBeGreaterThan(1.5 * usual);
    });
  });

  test('does not spend on two streets in round 1 what it needs for the unsold deeds', () => {
    const scene = classic({
      players: 4,
      seats: { 1: { bot: true } },
      deeds: { ...owned(0, [6, 8]), ...owned(1, [9]) },
    });
    expect(-priceAsked(scene, 'ask 1 give 6 8')).toBeLessThan(600);
  });

  test('never pays a person for the pleasure of a swap, when only the two are left', () => {
    const scene = table({ ...owned(0, [16, 18, 1]), ...owned(1, [19, 3]) }, { players: 2 });
    const before = chancesOf(scene.state.table)[1];
    expect(priceAsked(scene, 'ask 1 give 1 get 19')).toBeGreaterThan(0);
    expect(chancesOf(scene.moveBy(0, 'accept 1').state.table)[1]).toBeGreaterThan(before);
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
