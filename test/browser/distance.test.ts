import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { eventually } from '../support/eventually.ts';
import { LOOPBACK, startGame, tableOn } from '../support/ssh.ts';
import { startWebServer } from '../support/web.ts';
import { sitDown, useChromium } from './tab.ts';

const newBrowser = useChromium();

const ROUND_TRIP_MS = 300;

/** A port that passes everything on to another after a delay, and counts the bytes. */
async function startDelay(targetPort) {
  const line = { bytes: 0 };
  const proxy = createServer((near) => {
    const far = connect(targetPort(), LOOPBACK);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      const later = (work) => setTimeout(work, ROUND_TRIP_MS / 2);
      from.on('data', (chunk) => {
        line.bytes += chunk.length;
        later(() => to.write(chunk));
      });
      from.on('close', () => later(() => to.end())).on('error', () => undefined);
      onTestFinished(() => void from.destroy());
    }
  });
  await once(proxy.listen(0, LOOPBACK), 'listening');
  onTestFinished(() => void proxy.close());
  return Object.assign(line, { port: proxy.address().port });
}

/** Bob, in a browser that is far from the server, in a game of classic Monopoly with Amy. It is his turn. */
async function farAway(options) {
  const line = await startDelay(() => server.webPort);
  const server = await startWebServer({ web: { site: `http://${LOOPBACK}:${line.port}` } });
  const { amy, room } = tableOn(server);
  const bob = await sitDown(await newBrowser(), amy.room.links[0], 'Bob');
  const { match } = startGame(room, 'monopoly-classic', options, { seed: 'web' });
  while (amy.game.isMyTurn) amy.move();
  await bob.until('❯ Roll the dice');
  const press = async (...keys) => {
    for (const key of keys) await bob.page.keyboard.press(key);
  };
  return { server, amy, bob, line, match, press };
}

test('from far away, typed text all arrives, and an impatient Enter buys nothing', async () => {
  const { amy, bob, match, press } = await farAway();
  await bob.page.keyboard.type('mOne\nmTwo\n');
  await eventually(() => expect(amy.room.chat.slice(-2).map(({ text }) => text)).toEqual(['One', 'Two']));
  await bob.until('Bob: Two');
  const before = match.moveNumber;
  await press('Enter', 'Enter');
  await bob.until('That came before');
  await press('Enter');
  await eventually(() => expect(match.moves.slice(before + 1).map(({ move }) => move)).toEqual(['roll', 'buy']));
});

test('a trade is put together with nothing sent, and is still there after a reload', async () => {
  const { bob, line, match, press } = await farAway({ 'house-rules': 'dealt-deeds' });
  const { bytes } = line;
  await press('ArrowDown', 'ArrowUp', 't', 'Enter', '7', '5', 'Enter');
  await bob.until(() => bob.shows('Cash $75') && !bob.shows('Esc cancel'));
  expect(line.bytes).toBe(bytes);
  bob.rows = [];
  await bob.page.reload();
  await bob.pick('Send');
  await eventually(() => expect(match.moves.at(-1).move).toMatch(/^offer 0 .*\$75/));
});

test('the review and the replay run in the page, with nothing sent', async () => {
  const { amy, bob, line, press } = await farAway();
  amy.move('resign');
  await bob.pick('See the results');
  await bob.until('Review: where');
  const { bytes } = line;
  await bob.pick('Review: where');
  await bob.until(/chance/i);
  await bob.photograph('desktop-review');
  await press('Escape');
  await bob.pick('Replay this game');
  await press('ArrowRight');
  await bob.until('move 1 of');
  expect(line.bytes).toBe(bytes);
});
