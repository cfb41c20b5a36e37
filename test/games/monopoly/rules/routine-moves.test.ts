import { describe, expect, test } from 'vitest';
import { routineMove } from '../../../../source/games/monopoly/rules/routine-moves.ts';
import { classic, owned } from '../../../support/monopoly-scenes.ts';

const ROLLED = [{ type: 'rolled', seat: 0, dice: [1, 2] }];
const paid = (reason, square) => [{ type: 'paid', from: 0, to: null, reason, square }];
const side = (...deeds) => ({ cash: 0, deeds, cards: 0 });
const traded = (from, give, get) => [{ type: 'accepted', offer: { from, to: 1 - from, give, get } }];

describe('at the end of a turn', () => {
  const ending = (cash = 1500) => classic({ deeds: owned(0, [1, 3, 39]), seats: { 0: { cash } } }).landOn(10).view;

  test.each([
    ['the player could have built before the roll', [paid('purchase', 3), ROLLED]],
    ['the deed that was bought completes no set', [ROLLED, paid('purchase', 39)]],
    ['the set was traded away, not gained', [ROLLED, traded(0, side(3), side())]],
  ])('it is ended if %s', (_what, log) => {
    expect(routineMove(ending(), log, true)).toEqual({ type: 'end' });
  });

  test.each([
    ['a purchase has completed a set', [ROLLED, paid('purchase', 3)]],
    ['the player could build more on it', [ROLLED, paid('purchase', 3), paid('house', 1)]],
    ['an offer of their own has', [ROLLED, traded(0, side(), side(3))]],
    ["another's offer has", [ROLLED, traded(1, side(3), side())]],
    ['a second try starts there', [ROLLED, [{ type: 'reshuffled' }]]],
  ])('it waits if %s', (_what, log) => {
    expect(routineMove(ending(), log, true)).toBeNull();
  });

  test('it does not wait for a house that cannot be paid for', () => {
    expect(routineMove(ending(49), [ROLLED, paid('purchase', 3)], true)).toEqual({ type: 'end' });
  });

  test('it is left to a player who ends their own turns, and to nobody else', () => {
    const view = ending();
    const moves = [routineMove(view, [], false), ...[1, null].map((seat) => routineMove({ ...view, seat }, [], true))];
    expect(moves).toEqual([null, null, null]);
  });
});

test.each([
  [100, {}, { type: 'pass' }],
  [101, {}, null],
  [70, owned(1, [1]), { type: 'pass' }],
  [71, owned(1, [1]), null],
])('against a bid of $100, a bidder with $%i and the deeds %j has the routine move %j', (cash, deeds, move) => {
  const { view } = classic({ seats: { 1: { cash } }, deeds })
    .landOn(39)
    .move('pass')
    .move('bid 100');
  expect(routineMove(view, [], false)).toEqual(move);
});

test('a roll and a purchase are never routine', () => {
  const views = [classic().view, classic({ seats: { 0: { cash: 0 } } }).landOn(39).view];
  expect(views.map((view) => routineMove(view, [], true))).toEqual([null, null]);
});
