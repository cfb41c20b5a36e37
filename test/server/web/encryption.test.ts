import { once } from 'node:events';
import { expect, test } from 'vitest';
import { SecureChannel } from '../../../source/server/web/secure-channel.ts';
import { openPage, openSocket, startWebServer, visit } from '../../support/web.ts';

function pair() {
  const [client, server] = [new SecureChannel(), new SecureChannel()];
  expect([client.accept(server.publicKey), server.accept(client.publicKey)]).toEqual([true, true]);
  return { client, server };
}

test('a channel carries text both ways, and the same text never looks the same', () => {
  const { client, server } = pair();
  const sent = [client.encrypt('Zoë 李'), client.encrypt('Zoë 李'), pair().client.encrypt('Zoë 李')];
  expect([server.decrypt(sent[0]), server.decrypt(sent[1]), client.decrypt(server.encrypt(''))]).toEqual([
    'Zoë 李',
    'Zoë 李',
    '',
  ]);
  expect(new Set(sent.map(String)).size).toBe(3);
});

test('short messages are all of one length', () => {
  const { client } = pair();
  expect(new Set(['a', '\x1b[A', 'a password of some length'].map((text) => client.encrypt(text).length)).size).toBe(1);
});

test.each([
  ['changed', ({ client }) => client.encrypt('a').map((byte, place) => byte ^ Number(place === 20))],
  ['out of order', ({ client }) => client.encrypt('a') && client.encrypt('b')],
  ['repeated', ({ client, server }) => [client.encrypt('a')].find((bytes) => server.decrypt(bytes))],
  ['sent back', ({ server }) => server.encrypt('a')],
  ['from another connection', () => pair().client.encrypt('a')],
  ['empty', () => new Uint8Array()],
])('a message that is %s is not accepted', (_what, forge) => {
  const ends = pair();
  expect(ends.server.decrypt(forge(ends))).toBeNull();
});

test.each([
  ['a hello in clear', JSON.stringify({ type: 'hello', secret: 'a'.repeat(64), invitation: '', password: '' })],
  ['a key that would give a known secret', new Uint8Array(32)],
])('a page that opens with %s is disconnected without an answer', async (_what, message) => {
  const server = await startWebServer();
  const socket = await openSocket(server);
  const answers = [];
  socket.on('message', (answer) => answers.push(answer));
  socket.send(message);
  await once(socket, 'close');
  expect([answers, server.lobby.members.size]).toEqual([[], 0]);
});

test('the server has a new key for each connection, and ends one into which something is slipped', async () => {
  const server = await startWebServer();
  const keys = await Promise.all(
    [0, 1].map(async () => {
      const socket = await openSocket(server);
      socket.send(new SecureChannel().publicKey);
      return String([...(await once(socket, 'message'))[0]]);
    }),
  );
  expect(keys[0]).not.toBe(keys[1]);
  const page = await visit(server);
  page.socket.send((await openPage(server)).channel.encrypt('>q'));
  expect((await page.closed).text).toContain('did not understand');
});
