import { expect, onTestFinished, test } from 'vitest';
import { fitNetwork } from '../../../scripts/fit/monopoly-training.ts';
import { chancesOf, Evaluator } from '../../../source/bots/monopoly/evaluator/evaluator.ts';
import { NETWORKS } from '../../../source/bots/monopoly/evaluator/network.ts';
import { range, sum } from '../../../source/core/lists.ts';
import { monopolyClassic } from '../../../source/games/monopoly/game.ts';
import { classic, owned } from '../../support/monopoly-scenes.ts';
import { calibrationOf } from './calibration.ts';
import { botGame, customBoard } from './support.ts';

const ORANGE = [16, 18, 19];
const chanceOfAmy = (settings) => chancesOf(classic({ players: 3, ...settings }).state.table)[0];
const cash = (amount) => ({ 0: { cash: amount } });

test.each([
  ['the standard board', {}],
  ['a board where all is free', { files: customBoard(16, 0), options: { rounds: '15' } }],
  ['huge amounts', { files: customBoard(60, 1000), options: { cash: '1000000', rounds: '15' } }],
  ['no cash', { options: { cash: '0', rounds: '15' } }],
])('on %s, the chances add up to 1 after every move, and those who are out have none', (_name, settings) => {
  for (const { state } of botGame(monopolyClassic, ['hard', 'normal', 'easy'], 'chances', settings)) {
    const chances = chancesOf(state.table);
    expect(sum(chances, (chance) => chance)).toBeCloseTo(1, 9);
    expect(
      chances.filter((chance, seat) => !(chance >= 0) || (chance > 0 && state.table.players[seat].bankrupt)),
    ).toEqual([]);
  }
});

test.each([2, 4, 6, 8])('a game of %i starts about even', (players) => {
  for (const chance of chancesOf(classic({ players }).state.table)) expect(chance).toBeCloseTo(1 / players, 1);
});

test('cash, a deed, a part of a set, a set and the cash to build on it each raise the chance', () => {
  const rising = [
    chanceOfAmy({ seats: cash(500) }),
    chanceOfAmy({}),
    chanceOfAmy({ deeds: owned(0, [16]) }),
    chanceOfAmy({ deeds: owned(0, [16, 18]) }),
    chanceOfAmy({ deeds: owned(0, ORANGE) }),
  ];
  expect(rising).toEqual(rising.toSorted((a, b) => a - b));
  expect(chanceOfAmy({ deeds: owned(0, ORANGE), seats: cash(0) })).toBeLessThan(rising.at(-1) - 0.25);
});

test('no debt, however deep, raises the chance', () => {
  const evaluator = new Evaluator(classic({ players: 3, seats: cash(300), deeds: owned(0, ORANGE) }).state.table);
  const paying = (amount) => evaluator.chances({ from: 0, to: 1, amount })[0];
  for (const amount of [700, 1500, 10_000]) expect(paying(amount)).toBeLessThan(paying(300));
});

test('a set is worth much with rounds to go, and worth decides in the last', () => {
  const poorWithSet = (round) =>
    chanceOfAmy({ deeds: owned(0, ORANGE), seats: cash(800), options: { rounds: '60' }, table: { round } });
  expect(poorWithSet(10)).toBeGreaterThan(0.5);
  expect(poorWithSet(60)).toBeLessThan(0.25);
});

test('the same board in another currency has the same chances', () => {
  const chancesAt = (scale) => {
    const files = { ...customBoard(20, scale), 'edition.txt': `salary,${200 * scale}\ncash,${1500 * scale}` };
    return chancesOf(classic({ files, deeds: { ...owned(0, [1, 4, 6]), ...owned(1, [8, 10]) } }).state.table);
  };
  expect(chancesAt(100)[0]).toBeCloseTo(chancesAt(1)[0], 2);
});

test('a debt that cannot be paid counts as the bankruptcy that must follow', () => {
  const scene = classic({
    players: 3,
    seats: cash(100),
    deeds: { ...owned(0, [5]), ...owned(1, [37, 39], { houses: 4 }) },
  });
  const owing = chancesOf(scene.landOn(39).state.table);
  expect(owing[0]).toBe(0);
  expect(owing).toEqual(chancesOf(scene.move('bankrupt').state.table));
});

test.each([
  [4, {}],
  [3, { rounds: '25' }],
  [4, { 'house-rules': 'speed-die,short-game' }],
])('with %i players and %o, it is near the truth, and better than share of worth', (players, options) => {
  const seeds = range(300).map((number) => `test-${number}`);
  const { worstGap, brier, brierOfWorth } = calibrationOf(Array(players).fill('normal'), options, seeds, 150);
  // A sample of 300 games reveals only large calibration errors. The benchmark plays enough games to find small ones.
  expect(worstGap).toBeLessThan(0.1);
  expect(brier).toBeLessThan(brierOfWorth);
});

test.each(['main', 'correction'])('the weights follow from the seed of their fitting: %s', (name) => {
  const network = NETWORKS[name];
  const shipped = { ...network };
  onTestFinished(() => void Object.assign(network, shipped));
  const fit = (seed) => {
    Array.from(fitNetwork(name, 3, seed));
    return [...network.direct];
  };
  const first = fit('one');
  expect(fit('two')).not.toEqual(first);
  expect(fit('one')).toEqual(first);
  expect([first.length, network.hidden.length]).toEqual([shipped.direct.length, shipped.hidden.length]);
});
