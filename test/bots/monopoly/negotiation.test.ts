import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../../source/core/game/rivals.ts';
import { classic, owned } from '../../support/monopoly-scenes.ts';
import { adviceAt, exchange, priceIn, reactionAt } from './support.ts';

const ORANGES = { ...owned(0, [16, 18]), ...owned(1, [19, 12]) };

describe.each(LEVELS)('%s, to a person,', (level) => {
  const table = (settings = {}) =>
    classic({ players: 3, deeds: ORANGES, ...settings, seats: { 1: { bot: true }, ...settings.seats } });
  const reaction = (scene, seat) => reactionAt(scene, level, seat);
  const answer = (offer, settings) => reaction(table(settings).move(offer));

  test('says why not, and counters with a price that it then takes', () => {
    const scene = table();
    const counter = exchange(scene, level, 'offer 1 give $200 get 19');
    expect(counter).toMatch(/^offer 0 give 19 get \$\d+ because rival-set$/);
    expect(exchange(scene, level, `offer 1 give $${priceIn(counter)} get 19`)).toBe('accept 0');
  });

  test('gives its reason in a sentence of the log', () => {
    const scene = table().move('offer 1 give $200 get 19');
    expect(scene.moveBy(1, reaction(scene)).log.at(-2)).toBe(
      'John rejected Amy\'s offer. "Not for that: it would give you the Orange set."',
    );
  });

  test('names a price that the person cannot pay, and makes no offer', () => {
    const scene = table({ seats: { 0: { cash: 300 } } }).move('ask 1 get 19');
    expect(scene.moveBy(1, reaction(scene)).log.at(-1)).toMatch(/It would take \$\d+, which you do not have/);
  });

  test('says what it would pay, when asked, and does not just take the deed', () => {
    expect(answer('ask 1 give 16 18')).toMatch(/^offer 0 give \$\d+ get 16 18 /);
  });

  test.each([
    [{ ...owned(1, [16, 18]) }, 'get 16', 'own-set'],
    [{ ...owned(0, [16]), ...owned(1, [18]) }, 'get 18', 'near-set'],
    [owned(1, [12]), 'get 12', 'value'],
    [{}, 'get $5', 'value'],
  ])('has the reason that fits: %#', (deeds, terms, reason) => {
    expect(answer(`offer 1 give $1 ${terms}`, { deeds })).toMatch(new RegExp(`because ${reason}$`));
  });

  test('answers a trade that the game waits on in the same way', () => {
    expect(adviceAt(table().move('trade 1 give $200 get 19'), level, 'reaction').move).toBe(
      answer('offer 1 give $200 get 19'),
    );
  });

  test('waits for the end of an auction', () => {
    expect(reaction(table().move('offer 1 give $50').landOn(39).move('pass'))).toBeNull();
  });

  test('turns down a gift from a player who has since run into debt', () => {
    expect(
      reaction(
        table({ seats: { 0: { cash: 0 } } })
          .move('offer 1 give 16')
          .landOn(4),
      ),
    ).toBe('reject 0 because debt');
  });

  test("does not counter another bot's counter, though both play for people", () => {
    const scene = classic({ deeds: ORANGES }).moveBy(1, 'offer 0 give 12 get $1400 because value');
    expect(reaction(scene, 0)).toBe('reject 1');
  });
});

test.each(['normal', 'hard'])(
  '%s lets its offer to a person stand, and keeps the cash that it has offered',
  (level) => {
    const deeds = { ...ORANGES, ...owned(0, [1, 3], { houses: 3 }), ...owned(0, [24]), ...owned(1, [21, 23]) };
    const scene = classic({
      players: 3,
      deeds,
      seats: { 0: { bot: true, cash: 2000 } },
      table: { mayRoll: false, round: 6 },
    });
    const moves = [];
    while (scene.toAct === 0) {
      moves.push(adviceAt(scene, level).move);
      scene.move(moves.at(-1));
    }
    expect(moves.filter((move) => /^(offer|trade)/.test(move))).toEqual([expect.stringMatching(/^offer 1 /)]);
    expect([moves.some((move) => move.startsWith('build')), scene.shown.offers.length]).toEqual([true, 1]);
  },
);

test('a hint on a hopeless debt says how much is missing, and whether a trade could help', () => {
  const hint = (deeds) => adviceAt(classic({ seats: { 0: { cash: 10 } }, deeds }).landOn(4), 'hard').hint;
  expect(hint(owned(0, [1]))).toBe('You would still be $160 short: trade for that much, or go bankrupt.');
  expect(hint({})).toBe('Go bankrupt: you are $190 short, and have no deed to trade.');
});
