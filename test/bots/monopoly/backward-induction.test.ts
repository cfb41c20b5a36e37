import { describe, expect, test } from 'vitest';
import { BackwardInduction } from '../../../source/bots/monopoly/quick/backward-induction.ts';
import { buildModel } from '../../../source/bots/monopoly/quick/game-model.ts';
import { ValueFunction } from '../../../source/bots/monopoly/quick/value-function.ts';
import { range, sum } from '../../../source/core/lists.ts';
import { seedState } from '../../../source/core/random.ts';
import { monopolyQuick } from '../../../source/games/monopoly/game.ts';
import { phaseOf } from '../../../source/games/monopoly/model/table.ts';
import { Monopoly } from '../../../source/games/monopoly/rules/monopoly.ts';
import { filesFor, unwrap } from '../../support/games.ts';
import { owned, quick } from '../../support/monopoly-scenes.ts';
import { adviceAt } from './support.ts';

const STREETS = [1, 3, 6, 8, 9, 11, 13, 14, 16, 18, 19, 21, 23, 24, 26, 27, 29, 31, 32, 34, 37, 39];

describe('a value function', () => {
  const ahead = ValueFunction.of(3200, (lead) => (1 + Math.sign(lead)) / 2);

  test('weighs outcomes of which at most one comes', () => {
    const value = ahead.stepBack([
      { amount: 1000, chance: 0.25 },
      { amount: -500, chance: 0.125 },
    ]);
    expect([-1200, -300, 300, 700].map((lead) => value.at(lead))).toEqual([0, 0.25, 0.875, 1]);
  });

  test('is level beyond its reach, however large an outcome is', () => {
    expect([ahead.at(-1e9), ahead.at(1e9)]).toEqual([0, 1]);
    expect(ahead.stepBack([{ amount: 1e9, chance: 0.5 }]).at(-3000)).toBe(0.5);
  });

  test('takes a gamble only at the leads where it helps', () => {
    const value = ahead.withOption(ahead.stepBack([{ amount: 1000, chance: 0.25 }], 400), 0.5);
    expect([-700, -200, 200].map((lead) => value.at(lead))).toEqual([0, 0.125, 1]);
  });
});

// Every street is fully built, so no decisions remain and simulating games gives the true win probability.
test.each([
  { name: 'behind, with the dearer streets', cash: [900, 2400], round: 8, within: 0.04 },
  { name: 'ahead, in the last round', cash: [1900, 1500], round: 10, within: 0.04 },
  // The model treats opponents' scores as independent although they pay each other, so it is less exact with several.
  { name: 'one of four', cash: [2000, 1500, 2200, 900], round: 7, within: 0.1 },
])('the chance that hard reckons with matches play: $name', ({ cash, round, within }) => {
  const ownerOf = (place) => cash.length - 1 - Math.floor((place * cash.length) / STREETS.length);
  const { state } = quick({
    players: cash.length,
    table: { round },
    seats: Object.fromEntries(cash.map((amount, seat) => [seat, { cash: amount, position: 9 * seat + 5 }])),
    deeds: Object.fromEntries(STREETS.map((square, place) => [square, { owner: ownerOf(place), houses: 4 }])),
  });
  const games = 2000;
  const wins = sum(range(games), (number) => {
    let game = new Monopoly({ ...state, random: seedState(`play on ${number}`) });
    while (game.table.ending === null) {
      const type = phaseOf(game.table).kind === 'purchase' ? 'pass' : 'roll';
      game = unwrap(monopolyQuick.rules.apply(game, game.table.turn, { type })).state;
    }
    const { winners } = monopolyQuick.rules.status(game);
    return winners.includes(0) ? 1 / winners.length : 0;
  });
  const plan = { cost: 0, payments: [], upgrade: null };
  const reckoned = new BackwardInduction(state.table, buildModel(state.table, state.table.squares[5]), plan).chanceWith(
    plan,
  );
  expect(Math.abs(reckoned - wins / games)).toBeLessThan(within);
});

describe('in a quick game, hard', () => {
  const withNewYork = (round, cash, position, files = {}) =>
    quick({ files, table: { round }, seats: { 0: { cash }, 1: { position } }, deeds: owned(0, [19]) });

  test('gambles on houses in the last round only if it is behind and an opponent is near', () => {
    expect(adviceAt(withNewYork(10, 800, 12), 'hard')).toEqual({
      move: 'build 19',
      hint: 'Build up to 4 houses on New York Avenue: 17% chance of $800 this round.',
    });
    expect(adviceAt(withNewYork(10, 800, 20), 'hard').move).toBe('roll');
    expect(adviceAt(withNewYork(10, 1700, 12), 'hard').move).toBe('roll');
  });

  test('keeps its cash until an opponent can land on the houses', () => {
    expect(adviceAt(withNewYork(3, 1300, 25), 'hard').move).toBe('roll');
    expect(adviceAt(withNewYork(3, 1300, 12), 'hard').move).toBe('build 19');
  });

  test('plans no house that adds nothing to the rent', () => {
    const squares = filesFor(monopolyQuick)['squares.txt'].text.replace('600.0,800.0', '600.0,600.0');
    expect(adviceAt(withNewYork(3, 1300, 12, { 'squares.txt': squares }), 'hard').hint).toMatch(
      /^Build up to 3 houses/,
    );
  });

  test('buys the same street when it trails that it leaves when it leads, and says so', () => {
    const offered = (cash) => quick({ table: { round: 7 }, seats: { 0: { cash }, 1: { position: 5 } } }).landOn(19);
    expect(adviceAt(offered(1000), 'hard')).toEqual({
      move: 'buy',
      hint: 'Buy: you trail, so 14% chance of $800 rent is worth $400 with houses.',
    });
    expect(adviceAt(offered(1800), 'hard')).toEqual({
      move: 'pass',
      hint: 'Pass: you lead, so 14% chance of $800 rent is not worth $400 with houses.',
    });
  });

  test('does not gamble to catch an opponent who throws money away', () => {
    const seats = { 0: { cash: 1000 }, 1: { position: 8 } };
    const offered = (deeds) => quick({ table: { round: 5 }, seats, deeds }).landOn(19);
    expect(adviceAt(offered({}), 'hard').move).toBe('buy');
    expect(adviceAt(offered(owned(1, [5, 12, 25, 28])), 'hard').move).toBe('pass');
  });

  test('buys nothing that nobody can land on any more', () => {
    const scene = quick({ options: { score: 'worth' }, table: { round: 10, turn: 1 } }).landOn(19);
    expect(adviceAt(scene, 'hard')).toEqual({
      move: 'pass',
      hint: 'Pass: nobody else can land here before the game ends.',
    });
  });
});
