import { describe, expect, test } from 'vitest';
import { range } from '../../../source/core/lists.ts';
import { SMALLEST_SIZES } from '../../../source/terminal/output/frame.ts';
import { FullScreen } from '../../../source/tui/components/layout/full-screen.tsx';
import { KEYS } from '../../support/screen.ts';
import { unoTable } from '../../support/uno-scenes.ts';
import { BothWays } from '../../terminal/output/both-ways.tsx';
import { atTable, gameOf, PHONE, USUAL } from '../support.tsx';

const alone = { seats: [0] };
const NAMES = ['Amy', 'Bartholomew Cubb', 'Wilhelmina Smith'];
const OTHERS = ['Green 1, Green 2', 'Blue 1, Blue 2'];
const facing = (cards) => ({ phase: { kind: 'penalty', cards, challengeable: null } });

/** Each situation as the first seat's hand, the table, and the keys that lead to it. */
const SITUATIONS = {
  'in turn': ['Red 1, Red 2, Red 3', {}, []],
  'out of turn': ['Red 1, Red 2, Red 3', { turn: 1 }, []],
  'with a penalty': ['Red 1, Red 2', facing(2), []],
  'with a long penalty': ['Red 1, Red 2', facing(12), []],
  'with Uno ready': ['Red 1, Red 2', {}, ['u']],
  'with a card to keep': ['Red 1, Red 2', {}, ['0']],
  'after keeping it': ['Red 1, Red 2', {}, ['0', 'n']],
  'after a false catch': ['Red 1, Red 2', {}, ['c']],
  'while naming a colour': ['Wild, Blue 7', {}, ['enter']],
  'while choosing a hand': ['Red 7, Red 8, Red 9', {}, ['enter']],
};

/** The row of the standing buttons, and the column of each after the first. */
function placesOn({ text }) {
  const rows = text.split('\n');
  const row = rows.findLastIndex((line) => /(Draw|Keep).*Uno!.*Catch.*Scores.*Menu/i.test(line));
  return [row, ...[/Uno!/i, /Catch/, /Scores/, /Menu/].map((label) => rows[row]?.search(label))];
}

test.each([...SMALLEST_SIZES, PHONE, USUAL])('the buttons keep their places at $columns x $rows', (size) => {
  const rules = { points: '500', house: 'seven-zero', pile: 'Red 4' };
  const screens = Object.values(SITUATIONS).map(([hand, table, keys]) => {
    const scene = unoTable([hand, ...OTHERS], { ...rules, table: { names: NAMES, ...table } });
    return atTable(scene, { ...alone, size }).press(...keys);
  });
  const hit = unoTable([...OTHERS, 'Wild Draw Four, Red 1'], { ...rules, table: { turn: 2 } });
  const challenging = atTable(hit.play('Wild Draw Four', 'red'), { ...alone, size });
  const places = [...screens, challenging].map(placesOn);
  expect(places[0].slice(1)).toEqual([11, 19, 28, 37]);
  expect(places).toEqual(places.map(() => places[0]));
  expect(challenging.words).toContain('Challenge');
});

describe('without colour', () => {
  test.each(Object.keys(SITUATIONS))('only the selected button is in reverse video %s', (situation) => {
    const [hand, table, keys] = SITUATIONS[situation];
    const { app } = gameOf(unoTable([hand, ...OTHERS], { house: 'seven-zero', pile: 'Red 4', table }), [0]);
    const screen = new BothWays(<FullScreen>{app}</FullScreen>, USUAL, 'none');
    for (const key of [...keys, 'down']) screen.press(KEYS[key] ?? key);
    const rows = screen
      .paint()
      .slice(-3, -1)
      .filter(
        (row) =>
          !row
            .map(({ text }) => text)
            .join('')
            .includes('(A)'),
      );
    const reversed = rows.flat().map(({ text, style }) => (style.inverse ? text : ''));
    expect(reversed.join('')).toMatch(/^❯ +\S+( \d+)? +$/);
  });

  test('no card shows through the bar that has grown over the hand', () => {
    const scene = unoTable(['Red 6, Green 2, Green 6, Blue 1, Blue 7, Wild', 'Green 1']);
    const { text } = atTable(scene, { ...alone, size: PHONE, colors: 'none' }).press('6');
    expect(text).toMatch(/^ \(A\) Your turn\. Name the colour\. *$/m);
  });
});

describe('an arrow', () => {
  const cursorOn = ({ words }) => /❯ (\S+)/.exec(words.slice(words.lastIndexOf('❯')))[1];
  const walk = (screen, ...keys) => keys.map((key) => cursorOn(screen.press(key)));

  test('stops at each edge of the cards and the buttons, and reaches Draw from any card in one step', () => {
    const screen = atTable(unoTable(['Red 1, Red 2, Red 3', 'Green 1']), alone);
    expect(walk(screen, 'left', 'up', 'right', 'right', 'right')).toEqual(['1', '1', '2', '3', '3']);
    expect(walk(screen, 'down', 'down', 'left')).toEqual(['Draw', 'Draw', 'Draw']);
    expect(walk(screen, 'right', 'right', 'right', 'right')).toEqual(['Uno!', 'Catch', 'Menu', 'Menu']);
    expect(walk(screen, 'up')).toEqual(['1']);
  });

  test('moves between rows of cards in line', () => {
    const reds = range(18).map((place) => `Red ${1 + Math.floor(place / 2)}`);
    const screen = atTable(unoTable([reds.join(), 'Green 1'], { top: 'Red 0' }), alone);
    expect(screen.press('right', 'right', 'down').words).toContain('Play Red 6.');
    expect(screen.press('up').words).toContain('Play Red 2.');
  });

  test("stops at the ends of a wild's colours, and goes down to the buttons below them", () => {
    const screen = atTable(unoTable(['Blue 1, Blue 2, Wild', 'Green 1']), alone).press('enter');
    expect(walk(screen, 'up', 'right', 'right', 'down', 'up')).toEqual(['Blue', 'Cancel', 'Cancel', 'Menu', 'Blue']);
    expect(walk(screen, 'left', 'left', 'left', 'left')).toEqual(['Green', 'Yellow', 'Red', 'Red']);
  });

  test('crosses the rows of players whose hand can be taken', () => {
    const hands = ['Red 7, Red 8, Red 9', ...range(9).map((place) => `Blue ${place + 1}`)];
    const screen = atTable(unoTable(hands, { house: 'seven-zero' }), { ...alone, size: SMALLEST_SIZES[0] });
    expect(walk(screen, 'enter', 'left', 'down', 'right', 'up')).toEqual(['John:', 'John:', 'Sam:', 'Tess:', 'Mia:']);
  });
});
