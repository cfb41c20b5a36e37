import { expect, test } from 'vitest';
import { DECK } from '../../../source/games/uno/stack/rules.ts';
import { SMALLEST_SIZES } from '../../../source/terminal/output/frame.ts';
import { matchOf } from '../../support/matches.ts';
import { manyOf, stackTable } from '../../support/uno-scenes.ts';
import { animated, atTable, PANE, PHONE, SMALL, USUAL } from '../support.tsx';
import { playing } from './support.tsx';

const STACK = 'Yellow 5, Blue 2, Blue 4';

/** The colour of the card whose frame is heavy in the upper half of a screen without colour. */
const uncovered = ({ text }) => /┃(\w+)/.exec(text.split('new top')[0])?.[1];

test.each([
  ['Blue Remove', 'takes Blue 4 off and uncovers Blue 2.', 'Blue'],
  ['Blue Bottom', 'down to Yellow 5.', 'Yellow'],
])('%s shows the card that it would uncover', (name, preview, color) => {
  const screen = atTable(stackTable(name, STACK), { colors: 'none' });
  expect(screen.words).toContain(preview);
  expect(uncovered(screen)).toBe(color);
  expect(screen.press('down').words).not.toContain('new top');
});

test('a card that does not match is an invalid move, with its reason, and 0 draws', () => {
  const screen = atTable(stackTable('Red 1', STACK));
  expect(screen.press('1').words).toMatch(/Invalid move: .*Red 1/);
  expect(screen.press('0').words).not.toContain('Invalid move');
  expect(screen.moves()).toEqual(['draw']);
});

test.each([USUAL, SMALL, PHONE, PANE])('a hand of 100 on a stack of 200 is usable at $columns x $rows', (size) => {
  const screen = atTable(stackTable(manyOf(100), `${manyOf(197)}, ${STACK}`), { size });
  for (const text of ['100 cards', 'Stack of 200', 'Draw a card', '? help']) expect(screen.words).toContain(text);
  // Each row is walked to its end and back, before the step down to the next.
  const seen = [screen.press('home').words];
  const walk = (arrow) => {
    while (screen.press(arrow).words !== seen.at(-1)) seen.push(screen.words);
  };
  while (!seen.at(-1).includes('❯ Draw')) {
    walk('right');
    walk('left');
    seen.push(screen.press('down').words);
  }
  expect(seen.filter((words) => words.split('❯').length !== 2)).toEqual([]);
  for (const { name } of DECK.filter(({ value }) => /[\dW]/.test(value)))
    expect(seen.join()).toMatch(new RegExp(`${name} (goes|matches)`));
  expect(screen.press('end', 'enter').words).toContain('99 cards');
});

test('a played card flies to the stack, and a Remove carries the top card off', () => {
  const scene = () => stackTable('Red 1, Blue Remove', STACK);
  const still = atTable(scene()).press('enter').words;
  const seen = animated(scene()).press('enter').rest();
  expect(seen[0]).toContain('Stack of 3');
  expect(new Set(seen).size).toBeGreaterThan(6);
  expect(seen.at(-1)).toBe(still);
});

test.each([...SMALLEST_SIZES, PHONE])(
  'at $columns x $rows the table shows its goal, and a daily deal its par',
  (size) => {
    const plain = playing(matchOf('uno-stack'), size);
    const daily = playing(matchOf('uno-stack', { seed: 'daily-2026-12-26', daily: '2026-12-26' }), size).press('0');
    for (const { words } of [plain, daily]) expect(words).toContain('Empty your hand in as few draws as you can.');
    expect(plain.words).not.toMatch(/Seed|Par/);
    expect(daily.words).toMatch(/Drawn.*Par.*at par/);
    expect(daily.press('0').words).toMatch(/Drawn.*Par.*1 over/);
  },
);
