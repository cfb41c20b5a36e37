import { describe, expect, onTestFinished, test } from 'vitest';
import { Program } from '../support/program.ts';
import { eventually, openTable, startGame, tableOn } from '../support/ssh.ts';
import { startWebServer } from '../support/web.ts';
import { sitDown, useChromium } from './tab.ts';

const newBrowser = useChromium();
const LINK = /http:\S+#join-\w+/;

test('a friend opens the link of a table at home, and it comes to their clipboard too', async () => {
  const amy = new Program();
  onTestFinished(() => amy.stop());
  await amy.pick('Play with friends');
  await amy.until('What is your name?');
  amy.press('Amy', 'enter');
  await amy.pick('This machine only');
  await amy.until(LINK);
  const [link] = LINK.exec(amy.text);
  const bob = await sitDown(await newBrowser(), `${link}).`, 'Zoë 李');
  await amy.until('Zoë 李 sat down.');
  await bob.page.context().grantPermissions(['clipboard-read']);
  await bob.page.keyboard.press('c');
  await eventually(async () => expect(await bob.page.evaluate(() => navigator.clipboard.readText())).toBe(link));
  await bob.photograph('desktop-table');
  const { host } = new URL(link);
  expect(bob.requests.filter((url) => new URL(url).host !== host || /\?|join-/.test(url.split('#')[0]))).toEqual([]);
});

test('a browser and an ssh player talk and play a whole game, and the title says whose turn it is', async () => {
  const server = await startWebServer();
  const amy = await openTable(server, 'Amy');
  const bob = await sitDown(await newBrowser(), LINK.exec(amy.text)[0], 'Bob');
  const { match } = startGame(server.lobby.rooms[0], 'monopoly-quick');
  await bob.until('has begun');
  amy.say('<b>Hello</b>');
  await bob.until('<b>Hello</b>');
  await bob.typeLine('mGood luck');
  await amy.until('Bob: Good luck');
  while (match.status.toAct !== null) {
    const { moveNumber, status } = match;
    await [amy, bob][status.toAct].until('Your turn');
    await eventually(async () =>
      expect(await bob.page.title()).toBe(['Stack Games', '● Your turn · Stack Games'][status.toAct]),
    );
    if (moveNumber === 20) await bob.photograph('desktop-monopoly');
    if (status.toAct === 0) amy.press('enter');
    else await bob.page.keyboard.press('Enter');
    await eventually(() => expect(match.moveNumber).toBeGreaterThan(moveNumber));
  }
  await bob.pick('See the results');
  await bob.until('Ask the host to play again');
});

/** How many cells of the title's white blocks have a pixel that is not white. */
async function countBrokenBlocks(tab, picture) {
  const { x, y, width, height } = await tab.page.locator('.xterm-screen').boundingBox();
  const [cellWidth, cellHeight] = [width / tab.terminal.cols, height / tab.terminal.rows];
  const cells = tab.lines.flatMap((line, row) =>
    [...line.matchAll(/█/g)].map(({ index }) => [x + index * cellWidth, y + row * cellHeight]),
  );
  expect(cells.length).toBeGreaterThan(20);
  return tab.page.evaluate(
    async ([bytes, corners, size]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const areaAt = (corner) => [...corner, ...size].map((length) => Math.round(length * devicePixelRatio));
      return corners.filter((corner) => canvas.getImageData(...areaAt(corner)).data.some((channel) => channel < 240))
        .length;
    },
    [[...picture], cells, [cellWidth, cellHeight]],
  );
}

describe('the terminal', () => {
  test.for(['desktop', 'sideways'])('fills each cell of a block, where the screen has it: %s', async (device) => {
    const tab = await (await newBrowser(device)).open(tableOn(await startWebServer()).amy.room.links[0]);
    await tab.until('What is your name?');
    expect(await countBrokenBlocks(tab, await tab.photograph(`${device}-name`))).toBe(0);
  });

  test('fills the window, and follows it', async () => {
    const tab = await sitDown(await newBrowser(), tableOn(await startWebServer()).amy.room.links[0], 'Bob');
    for (const size of [
      { width: 800, height: 500 },
      { width: 2560, height: 1400 },
      { width: 420, height: 300 },
    ]) {
      await tab.page.setViewportSize(size);
      await eventually(async () => {
        const { width, height } = await tab.page.locator('.xterm-screen').boundingBox();
        const { cols, rows } = tab.terminal;
        const spare = [((size.width - width) * cols) / width, ((size.height - height) * rows) / height];
        expect([...spare.map(Math.floor), tab.lines.at(-1).trim()]).toEqual([0, 0, 'Bob sat down.']);
      });
    }
  });

  describe('without WebGL', () => {
    const newPlainBrowser = useChromium(['--disable-3d-apis']);

    test('is drawn as text, in colour', async () => {
      const { amy, room } = tableOn(await startWebServer());
      const tab = await sitDown(await newPlainBrowser(), amy.room.links[0], 'Bob');
      startGame(room, 'monopoly-classic');
      const choice = tab.page.locator('.xterm-rows span', { hasText: 'Waiting for Amy' });
      await tab.until('has begun');
      expect(await choice.evaluate((span) => getComputedStyle(span).backgroundColor)).toBe('rgb(255, 215, 95)');
      await tab.photograph('desktop-without-webgl');
    });
  });
});
