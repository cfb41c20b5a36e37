import { expect, test, vi } from 'vitest';
import { range } from '../../../source/core/lists.ts';
import { Menu } from '../../../source/tui/components/controls/menu.tsx';
import { Mounted, SMALL } from '../support.tsx';

function menuOf(count, size) {
  const onSelect = vi.fn();
  const back = vi.fn();
  const items = range(count).map((place) => ({
    id: `item ${place}`,
    label: `Item ${place}.`,
    about: `About ${place}.`,
    onSelect: () => onSelect(place),
  }));
  return { screen: new Mounted(<Menu title="Menu" items={items} keys={{ back }} />, size), onSelect, back };
}

test.each([
  [[], 0],
  [['down', 'down'], 2],
  [['j', 'j', 'k'], 1],
  [['J', 'J', 'K', 'j'], 2],
  [['end', 'up'], 2],
  [['up'], 3],
  [['up', 'down'], 0],
  [['left', 'right', 'z', 'tab', '2'], 0],
])('after %j, item %i is marked, described and chosen by Enter', (keys, place) => {
  const { screen, onSelect } = menuOf(4);
  screen.press(...keys);
  expect(screen.text.match(/❯.*\S/g)).toEqual([`❯ Item ${place}.`]);
  expect(screen.text).toContain(`About ${place}.`);
  screen.press('enter');
  expect(onSelect.mock.calls).toEqual([[place]]);
});

test('a long list scrolls, and keeps its cursor and footer in view', () => {
  const { screen } = menuOf(25, SMALL);
  for (const place of range(25)) {
    expect(screen.text).toContain(`❯ Item ${place}.`);
    expect(screen.text.split('\n')[SMALL.rows - 1]).toContain('? help');
    screen.press('down');
  }
});

test('help takes the keys while it is open, and gives the selection back', () => {
  const { screen, onSelect, back } = menuOf(4);
  expect(screen.press('down', '?').text).toContain('Ctrl+L');
  expect(screen.press('down', 'enter', '?', 'escape').text).toContain('❯ Item 1.');
  expect([onSelect.mock.calls, back.mock.calls]).toEqual([[], []]);
  screen.press('escape');
  expect(back).toHaveBeenCalledOnce();
});
