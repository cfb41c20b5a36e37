import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../source/lobby/limits.ts';
import { flushSoon } from '../../../source/storage/files/flush.ts';
import { DEFAULT_SETTINGS } from '../../../source/storage/settings.ts';
import { eventually } from '../../support/eventually.ts';
import {
  connect,
  dial,
  enterLobby,
  gameForTwo,
  logIn,
  move,
  onAccepted,
  openTable,
  startServer,
  untilAll,
} from '../../support/ssh.ts';

describe('a game goes on beside a client that', () => {
  /** Has Amy change a spectator's large screen many times, and gives how much the spectator is then shown. */
  async function stallAndWake(login, stall, wake) {
    const server = await startServer();
    const { amy, code } = await gameForTwo(server);
    const cy = await connect(server, 'Cy', { ...login, command: `watch ${code}` });
    await untilAll([amy, cy], 'Cy is watching.');
    const before = cy.raw.length;
    stall(cy);
    // Each of these would cost a whole screen, of about 10 kB.
    for (let count = 0; count < 60; count++) {
      cy.press('ctrlL');
      await amy.act(count % 2 === 0 ? 'right' : 'left');
    }
    amy.say('still here');
    await amy.until('Amy: still here');
    wake(cy);
    await cy.until('still here');
    return cy.raw.length - before;
  }

  test('stalls, and that client is shown little before the newest frame', async () => {
    const shown = await stallAndWake(
      {},
      ({ client }) => client.socket.pause(),
      ({ client }) => client.socket.resume(),
    );
    expect(shown).toBeLessThan(64_000);
  });

  test('is OpenSSH with a frozen terminal, and that client is too', async () => {
    const shown = await stallAndWake(
      { ident: 'OpenSSH_9.2' },
      ({ channel }) => channel.pause(),
      ({ client, channel }) => {
        channel.resume();
        // OpenSSH reopens its window as soon as it reads. The ssh2 client has no public method for that.
        client._protocol.channelWindowAdjust(channel.outgoing.id, 2 ** 21 - channel.incoming.window);
      },
    );
    expect(shown).toBeLessThan(300_000);
  });

  test.for([
    ['spins the wheel', '\x1b[<64;5;5M'.repeat(20_000)],
    ['holds a key', '\x1b[C'.repeat(1500)],
    ['pastes a page', `\x1b[200~${'All work and no play. '.repeat(1000)}\x1b[201~`],
    ['pastes a page in a terminal that does not mark it', 'ээ, '.repeat(5000)],
  ])('%s, and that client plays on', async ([, input]) => {
    const server = await startServer();
    const { amy, bob, match } = await gameForTwo(server);
    const clearsBefore = bob.clears;
    bob.press(input, 'ctrlL');
    await move(amy, match, 'enter');
    // Inputs are handled in order, so the redraw for Ctrl+L shows that none is still waiting.
    await eventually(() => expect(bob.clears).toBe(clearsBefore + 1));
    bob.say('Sorry');
    await amy.until('Sorry');
    expect(server.log.join()).not.toContain('closed');
  });

  test('floods the connection, and that client is only slowed down', async () => {
    const server = await startServer({ limits: { trafficBurst: 20_000 } });
    const sockets = [];
    onAccepted((socket) => sockets.push(socket));
    const { amy, bob, match } = await gameForTwo(server);
    bob.press(`\x1b[200~${'x'.repeat(300_000)}\x1b[201~`);
    bob.say('Sorry');
    await eventually(() => expect(sockets.map((socket) => socket.isPaused())).toEqual([false, true]));
    await move(amy, match, 'enter');
    expect(amy.text).not.toContain('Sorry');
    await eventually(() => {
      server.clock.advance(100);
      expect(amy.text).toContain('Sorry');
    });
  });

  test('does not speak ssh', async () => {
    const server = await startServer();
    const { amy, match } = await gameForTwo(server);
    await once(dial(server).resume().end('GET / HTTP/1.1\r\n\r\n'), 'close');
    await move(amy, match, 'enter');
    expect(server.lobby.members.size).toBe(2);
  });

  test('hits an error, which is logged and not shown', async () => {
    const server = await startServer();
    const { amy, bob, room, match } = await gameForTwo(server);
    room.setup.seats[1].member.changeSettings(() => ({
      get animation() {
        throw new Error(`broken in ${server.folder}`);
      },
    }));
    expect(await bob.exited).toBe(1);
    expect(bob.text).toContain('Your connection ran into an error on the server.');
    expect(bob.raw).not.toContain('broken');
    expect(bob.isRestored).toBe(true);
    expect(server.log.join()).toContain('error: broken');
    await move(amy, match, 'enter');
  });

  test('comes and goes faster than a bot moves', async () => {
    const server = await startServer();
    const { amy, bob, room, match } = await gameForTwo(server);
    room.setup.seats[1].member.changeSettings((settings) => ({ ...settings, pace: 'normal' }));
    await amy.leaveForGood();
    const eve = server.lobby.connect({ user: 'Eve', key: null, address: '::1', origin: 'loopback' }, DEFAULT_SETTINGS);
    for (let visit = 0; visit < 10; visit++) {
      room.seating.join(eve, true);
      room.seating.leave(eve, false);
      await new Promise(setImmediate);
      server.clock.advance(100);
    }
    expect(match.moveNumber).toBeGreaterThan(0);
    await bob.until('Amy rolled');
  });
});

test('an error in one game reopens that table, and no other', async () => {
  const server = await startServer();
  const broken = await gameForTwo(server);
  const { amy, match } = await gameForTwo(server);
  broken.match.submit = () => ({ ok: false, reason: 'broken' });
  await broken.amy.leaveForGood();
  await broken.bob.until('The game had to stop, after an error on the server.');
  await move(amy, match, 'enter');
  expect(broken.room.session).toBeNull();
});

test('nothing is left behind after 200 connections come and go', async () => {
  const server = await startServer();
  const listeners = () => {
    // A pending flush holds an exit listener, so one is made pending for each count.
    flushSoon(server.folder);
    return [process, process.stdout, process.stderr].flatMap((emitter) =>
      emitter.eventNames().map((name) => `${String(name)} ${emitter.listenerCount(name)}`),
    );
  };
  const active = (kind) => process.getActiveResourcesInfo().filter((other) => other === kind).length;
  const visits = [
    async () => {
      const { amy, bob, code } = await gameForTwo(server, { settings: { turnSeconds: 60 } });
      const cy = await connect(server, 'Cy', { command: `watch ${code}` });
      await untilAll([amy, cy], 'Cy is watching.');
      for (const player of [amy, bob, cy]) player.drop();
    },
    async () => {
      const player = await enterLobby(server, 'Ed');
      player.press('ctrlC');
      await player.exited;
    },
    async () => (await enterLobby(server, 'Flo')).client.socket.resetAndDestroy(),
    async () => (await connect(server, 'Gus', { command: 'echo' })).exited,
    async () => (await logIn(server, 'Hal')).end(),
    () => once(dial(server).resume().end(), 'close'),
    () => once(dial(server).resume().end('SSH-2.0-half\r\n'), 'close'),
  ];
  const round = async () => {
    // One table at a time, so that the lobby's list does not move under a click.
    const emptied = () => eventually(() => expect(server.lobby.members.size).toBe(0));
    await Promise.all(visits.map((visit) => visit()));
    await emptied();
    (await openTable(server, 'Di')).client.end();
    await settled();
  };
  const settled = () =>
    eventually(() => {
      const { ssh, lobby, clock } = server;
      // Ends the connections that linger, and then the rooms that they left.
      clock.advance(LIMITS.abandonedGameMs);
      expect([ssh.connections.size, lobby.members.size, lobby.rooms.length]).toEqual([0, 0, 0]);
    });
  // Ink's exit hook stays for the life of the process, once the first app has set it.
  (await enterLobby(server, 'Amy')).drop();
  await settled();
  const before = { listeners: listeners(), timers: active('Timeout'), sockets: active('TCPSocketWrap') };

  for (let count = 0; count < 20; count++) await round();
  expect(server.log.filter((line) => /^connection \d+ .* closed/.test(line))).toHaveLength(201);
  expect(server.clock.timers.size).toBe(0);
  expect(listeners()).toEqual(before.listeners);
  expect(readdirSync(join(server.folder, 'tables'))).toEqual([]);
  expect(readdirSync(join(server.folder, 'games', 'playing'))).toEqual([]);
  await eventually(() => {
    // Two timers are those of the wait itself.
    expect(active('Timeout')).toBeLessThanOrEqual(before.timers + 2);
    expect(active('TCPSocketWrap')).toBeLessThanOrEqual(before.sockets);
  });
});
