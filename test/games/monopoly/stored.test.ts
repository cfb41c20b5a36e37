import { expect, test } from 'vitest';
import { monopolyClassic } from '../../../source/games/monopoly/game.ts';
import { classic } from '../../support/monopoly-scenes.ts';
import { throughJson } from '../../support/test-game.ts';

const debt = { kind: 'pay', from: 0, to: 1, amount: 9000, reason: 'rent', square: 39 };
const deal = { cash: 1, deeds: [], cards: 0 };

test.each([
  ['a sound debt', { agenda: [debt] }, true],
  ['a turn of no seat', { turn: 2 }, false],
  ['a debt to no seat', { agenda: [{ ...debt, to: 2 }] }, false],
  ['rent for a square with no deed', { agenda: [{ ...debt, square: 0 }] }, false],
  ['a debt that nobody owes', { agenda: [{ ...debt, from: null }] }, false],
  ['a wait for something that needs no decision', { agenda: [{ kind: 'jail', seat: 0 }] }, false],
  ['a purchase of a square with no deed', { agenda: [{ kind: 'purchase', seat: 0, square: 0 }] }, false],
  [
    'an auction without bidders',
    { agenda: [{ kind: 'auction', square: 1, bid: 0, leader: null, bidders: [] }] },
    false,
  ],
  ['a refused offer from no seat', { refused: [{ from: 2, to: 0, give: deal, get: deal }] }, false],
])('a save opens only if it holds together: %s', (_name, fields, opens) => {
  const stored = throughJson(classic().state);
  expect(monopolyClassic.codec.restore({ ...stored, table: { ...stored.table, ...fields } }).ok).toBe(opens);
});
