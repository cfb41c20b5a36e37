import { describe, expect, test } from 'vitest';
import { range, sum } from '../../../../source/core/lists.ts';
import { monopolyClassic } from '../../../../source/games/monopoly/game.ts';
import { deedsOf, maxPayment, worthOf } from '../../../../source/games/monopoly/model/holdings.ts';
import { deedsAmong } from '../../../../source/games/monopoly/squares/buyable-square.ts';
import { starterFor, unwrap } from '../../../support/games.ts';
import { ring } from '../../../support/monopoly-boards.ts';
import { classic, owned } from '../../../support/monopoly-scenes.ts';
import { throughJson } from '../../../support/test-game.ts';

const options = { 'house-rules': 'short-game' };
const UNDEALT = owned(
  null,
  deedsAmong(classic().state.table.squares).map(({ index }) => index),
);
const short = ({ deeds, ...settings } = {}) => classic({ options, ...settings, deeds: { ...UNDEALT, ...deeds } });

describe('the deal', () => {
  const handsOf = (settings, games = 30) => {
    const start = starterFor(monopolyClassic, { options, ...settings });
    return range(games).map((seed) => {
      const { table } = start(String(seed)).state;
      return table.players.map((_player, seat) => deedsOf(table, seat));
    });
  };
  const setsIn = (hand) => new Set(hand.map(({ set }) => set[0])).size;
  const boardOf = (colors) => {
    const streets = colors.map((color, place) => [place + 2, `2,Lane ${place},${color},100,8,40,120,300,450`]);
    return { 'squares.txt': ring(16, { 1: '1,Jail', ...Object.fromEntries(streets) }) };
  };

  test.each([
    ['two players', { players: 2 }],
    ['eight players', { players: 8 }],
    ['dealt-deeds too', { options: { 'house-rules': 'short-game,dealt-deeds' } }],
    ['a board that only just allows it', { files: boardOf('Red Red Red Red Blue Blue Pink Pink'.split(' ')) }],
  ])('gives everyone three deeds of different sets: %s', (_name, settings) => {
    for (const hand of handsOf(settings).flat()) expect([hand.length, setsIn(hand)]).toEqual([3, 3]);
  });

  test('gives two of a set only if it must, and fewer deeds if the board has too few', () => {
    const files = boardOf('Red Red Red Red Blue Blue Blue'.split(' '));
    for (const hand of handsOf({ files }).flat()) expect([hand.length, setsIn(hand)]).toEqual([3, 2]);
    expect(handsOf({ files, players: 3 })[0].map(({ length }) => length)).toEqual([2, 2, 2]);
  });

  test('costs nothing, and favours no seat with railroads', () => {
    expect(classic({ options }).cash).toEqual([1500, 1500]);
    const games = handsOf({ players: 4 }, 1000);
    const counts = range(4).map((seat) => sum(games, (hands) => Number(hands[seat].some(({ set }) => set[0] === 5))));
    expect(Math.max(...counts) - Math.min(...counts)).toBeLessThan(60);
  });
});

describe('a hotel', () => {
  const withHotel = () => short({ deeds: owned(0, [37, 39], { houses: 3 }) }).move('build 39');

  test('follows the third house, at its usual rent, and returns three houses', () => {
    const scene = withHotel();
    expect(scene.log).toEqual(['Amy built a hotel on Boardwalk for $200 and has $1,300.']);
    expect(scene.shown).toMatchObject({ bank: { houses: 29, hotels: 11 } });
    expect(scene.each('houses', [37, 39])).toEqual([3, 5]);
    expect(scene.state.table.squares[39].rent(scene.state.table)).toBe(2000);
    expect(scene.refusal('build 39')).toBe('Boardwalk is fully built');
    expect(scene.refusal('sell 37')).toMatch(/^sell evenly/);
  });

  test('counts and sells as four buildings', () => {
    const scene = withHotel();
    expect([worthOf(scene.state.table, 0), maxPayment(scene.state.table, 0)]).toEqual([
      1300 + 750 + 1400,
      1300 + 375 + 700,
    ]);
    expect([scene.move('sell 39').each('houses', [39]), scene.cash[0]]).toEqual([[3], 1400]);
  });

  test.each([
    [3, [5, 3], 100],
    [2, [1, 1], 600],
  ])('is broken up with %i houses in the bank', (left, houses, refund) => {
    const deeds = {
      ...owned(1, [6, 8, 9, 11, 13, 14, 16, 18, 19], { houses: 3 }),
      ...owned(0, [37, 39], { houses: 5 }),
    };
    const scene = short({
      deeds: { ...deeds, ...owned(1, [1], { houses: 4 - left }), ...owned(1, [3], { houses: 1 }) },
    });
    expect([scene.move('sell 39').each('houses', [37, 39]), scene.cash[0] - 1500]).toEqual([houses, refund]);
  });

  test('survives a save, in which a fourth house is damage', () => {
    const stored = throughJson(withHotel().state);
    expect(worthOf(unwrap(monopolyClassic.codec.restore(stored)).table, 0)).toBe(3450);
    stored.table.squares[37].holding.houses = 4;
    expect(monopolyClassic.codec.restore(stored).ok).toBe(false);
  });
});

test('jail lasts one turn: a failed roll pays the fine and moves', () => {
  const scene = () => short({ seats: { 0: { position: 10, jailed: true } } });
  expect(scene().roll(4, 6).player(0)).toMatchObject({ position: 20, jailed: false, cash: 1450 });
  expect(scene().roll(5, 5).player(0)).toMatchObject({ position: 20, jailed: false, cash: 1500 });
});

describe('the end', () => {
  const ruined = (cash) =>
    short({
      players: 3,
      seats: { 0: { cash: 0 }, 1: { cash: 0 }, 2: { cash } },
      deeds: { ...owned(0, [5], { mortgaged: true }), ...owned(1, [39]) },
    }).landOn(39);

  test.each([
    [499, 1],
    [501, 2],
  ])('comes with the first bankruptcy, and goes by worth with what the creditor inherits', (cash, winner) => {
    const scene = ruined(cash).move('bankrupt');
    expect(scene.status).toMatchObject({ toAct: null, winners: [winner] });
    expect(scene.cash).toEqual([0, 0, cash]);
    expect(scene.log.at(-1)).toMatch(/^That ends the short game\. \w+ wins with a worth of \$50[01]\.$/);
  });

  test('comes with a resignation too, and no auction follows', () => {
    const scene = short({ players: 3, deeds: { ...owned(0, [39]), ...owned(2, [1]) } }).move('resign');
    expect([scene.status.winners, scene.eventsOf('auction')]).toEqual([[2], []]);
  });

  test("does not spare another player's open debt", () => {
    const deeds = { ...owned(0, [5]), ...owned(1, [39]) };
    const scene = short({ players: 3, seats: { 0: { cash: 0 } }, deeds })
      .landOn(39)
      .moveBy(2, 'resign');
    expect(scene.eventsOf('ended')[0].scores).toEqual([150, 1950, 0]);
  });

  test('can still come from a limit on rounds', () => {
    const scene = short({ options: { ...options, rounds: '1' } });
    expect(scene.landOn(20).move('end').landOn(20).move('end').status.toAct).toBeNull();
  });
});

test('the manual tells the rules that are in play', () => {
  const manualOf = (rules) => monopolyClassic.text.manual(classic({ options: { 'house-rules': rules } }).view).join();
  expect(manualOf('')).not.toMatch(/speed die|short game|three houses/);
  expect(manualOf('short-game')).toMatch(/first bankruptcy.*three houses.*After one failure/);
  expect(manualOf('speed-die')).toMatch(/speed die.*Bus.*Advance/);
});
