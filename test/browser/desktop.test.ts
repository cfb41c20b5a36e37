import { describe, expect, onTestFinished, test } from 'vitest';
import { eventually } from '../support/eventually.ts';
import { Program } from '../support/program.ts';
import { openTable, startGame, tableOn } from '../support/ssh.ts';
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
  expect(bob.requests.filter((url) => new URL(url).host !== host || /join-/.test(url.split('#')[0]))).toEqual([]);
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
    const player = [amy, bob][status.toAct];
    await player.until('Your turn');
    await eventually(async () =>
      expect(await bob.page.title()).toBe(['Stack Games', '● Your turn · Stack Games'][status.toAct]),
    );
    if (moveNumber === 20) await bob.photograph('desktop-monopoly');
    const before = player.text;
    if (status.toAct === 0) amy.press('enter');
    else await bob.page.keyboard.press('Enter');
    // A page ignores an Enter that comes before its next question has been drawn.
    await player.until(() => match.moveNumber > moveNumber && player.text !== before);
  }
  await bob.pick('See the results');
  await bob.until('Ask the host to play again');
});

/** How many of the joins between the title's white blocks, one above the other, have a pixel that is not white. */
async function countGaps(tab, picture) {
  const { x, y, width, height } = await tab.page.locator('.xterm-screen').boundingBox();
  const { lines, terminal } = tab;
  const joins = lines.flatMap((line, row) =>
    [...line.matchAll(/█/g)]
      .filter(({ index }) => lines[row - 1]?.[index] === '█')
      .map(({ index }) => [x + ((index + 0.5) * width) / terminal.cols, y + (row * height) / terminal.rows - 3, 1, 6]),
  );
  expect(joins.length).toBeGreaterThan(5);
  return tab.page.evaluate(
    async ([bytes, areas]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const pixelsIn = (area) => canvas.getImageData(...area.map((length) => length * devicePixelRatio)).data;
      return areas.filter((area) => pixelsIn(area).some((channel) => channel < 250)).length;
    },
    [[...picture], joins],
  );
}

describe('the terminal', () => {
  test.for(['desktop', 'upright'])('draws blocks without gaps: %s', async (device) => {
    const tab = await (await newBrowser(device)).open(tableOn(await startWebServer()).amy.room.links[0]);
    await tab.until('What is your name?');
    expect(await countGaps(tab, await tab.photograph(`${device}-name`))).toBe(0);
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
        expect([...spare.map(Math.floor), tab.lines.at(-1)]).toEqual([0, 0, expect.stringContaining('Bob sat down.')]);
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
      const colorOf = (span) => getComputedStyle(span).backgroundColor;
      await eventually(async () => expect(await choice.evaluate(colorOf)).toBe('rgb(255, 215, 95)'));
      await tab.photograph('desktop-without-webgl');
    });
  });
});
