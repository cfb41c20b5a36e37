import { expect, test } from 'vitest';
import { Card, withCard } from '../../../source/games/uno/card.ts';

test.each([
  ['red', '4', 'Red 4', false],
  ['blue', 'R', 'Blue Remove', false],
  ['red', 'B', 'Red Bottom', false],
  ['yellow', 'W', 'Yellow Wild', true],
  ['green', 'draw2', 'Green Draw Two', false],
  [null, 'wild', 'Wild', true],
  [null, 'wild4', 'Wild Draw Four', true],
])('%s %s is called %s', (color, value, name, isWild) => {
  const card = new Card(color, value);
  expect([card.name, card.isWild, card.matches('blue', '9')]).toEqual([name, isWild, isWild || color === 'blue']);
  expect(JSON.stringify(card)).toBe(JSON.stringify({ color, value }));
});

test('a hand is kept sorted by colour and then value, wilds last', () => {
  const cards = [new Card(null, 'wild'), new Card('blue', '1'), new Card('red', 'skip'), new Card('red', '9')];
  expect(cards.reduce(withCard, []).map(({ name }) => name)).toEqual(['Red 9', 'Red Skip', 'Blue 1', 'Wild']);
});
