import { render } from 'ink-testing-library';
import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../../../source/core/lists.ts';
import { Menu } from '../../../../source/tui/components/controls/menu.tsx';
import { Wired } from '../../../terminal/support.ts';
import { Mounted, SMALL } from '../../support.tsx';

function bareMenuOf(count) {
  const onSelect = vi.fn();
  const back = vi.fn();
  const items = range(count).map((place) => ({
    id: `item ${place}`,
    label: `Item ${place}.`,
    about: `About ${place}.`,
    onSelect: () => onSelect(place),
  }));
  return { menu: <Menu title="Menu" items={items} keys={{ back }} />, onSelect, back };
}

function menuOf(count, size) {
  const { menu, ...callbacks } = bareMenuOf(count);
  return { screen: new Mounted(menu, size), ...callbacks };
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

test.each([
  ['\x1b[B\x1bOB\x1b[1;2B\x1b[1;5A\r', 2],
  ['\x1bOA\n', 3],
  ['jJоk\x1bOM', 2],
  ['\x1b\x1b[B3\x1b[200~j\x1b[201~\r', 1],
])('on a terminal, %j in one chunk chooses item %i', async (bytes, place) => {
  const { menu, onSelect } = bareMenuOf(4);
  const screen = new Wired(menu, { size: SMALL });
  screen.press(bytes);
  await screen.settled();
  expect(onSelect.mock.calls).toEqual([[place]]);
});

test('a click on Enter in the footer chooses the selected item', async () => {
  const { menu, onSelect } = bareMenuOf(4);
  const screen = new Wired(menu, { size: { columns: 80, rows: 24 } });
  screen.press('down');
  await screen.until('About 1.');
  screen.click('Enter select');
  await screen.settled();
  expect(onSelect.mock.calls).toEqual([[1]]);
});

test('ink-testing-library drives a menu through its stdin, with no provider around it', async () => {
  const { menu, onSelect, back } = bareMenuOf(4);
  const { stdin, lastFrame, unmount } = render(menu);
  onTestFinished(unmount);
  stdin.write('\x1b[A');
  await vi.waitFor(() => expect(lastFrame()).toContain('About 3.'));
  for (const bytes of ['\r', '\x1b[H\r', '\x1b']) stdin.write(bytes);
  expect(onSelect.mock.calls).toEqual([[3], [0]]);
  expect(back).toHaveBeenCalledOnce();
});
