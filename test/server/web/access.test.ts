import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ban } from '../../../source/lobby/operator/banning.ts';
import { eventually } from '../../support/eventually.ts';
import { unwrap } from '../../support/games.ts';
import { scratchFolder } from '../../support/program.ts';
import { connect, enterLobby, logIn, runServe, startServe, tableOn } from '../../support/ssh.ts';
import { get, openPage, openSocket, sitDown, startWebServer, visit } from '../../support/web.ts';

const PASSWORD = 'correct horse';

// Addresses kept for documentation. They only ever stand in a header.
const from = (address) => ({ headers: { 'x-forwarded-for': address } });

describe('a password', () => {
  test('is needed beside an invitation, and again to take a screen over, and no secret is logged', async () => {
    const server = await startWebServer({ access: { password: PASSWORD } });
    const { room } = tableOn(server);
    const bob = await sitDown(server, room, 'Bob', { password: PASSWORD });
    const attempt = async (password) => (await visit(server, { ...bob.login, password })).closed;
    expect(await attempt('')).toEqual({ text: 'This server asks for its password.', next: 'ask-password' });
    expect(await attempt('wrong horse')).toEqual({ text: 'That is not the password.', next: 'ask-password' });
    expect(bob.socket.readyState).toBe(1);
    const secrets = [bob.login.secret, room.invitation, 'horse', room.setup.seats[1].claim.rejoinCode];
    expect(secrets.filter((secret) => server.log.join().toLowerCase().includes(secret))).toEqual([]);
  });

  test('has one count of wrong guesses for ssh and the web', async () => {
    const server = await startWebServer({ access: { password: PASSWORD }, limits: { guesses: 2 } });
    await expect(logIn(server, 'Bob', { password: 'one' })).rejects.toThrow();
    await (await visit(server, { password: 'two' })).closed;
    expect((await (await visit(server, { password: PASSWORD })).closed).text).toContain('Too many wrong passwords');
    await expect(logIn(server, 'Bob', { password: PASSWORD })).rejects.toThrow();
  });
});

test('a server that takes only keys lets no browser in, even with an invitation', async () => {
  const server = await startWebServer({ access: { keys: new Set() } });
  const page = await visit(server, { invitation: tableOn(server).room.invitation, password: 'any' });
  expect(await page.closed).toEqual({ text: 'This server lets in only those who have an ssh key.', next: 'stop' });
});

test('wrong invitations count with those over ssh', async () => {
  const server = await startWebServer({ limits: { guesses: 1 } });
  expect((await (await visit(server, { invitation: 'join-wrong' })).closed).text).toContain('mistyped');
  await (await connect(server, tableOn(server).room.invitation)).until('Too many wrong codes');
});

test('a browser that has no invitation is asked its name once, and comes to the lobby', async () => {
  const server = await startWebServer();
  const first = await visit(server, { invitation: 'Mallory' });
  await first.until('What is your name?');
  first.press('Bob', 'enter');
  await first.pick('Quit');
  expect(await first.closed).toEqual({ text: 'You have left.', next: 'stop' });
  await (await visit(server, first.login)).until('Lobby. Welcome, Bob.');
});

test.for(['links', 'sshLines'])('one of the %s of a table can be pasted into "Join by code"', async (kind) => {
  const server = await startWebServer();
  const bob = await visit(server);
  await bob.until('What is your name?');
  bob.press('Bob', 'enter');
  await bob.pick('Join by code');
  bob.press(`\x1b[200~${tableOn(server).amy.room[kind][0]}.\x1b[201~`, 'enter');
  await bob.until('Bob sat down.');
});

test("a ban ends a browser's connection, and keeps it out", async () => {
  const server = await startWebServer();
  const bob = await sitDown(server, tableOn(server).room, 'Bob');
  unwrap(ban(server.lobby, server.bans, 'Bob'));
  const banned = { text: 'You are banned from this server.', next: 'stop' };
  expect([await bob.closed, await (await visit(server, { ...bob.login, invitation: '' })).closed]).toEqual([
    banned,
    banned,
  ]);
});

test('a page of another build is told to load itself again, and is not let in', async () => {
  const server = await startWebServer();
  const page = await visit(server, { build: 'older' });
  expect([(await page.closed).next, server.lobby.members.size]).toEqual(['reload', 0]);
});

describe('limits', () => {
  test('ssh clients, pages and browsers that are waited for are counted together', async () => {
    const server = await startWebServer({ limits: { connections: 2 } });
    const full = 'The server is full: its limit is 2 connections.';
    await enterLobby(server, 'Amy');
    const bob = await visit(server);
    await bob.until('your name');
    expect(await (await visit(server)).closed).toEqual({ text: full, next: 'reconnect' });
    bob.socket.close();
    await eventually(() => expect(server.web.pages.size).toBe(0));
    await (await connect(server, 'Cy')).until(full);
    await (await visit(server, bob.login)).until('your name');
  });

  test('far past the limit, a WebSocket is not even opened', async () => {
    const server = await startWebServer({ limits: { connections: 1 } });
    for (let count = 0; count < 9; count++) await openSocket(server);
    await expect(openSocket(server)).rejects.toThrow('503');
  });

  test('a page that says nothing is sent away', async () => {
    const server = await startWebServer();
    const page = await openPage(server);
    server.clock.advance(30_000);
    expect((await page.closed).text).toBe('Not playing within 30 seconds.');
  });

  test.for([
    ['a command', '{"type":"command","command":{"type":"arrive"}}'],
    ['a pong', '{"type":"pong","isActive":false}'],
    ['broken JSON', '{'],
    ['a short secret', '{"type":"hello","secret":"a","invitation":"","rejoinCode":"","password":"","build":""}'],
  ])('a page that opens with %s is sent away', async ([, message]) => {
    const server = await startWebServer();
    const page = await openPage(server);
    page.socket.send(page.channel.encrypt(message));
    expect([(await page.closed).text, server.lobby.members.size]).toEqual([
      expect.stringContaining('not understand'),
      0,
    ]);
  });

  test('a message that is too long, too many of them, or one of no known kind ends that connection alone', async () => {
    const server = await startWebServer();
    const { room } = tableOn(server);
    const [bob, cy, di, ed] = await Promise.all(
      Array.from({ length: 4 }, () => visit(server, { invitation: room.invitation })),
    );
    bob.tell({ type: 'command', command: { type: 'say', text: 'x'.repeat(8193) } });
    for (let count = 0; count < 1000; count++) cy.tell({ type: 'pong', isActive: false });
    di.tell({ type: 'update', patch: null });
    const [[code], tooMany, unknown] = await Promise.all([once(bob.socket, 'close'), cy.closed, di.closed]);
    expect([code, tooMany.text, unknown.next]).toEqual([1009, 'This page sent too many messages.', 'stop']);
    await ed.until('your name');
    ed.press('Ed', 'enter');
    await ed.until('Ed sat down.');
  });
});

describe("a client's address", () => {
  const addressesAt = ({ lobby }) => [...lobby.members].map(({ identity }) => `${identity.address} ${identity.origin}`);

  test.for([
    [false, '192.0.2.1', '127.0.0.1 loopback'],
    [true, '192.0.2.1', '192.0.2.1 network'],
    [true, '127.0.0.1, 192.0.2.2', '192.0.2.2 network'],
    [true, '::ffff:192.0.2.3', '192.0.2.3 network'],
    [true, 'nobody', '127.0.0.1 loopback'],
  ])('trusting a proxy: %s, and given %s, is %s', async ([trustsProxy, header, address]) => {
    const server = await startWebServer({ web: { trustsProxy } });
    await (await visit(server, from(header))).until('your name');
    expect(addressesAt(server)).toEqual([address]);
  });

  test('has its own limit behind a proxy', async () => {
    const server = await startWebServer({ web: { trustsProxy: true }, limits: { connectionsPerAddress: 1 } });
    await (await visit(server, from('192.0.2.1'))).until('your name');
    await (await visit(server, from('192.0.2.2'))).until('your name');
    expect((await (await visit(server, from('192.0.2.1'))).closed).text).toContain('from your address');
  });

  test("may change, and the seat is still the browser's", async () => {
    const server = await startWebServer({ web: { trustsProxy: true } });
    const bob = await sitDown(server, tableOn(server).room, 'Bob', from('192.0.2.1'));
    await (await visit(server, { ...bob.login, ...from('192.0.2.2') })).until('Bob is back.');
    expect([(await bob.closed).next, addressesAt(server).slice(1)]).toEqual(['stop', ['192.0.2.2 network']]);
  });
});

describe('serve', () => {
  test('--web 0 prints the address, and status has the port', async () => {
    const server = await startServe(['--web', '0']);
    const [, webPort] = /^In a browser: http:\/\/127\.0\.0\.1:(\d+)\/$/m.exec(server.output);
    expect([(await get({ webPort }, '/')).status, server.output.includes('replace the page')]).toEqual([200, false]);
    const status = runServe(['status', '--json'], server.home);
    await status.exited;
    expect(JSON.parse(status.output).webPort).toBe(Number(webPort));
  });

  test.for([
    [
      ['--public', '--address', 'games.example'],
      /In a browser: http:\/\/games\.example:\d+\/\n.* can replace the page/,
    ],
    [
      ['--public', '--web-address', 'https://Games.example/'],
      /In a browser: https:\/\/games\.example\/\n.* port \d+ .*\n$/,
    ],
  ])('with %j says where links lead', async ([flags, wanted]) => {
    expect((await startServe(['--web', '0', ...flags])).output).toMatch(wanted);
  });

  test.for([
    [['--web', 'x'], '--web must be'],
    [['--trust-proxy'], 'add --web PORT to use --trust-proxy'],
    [['--web', '0', '--trust-proxy'], "--trust-proxy needs the proxy's own address"],
    [['--web', '0', '--web-address', 'https://games.example'], 'add --password-file FILE or --public'],
    [['--web', '0', '--public', '--web-address', 'games.example'], 'must be like https://example.org'],
    [['--web', '0', '--public', '--web-address', 'https://games.example/play'], 'with no path'],
    [['--web', '0', '--authorized-keys', 'keys'], 'a browser has no ssh key'],
  ])('refuses %j', async ([flags, message]) => {
    const home = scratchFolder();
    writeFileSync(join(home, 'keys'), '');
    const run = runServe(['--port', '0', ...flags], home);
    expect([await run.exited, run.output]).toEqual([2, expect.stringContaining(message)]);
  });

  test('names --web if that port is busy', async () => {
    const run = runServe(['--port', '0', '--web', String((await startWebServer()).webPort)]);
    expect([await run.exited, run.output]).toEqual([2, expect.stringContaining('choose another with --web')]);
  });
});
