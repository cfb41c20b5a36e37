import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { Receiver } from 'ws';
import { LOOPBACK, tableOn } from '../support/ssh.ts';
import { startWebServer } from '../support/web.ts';
import { useChromium } from './tab.ts';

// Unlike loopback, a name makes the page an insecure context, as an address on a network does.
const NAME = 'table.test';

const newBrowser = useChromium();

/** A port that passes everything on to another, and keeps each direction of each connection. */
async function startRecorder(targetPort) {
  const streams = [];
  const recorder = createServer((near) => {
    const far = connect(targetPort(), LOOPBACK);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      const stream = { isFromPage: from === near, chunks: [] };
      streams.push(stream);
      from.on('data', (chunk) => stream.chunks.push(chunk)).on('error', () => to.destroy());
      from.pipe(to);
      onTestFinished(() => void from.destroy());
    }
  });
  await once(recorder.listen(0, LOOPBACK), 'listening');
  onTestFinished(() => void recorder.close());
  return { port: recorder.address().port, streams };
}

/** The messages of a recorded WebSocket. A browser masks those that it sends, which hides them from a search but not from a reader. */
async function messagesIn({ isFromPage, chunks }) {
  const bytes = Buffer.concat(chunks);
  const start = bytes.indexOf('\r\n\r\n') + 4;
  if (!/upgrade: websocket/i.test(bytes.toString('latin1', 0, start))) return [];
  const messages = [];
  const receiver = new Receiver({ isServer: isFromPage }).on('message', (message) => messages.push(message));
  await new Promise((done) => receiver.write(bytes.subarray(start), done));
  return messages;
}

test('a recording of a whole session on plain HTTP has no invitation, password, secret, code, chat or screen', async () => {
  const { port, streams } = await startRecorder(() => server.webPort);
  const server = await startWebServer({
    access: { password: 'correct horse' },
    web: { site: `http://${NAME}:${port}` },
  });
  const { amy, room } = tableOn(server);
  const bob = await (await newBrowser()).open(amy.room.links[0]);
  expect(await bob.page.evaluate(() => typeof crypto.subtle)).toBe('undefined');
  await bob.untilNotice('This server asks for its password.');
  await bob.typeLine('correct horse');
  await bob.until('What is your name?');
  await bob.typeLine('Bartholomew');
  await bob.until('Your rejoin code');
  amy.run('choose-game', { gameId: 'uno-classic' }).run('start').run('say', { text: 'Good evening' });
  await bob.until('Good evening');
  await bob.page.reload();
  await bob.untilNotice(null);
  amy.move('resign');
  await bob.until('See the results');

  const { rejoinCode } = room.setup.seats[1].claim;
  const secret = await bob.page.evaluate(() => localStorage.getItem('secret'));
  const shown = [rejoinCode.toUpperCase(), 'Bartholomew', 'Good evening'];
  // Every part of every screen, and so the hand.
  const screens = [...new Set(bob.raw.match(/[A-Z][ -~]{15}/g))];
  const hidden = new Set([room.invitation, 'correct horse', secret, ...shown, ...screens, 'handSizes']);
  const messages = (await Promise.all(streams.map(messagesIn))).flat();
  const recording = Buffer.concat([...streams.flatMap(({ chunks }) => chunks), ...messages]);
  expect(shown.filter((text) => !bob.raw.includes(text))).toEqual([]);
  expect([messages.length > 15, screens.length > 30]).toEqual([true, true]);
  expect([...hidden].filter((text) => recording.includes(text))).toEqual([]);
});
