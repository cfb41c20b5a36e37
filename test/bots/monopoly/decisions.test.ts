import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../../source/core/game/rivals.ts';
import { range } from '../../../source/core/lists.ts';
import { classic, owned, quick } from '../../support/monopoly-scenes.ts';
import { adviceAt } from './support.ts';

const ORANGE = [16, 18, 19];
const BOTS = { 0: { bot: true }, 1: { bot: true }, 2: { bot: true } };

describe.each(LEVELS)('%s', (level) => {
  /** Returns the bot's answer to a trade offer, reporting a counter-offer as "reject". */
  const answer = (settings, offer) =>
    adviceAt(
      classic({ players: 3, ...settings, seats: { 0: { bot: true }, ...settings.seats } }).move(offer),
      level,
    ).move.replace(/.* because .*/, 'reject');

  test('does not sell the last street of a set for twice its price', () => {
    expect(answer({ deeds: { ...owned(0, [16, 18]), ...owned(1, [19]) } }, 'trade 1 give $400 get 19')).toBe('reject');
  });

  test('does not sell a whole set for twice its price', () => {
    expect(answer({ deeds: owned(1, ORANGE) }, 'trade 1 give $1120 get 16 18 19')).toBe('reject');
  });

  test('does not swap the last street of a good set for a dearer deed', () => {
    expect(answer({ deeds: { ...owned(0, [16, 18, 39]), ...owned(1, [19]) } }, 'trade 1 give 39 get 19')).toBe(
      'reject',
    );
  });

  test('refuses a mortgaged gift whose interest it cannot pay', () => {
    const deeds = owned(0, [31, 39], { mortgaged: true });
    expect(answer({ deeds, seats: { 1: { cash: 20 } } }, 'trade 1 give 31 39')).toBe('reject');
  });

  test('takes a real gift, and a good price for a spare deed', () => {
    expect(answer({ deeds: owned(0, [39]) }, 'trade 1 give 39')).toBe('accept');
    expect(answer({ deeds: owned(1, [12]) }, 'trade 1 give $400 get 12')).toBe('accept');
  });

  test('pays a debt if it can, and goes bankrupt only if it cannot', () => {
    const owing = (deeds) => classic({ seats: { 0: { cash: 10 } }, deeds }).landOn(4);
    expect(adviceAt(owing(owned(0, [39])), level).move).toBe('mortgage 39');
    expect(adviceAt(owing(owned(0, [1])), level).move).toBe('bankrupt');
  });
});

describe.each(['normal', 'hard'])('%s', (level) => {
  const atEnd = (settings, round = 1) =>
    classic({ players: 3, seats: BOTS, table: { mayRoll: false, round }, ...settings });

  test('offers a swap that completes a set, and does not repeat it', () => {
    const deeds = { ...owned(0, [16, 18, 14]), ...owned(1, [19, 11, 13]) };
    const scene = atEnd({ deeds }, 3);
    const { move } = adviceAt(scene, level);
    expect(move).toMatch(/^trade 1 give (14 .*get 19|16 18 .*get 11 13)/);
    const { refused } = scene.move(move, 'reject').state.table;
    const dealOf = (text) => text.replace(/ \$\d+/, '');
    for (const round of range(6)) {
      const upgrade = atEnd({ deeds, table: { mayRoll: false, round: round + 2, refused } });
      expect(dealOf(adviceAt(upgrade, level).move)).not.toBe(dealOf(move));
    }
  });

  test('leaves rounds between its offers to a person who refuses them', () => {
    const deeds = { ...owned(0, [6, 8, 11, 13, 16, 18, 21, 23]), ...owned(1, [9, 14, 19, 24]) };
    const rounds = [];
    let refused = [];
    for (const round of range(20).slice(1)) {
      const scene = atEnd({
        deeds,
        seats: { 0: { bot: true, cash: 9000 } },
        table: { mayRoll: false, round, refused },
      });
      for (let { move } = adviceAt(scene, level); move.startsWith('offer'); { move } = adviceAt(scene, level)) {
        refused = scene.move(move).moveBy(1, 'reject 0').state.table.refused;
        rounds.push(round);
      }
    }
    expect(rounds).toEqual([6, 11, 16]);
  });

  test('builds on a whole set, and lifts its mortgages first', () => {
    expect(adviceAt(atEnd({ deeds: owned(0, ORANGE) }), level).move).toMatch(/^build/);
    const deeds = { ...owned(0, ORANGE), ...owned(0, [18], { mortgaged: true }) };
    expect(adviceAt(atEnd({ deeds }), level).move).toBe('unmortgage 18');
  });

  test('mortgages a spare deed to complete a set', () => {
    const scene = classic({ seats: { 0: { cash: 150 } }, deeds: owned(0, [16, 18, 5]) });
    expect(adviceAt(scene.landOn(19), level).move).toMatch(/^mortgage/);
  });

  test('opens an auction with a jump', () => {
    expect(adviceAt(classic().landOn(39).move('pass'), level).move).toBe('bid 200');
  });

  test('leaves jail while the board is open, and stays once it is built up', () => {
    const seats = { 0: { position: 10, jailed: true } };
    expect(adviceAt(classic({ seats }), level).move).toBe('pay');
    expect(adviceAt(classic({ seats, deeds: owned(1, ORANGE, { houses: 4 }) }), level).move).toBe('roll');
  });

  test('uses a card on the last turn in jail, however built up the board is', () => {
    const seats = { 0: { position: 10, jailed: true, jailRolls: 2, jailCards: ['chance'] } };
    expect(adviceAt(classic({ seats, deeds: owned(1, ORANGE, { houses: 4 }) }), level).move).toBe('card');
  });

  test('buys by the way the game is scored', () => {
    const lateOn = (score) => quick({ options: { score }, table: { round: 8 } }).landOn(19);
    expect(adviceAt(lateOn('cash'), level).move).toBe('pass');
    expect(adviceAt(lateOn('worth'), level).move).toBe('buy');
  });
});

test('easy tosses a coin for each purchase and house', () => {
  const share = (scene, move) =>
    range(400).filter((number) => adviceAt(scene, 'easy', `toss ${number}`).move === move).length / 400;
  expect(share(quick().landOn(19), 'buy')).toBeCloseTo(0.5, 1);
  expect(share(quick({ deeds: owned(0, [19]) }), 'build 19')).toBeCloseTo(0.5, 1);
});

test('a hint to roll gives the rent at risk, if there is any', () => {
  expect(adviceAt(quick(), 'hard').hint).toMatch(/^Roll\. You risk no rent\.$/);
  const deeds = owned(1, [6], { houses: 4 });
  expect(adviceAt(quick({ deeds }), 'hard').hint).toMatch(/^Roll\. You risk about \$56 in rent\.$/);
});
