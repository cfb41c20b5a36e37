import { expect, test } from 'vitest';
import { planRaisingCash } from '../../../source/bots/monopoly/classic/raising-cash.ts';
import { formatMonopolyAction } from '../../../source/games/monopoly/model/actions.ts';
import { raisableCash } from '../../../source/games/monopoly/model/holdings.ts';
import { classic, owned } from '../../support/monopoly-scenes.ts';

const ORANGE = [16, 18, 19];
const broke = (deeds, cash = 0) => classic({ seats: { 0: { cash } }, deeds });
const planOf = (scene, amount, seat = 0) => planRaisingCash(scene.state.table, seat, amount).map(formatMonopolyAction);

test('nothing is raised when the cash is there', () => {
  expect(planOf(broke(owned(0, [1]), 100), 100)).toEqual([]);
});

test('a small debt takes a small deed', () => {
  expect(planOf(broke(owned(0, [1, 39])), 20)).toEqual(['mortgage 1']);
});

test('a mortgage that a later one makes needless is dropped', () => {
  expect(planOf(broke(owned(0, [1, 39])), 200)).toEqual(['mortgage 39']);
});

test('spare deeds go before houses', () => {
  const scene = broke({ ...owned(0, ORANGE, { houses: 3 }), ...owned(0, [5]) });
  expect(planOf(scene, 100)).toEqual(['mortgage 5']);
  expect(planOf(scene, 150)).toEqual(['mortgage 5', expect.stringMatching(/^sell/)]);
});

test('a plan can be made for a seat that is not to act', () => {
  expect(planOf(classic({ deeds: owned(1, [5]) }), 1600, 1)).toEqual(['mortgage 5']);
});

const shortage = { ...owned(1, [21, 23, 24, 26, 27, 29], { houses: 4 }), ...owned(1, [37, 39], { houses: 3 }) };

test.each([
  ['with houses in the bank', {}],
  ['in a shortage', shortage],
])('every plan is legal and raises enough, or all that there is, %s', (_name, others) => {
  const deeds = { ...owned(0, ORANGE, { houses: 5 }), ...owned(0, [1, 5, 12]), ...others };
  for (const amount of [1, 75, 330, 600, 1000, 1200, 9999]) {
    const scene = broke(deeds);
    const max = raisableCash(scene.state.table, 0);
    for (const move of planOf(scene, amount)) scene.move(move);
    expect(scene.cash[0]).toBeGreaterThanOrEqual(Math.min(amount, max));
  }
});
