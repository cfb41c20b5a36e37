import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../source/lobby/limits.ts';
import { isLoopback } from '../../../source/server/shared/addresses.ts';
import { checkLimits } from '../../../source/server/shared/connection-limit.ts';
import { eventually } from '../../support/eventually.ts';
import { connect, dial, enterLobby, openTable, startServer, tableForTwo } from '../../support/ssh.ts';

// Addresses kept for documentation. They are only ever compared, never connected to.
const FAR = '192.0.2.1';
const OTHER = '192.0.2.2';

describe('connections', () => {
  test('a full server says so, and has room again when someone goes', async () => {
    const server = await startServer({ limits: { connections: 1 } });
    const amy = await enterLobby(server, 'Amy');
    const bob = await connect(server, 'Bob');
    expect(await bob.exited).toBe(1);
    expect(bob.raw).toBe('The server is full: its limit is 1 connections.\r\n');
    amy.drop();
    bob.drop();
    await eventually(() => expect(server.ssh.connections.size).toBe(0));
    await enterLobby(server, 'Bob');
  });

  test('silent ones count, and far past the limit one is cut off before it logs in', async () => {
    const server = await startServer({ limits: { connections: 2 } });
    for (let count = 0; count < 10; count++) dial(server).resume();
    await eventually(() => expect(server.ssh.connections.size).toBe(10));
    expect(await text(dial(server))).toBe('The server is full: its limit is 2 connections.\r\n');
  });

  test.for([
    [FAR, 15, null, false],
    [FAR, 16, 'Too many connections from your address: the limit is 16.', false],
    [FAR, 24, 'Too many connections from your address: the limit is 16.', true],
    ['127.0.0.1', LIMITS.connections - 1, null, false],
    ['127.0.0.1', LIMITS.connections, `The server is full: its limit is ${LIMITS.connections} connections.`, false],
  ])('from %s with %i open', ([address, count, refusal, isCutOff]) => {
    expect(checkLimits(address, Array(count).fill(address), LIMITS)).toEqual({ refusal, isCutOff });
  });

  test("one address's connections do not count against another", () => {
    expect(checkLimits(OTHER, Array(30).fill(FAR), LIMITS).refusal).toBeNull();
  });

  test('only loopback counts as loopback', () => {
    const near = ['localhost', '127.0.0.1', '127.9.9.9', '::1', '::ffff:127.0.0.1'];
    const far = ['', '0.0.0.0', '::', FAR, `::ffff:${FAR}`, '127.0.0.1.example', 'localhost.example'];
    expect([...near, ...far].filter(isLoopback)).toEqual(near);
  });
});

describe('time', () => {
  test('a client that does not log in is told so and cut off', async () => {
    const server = await startServer({ limits: { loginMs: 50 } });
    const output = text(dial(server));
    await eventually(() => expect(server.ssh.connections.size).toBe(1));
    server.clock.advance(50);
    expect(await output).toContain('not playing within 0.05 seconds');
  });

  test('an idle player is told why they are sent away', async () => {
    const server = await startServer();
    const amy = await openTable(server, 'Amy');
    server.clock.advance(LIMITS.idleMs - 60_000);
    await amy.act('down');
    server.clock.advance(LIMITS.idleMs - 60_000);
    expect(server.lobby.members.size).toBe(1);
    server.clock.advance(60_000);
    expect(await amy.exited).toBe(1);
    expect(amy.text).toMatch(/No key was pressed for 30 minutes\.\nYour seat is kept/);
    expect(amy.isRestored).toBe(true);
  });
});

describe('tables', () => {
  test('are limited in all', async () => {
    const server = await startServer({ limits: { rooms: 1 } });
    await openTable(server, 'Amy');
    const bob = await enterLobby(server, 'Bob');
    await bob.pick('Open a table');
    await bob.until('The server already has its limit of 1 tables.');
    expect(server.lobby.rooms.length).toBe(1);
  });
});

describe('wrong codes', () => {
  test('lock an address out, even of a right one', async () => {
    const server = await startServer({ limits: { guesses: 1 } });
    const amy = await openTable(server, 'Amy');
    await (await connect(server, 'Eve', { command: 'join wrong' })).until('No table or seat has that code.');
    const eve = await enterLobby(server, 'Eve', { command: `join ${amy.tableCode}` });
    expect(eve.text).toContain('Too many wrong codes: wait a minute.');
  });
});

describe('windows', () => {
  const limits = { columns: 90, rows: 30 };

  test('only so much of a large one is used, from the start or after a resize', async () => {
    const server = await startServer({ limits });
    const amy = await enterLobby(server, 'Amy', { columns: 120, rows: 40 });
    const bob = await enterLobby(server, 'Bob');
    bob.channel.setWindow(2 ** 31, 2 ** 31, 0, 0);
    bob.resize(120, 40);
    for (const player of [amy, bob]) {
      await player.until(() => player.lines[29].includes('q quit'));
      await player.until('Windows are limited to 90x30');
    }
  });

  test('a wrong code is still reported in a large one', async () => {
    const eve = await enterLobby(await startServer({ limits }), 'Eve', { columns: 120, command: 'join wrong' });
    expect(eve.text).toContain('No table or seat has that code.');
  });
});

describe('chat', () => {
  test('is limited in length', async () => {
    const { amy, bob } = await tableForTwo(await startServer({ limits: { chatLength: 5 } }));
    amy.press('m', 'abcdefg');
    await amy.until('At most 5 characters fit here.');
    amy.press('enter');
    await bob.until('Amy: abcde');
    expect(bob.text).not.toContain('abcdef');
  });

  test('is limited in rate', async () => {
    const { amy, bob } = await tableForTwo(await startServer({ limits: { chatBurst: 2, chatPerSecond: 0 } }));
    for (const words of ['a', 'b', 'c']) amy.say(words);
    await amy.until('Too many messages: wait a moment.');
    await bob.until('Amy: b');
    expect(bob.text).not.toContain('Amy: c');
  });
});
