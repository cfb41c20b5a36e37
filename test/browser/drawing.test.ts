import { expect, test } from 'vitest';
import { eventually } from '../support/eventually.ts';
import { startGame, tableOn } from '../support/ssh.ts';
import { startWebServer } from '../support/web.ts';
import { DEVICES, sitDown, useChromium } from './tab.ts';

const newBrowser = useChromium();

/** How much a cell's brightness, out of 255, may vary because Chromium hints a font differently after a reload. */
const HINTING = 8;

async function atMonopoly(device) {
  const { amy, room } = tableOn(await startWebServer());
  const tab = await sitDown(await newBrowser(device), amy.room.links[0], 'Bob');
  startGame(room, 'monopoly-classic');
  await tab.until('Waiting for Amy');
  return tab;
}

/** Returns the cells, as rectangles, that hold a match of a pattern. */
function cellsWith({ lines }, pattern) {
  return lines.flatMap((line, row) => [...line.matchAll(pattern)].map(({ index }) => [index, row, 1, 1]));
}

/** Returns the greatest difference in brightness that any cell has between two photographs. */
async function largestDifference(tab, ...pictures) {
  const cells = cellsWith(tab, /./g);
  const [first, second] = await Promise.all(pictures.map((picture) => tab.measure(picture, cells)));
  return Math.max(...first.map(({ brightness }, place) => Math.abs(brightness - second[place].brightness)));
}

/** Returns the letters and digits that the page says it shows, but whose cells are blank in a photograph. */
async function undrawn(tab, picture) {
  const cells = cellsWith(tab, /[a-z\d]/gi);
  const measured = await tab.measure(
    picture,
    cells.map(([x, y]) => [x + 0.2, y + 0.2, 0.6, 0.6]),
  );
  expect(cells.length).toBeGreaterThan(200);
  return cells.filter((_cell, place) => measured[place].colors < 2).map(([x, y]) => tab.lines[y][x]);
}

test.for(['desktop', 'upright', 'small-upright'])('blocks are drawn without gaps: %s', async (device) => {
  const tab = await (await newBrowser(device)).open(tableOn(await startWebServer()).amy.room.links[0]);
  await tab.until('What is your name?');
  const picture = await tab.photograph(`${device}-name`);
  const blocks = cellsWith(tab, /█/g);
  const joins = [
    ...blocks.flatMap(([x, y]) => (tab.lines[y + 1][x] === '█' ? [[x + 0.3, y + 0.5, 0.4, 1]] : [])),
    ...blocks.flatMap(([x, y]) => (tab.lines[y][x + 1] === '█' ? [[x + 0.5, y + 0.3, 1, 0.4]] : [])),
  ];
  expect(joins.length).toBeGreaterThan(5);
  expect(await tab.measure(picture, joins)).toMatchObject(joins.map(() => ({ colors: 1 })));
});

test('a phone that is turned shows the same picture as one that was held that way all along', async () => {
  const tab = await atMonopoly('sideways');
  for (const device of ['upright', 'sideways']) {
    const { length } = tab.lines;
    await tab.page.setViewportSize(DEVICES[device].viewport);
    await tab.until(() => tab.lines.length !== length && tab.shows('Waiting for Amy'));
    const turned = await tab.photograph(`${device}-turned`);
    expect(await undrawn(tab, turned)).toEqual([]);
    await tab.page.reload();
    await tab.untilNotice(null);
    await eventually(async () => {
      const reloaded = await tab.photograph(`${device}-reloaded`);
      expect(await largestDifference(tab, turned, reloaded)).toBeLessThan(HINTING);
    });
  }
});

test('the screens fill the window, and follow it', async () => {
  const tab = await atMonopoly('desktop');
  for (const size of [
    { width: 800, height: 500 },
    { width: 2560, height: 1400 },
    { width: 420, height: 300 },
  ]) {
    await tab.page.setViewportSize(size);
    await eventually(async () => {
      const { width, height } = await tab.page.locator('canvas').boundingBox();
      expect([Math.round(width), Math.round(height)]).toEqual([size.width, size.height]);
      expect(tab.lines.at(-1)).toContain('Classic Monopoly has');
    });
  }
});

test('the mouse selects the text that it is dragged over, and the drag is no click', async () => {
  const { amy } = tableOn(await startWebServer());
  const [link] = amy.room.links;
  const tab = await sitDown(await newBrowser(), link, 'Bob');
  const row = tab.lines.findIndex((line) => line.includes(link));
  const column = tab.lines[row].indexOf(link);
  await tab.page.mouse.move(...(await tab.pointAt({ row, column: column - 0.4 })));
  await tab.page.mouse.down();
  await tab.page.mouse.move(...(await tab.pointAt({ row, column: column + link.length - 0.6 })));
  await tab.page.mouse.up();
  await tab.photograph('desktop-selection');
  expect(await tab.page.evaluate(() => getSelection().toString())).toBe(link);
});
