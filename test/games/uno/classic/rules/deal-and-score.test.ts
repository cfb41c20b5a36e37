import { describe, expect, test } from 'vitest';
import { range } from '../../../../../source/core/lists.ts';
import { unoClassic } from '../../../../../source/games/uno/classic/game.ts';
import { DECKS } from '../../../../../source/games/uno/classic/model/deck.ts';
import { starterFor } from '../../../../support/games.ts';
import { UnoScene, unoTable } from '../../../../support/uno-scenes.ts';

function openingWith(value, players) {
  const start = starterFor(unoClassic, { players });
  const seed = range(500).find((number) => start(String(number)).state.table.discards.peek().value === value);
  return new UnoScene(unoClassic, start(String(seed)).state);
}

test('the deck has the 108 cards', () => {
  const twice = [...'123456789', 'skip', 'reverse', 'draw2'];
  const colored = ['red', 'blue', 'yellow', 'green'].flatMap((color) =>
    ['0', ...twice, ...twice].map((value) => `${color} ${value}`),
  );
  const wilds = range(4).flatMap(() => ['null wild', 'null wild4']);
  expect(DECKS.classic.light.map(({ color, value }) => `${color} ${value}`).sort()).toEqual(
    [...colored, ...wilds].sort(),
  );
});

describe('the first card', () => {
  test.each([
    ['5', 3, 0, 1, [7, 7, 7]],
    ['5', 10, 0, 1, Array(10).fill(7)],
    ['skip', 3, 1, 1, [7, 7, 7]],
    ['draw2', 3, 1, 1, [9, 7, 7]],
    ['reverse', 3, 2, -1, [7, 7, 7]],
    ['reverse', 2, 1, -1, [7, 7]],
    ['wild', 3, 0, 1, [7, 7, 7]],
  ])('%s among %i lets seat %i start', (value, players, toAct, direction, handSizes) => {
    const scene = openingWith(value, players);
    expect([scene.toAct, scene.shown.direction, scene.handSizes]).toEqual([toAct, direction, handSizes]);
    expect(scene.shown.discardPile).toBe(1);
  });

  test('a Wild lets the first player name the colour, and then play', () => {
    const scene = openingWith('wild', 3);
    expect(scene.choices).toEqual(['color red', 'color yellow', 'color green', 'color blue']);
    scene.move('color green');
    expect([scene.toAct, scene.shown.color, scene.refusal('draw')]).toEqual([0, 'green', null]);
  });

  test('every value but Wild Draw Four can be the first', () => {
    const start = starterFor(unoClassic, { players: 2 });
    const values = new Set(range(400).map((seed) => start(String(seed)).state.table.discards.peek().value));
    expect([values.size, values.has('wild4')]).toEqual([14, false]);
  });
});

describe('the last card', () => {
  const others = ['Blue 9, Blue Skip', 'Green 0, Green Reverse, Wild'];
  const pile = 'Yellow 1, Yellow 2, Yellow 3, Yellow 4';

  test.each([
    ['Red 1', '', 2, 99],
    ['Red Skip', '', 2, 99],
    ['Wild', 'blue', 2, 99],
    ['Red Draw Two', '', 4, 102],
    ['Wild Draw Four', 'blue', 6, 109],
  ])('%s wins, and scores the other hands after any draw', (card, color, nextHolds, score) => {
    const scene = unoTable([card, ...others], { pile }).play(card, color);
    expect(scene.status).toMatchObject({ toAct: null, winners: [0] });
    expect(scene.handSizes).toEqual([0, nextHolds, 3]);
    expect(scene.shown.players.map((player) => player.score)).toEqual([score, 0, 0]);
  });

  test('must match like any other', () => {
    const scene = unoTable(['Blue 1', ...others]);
    expect([scene.choices, scene.refusal('play 1')]).toEqual([['draw'], 'Blue 1 is neither Red nor a 5']);
  });

  test('a winner who scores nothing still leads the standings', () => {
    const scene = unoTable(['Blue 0', 'Red 1'], { table: { turn: 1 } }).play('Red 1');
    expect(unoClassic.rules.standings(scene.view).map(({ seat }) => seat)).toEqual([1, 0]);
  });
});

describe('a game for points', () => {
  test('ends when the total is reached', () => {
    const scene = unoTable(['Red 1', 'Wild'], { points: '50' }).play('Red 1');
    expect(scene.status.winners).toEqual([0]);
    expect(unoClassic.text.progress(scene.view)).toBe('hand 1, to 50 points');
  });

  test.each([
    [0, 0],
    [1, 1],
    [2, 2],
    [3, 0],
  ])('after %i earlier hands, the next is dealt by seat %i', (earlier, dealer) => {
    const sheet = range(earlier).map(() => ({ winner: 0, points: 10 }));
    const scene = unoTable(['Red 1', 'Wild', 'Blue 2'], { points: '500', table: { sheet, direction: -1 } }).play(
      'Red 1',
    );
    expect(scene.eventsOf('dealt')).toMatchObject([{ seat: dealer, hand: earlier + 2 }]);
    expect(scene.shown.players[0].score).toBe(52 + 10 * earlier);
    expect(Math.min(...scene.handSizes)).toBe(7);
    expect(unoClassic.text.progress(scene.view)).toBe(`hand ${earlier + 2}, to 500 points`);
  });
});
