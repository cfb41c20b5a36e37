import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { REMOTE_USAGE } from '../../../source/cli/arguments/remote-command-line.ts';
import { eventually } from '../../support/eventually.ts';
import { scratchFolder } from '../../support/program.ts';
import { ask, connect, enterLobby, LOOPBACK, logIn, Player, startServer } from '../../support/ssh.ts';
import { skipOnWindows } from '../../support/systems.ts';

async function loggedIn(config) {
  return logIn(await startServer(), 'Eve', config);
}

/** A listener of the test's own, which counts the connections that reach it. */
async function bystander(...address) {
  const listener = createServer((socket) => {
    listener.calls++;
    socket.destroy();
  }).listen(...address);
  listener.calls = 0;
  onTestFinished(() => void listener.close());
  await once(listener, 'listening');
  return listener;
}

test.for(['echo hello', 'join', 'join abcde more', 'ascii; echo hello', 'scp -t .'])(
  'the command "%s" is refused',
  async (command) => {
    const eve = await connect(await startServer(), 'Eve', { command });
    expect(await eve.exited).toBe(1);
    expect(eve.raw).toBe(`${REMOTE_USAGE}\r\n`);
  },
);

test('sftp and other subsystems are refused', async () => {
  const client = await loggedIn();
  await expect(ask(client, 'sftp')).rejects.toThrow('Unable to start subsystem');
  await expect(ask(client, 'subsys', 'netconf')).rejects.toThrow('Unable to start subsystem');
});

test('port forwarding is refused both ways', async () => {
  const client = await loggedIn();
  const listener = await bystander(0, LOOPBACK);
  await expect(ask(client, 'forwardOut', LOOPBACK, 0, LOOPBACK, listener.address().port)).rejects.toThrow(
    'open failure',
  );
  await expect(ask(client, 'forwardIn', LOOPBACK, 0)).rejects.toThrow('Unable to bind');
  expect(listener.calls).toBe(0);
});

test('socket forwarding is refused both ways', async () => {
  skipOnWindows('listens on a Unix socket');
  const client = await loggedIn({ strictVendor: false });
  const folder = scratchFolder();
  const listener = await bystander(join(folder, 'out'));
  await expect(ask(client, 'openssh_forwardOutStreamLocal', join(folder, 'out'))).rejects.toThrow('open failure');
  await expect(ask(client, 'openssh_forwardInStreamLocal', join(folder, 'in'))).rejects.toThrow('Unable to bind');
  expect(listener.calls).toBe(0);
  expect(existsSync(join(folder, 'in'))).toBe(false);
});

test('agent and X11 forwarding are refused', async () => {
  const client = await loggedIn({ agent: join(scratchFolder(), 'agent'), authHandler: ['keyboard-interactive'] });
  await expect(ask(client, 'shell', {}, { agentForward: true })).rejects.toThrow('Unable to request agent forwarding');
  await expect(ask(client, 'shell', {}, { x11: true })).rejects.toThrow('Unable to request X11');
});

test('a connection that is playing gets no second session', async () => {
  const amy = await enterLobby(await startServer(), 'Amy');
  await expect(ask(amy.client, 'shell')).rejects.toThrow('open failure');
  await amy.act('down');
});

test('of two terminals asked for at once, one is refused and the other plays on', async () => {
  const server = await startServer();
  const client = await logIn(server, 'Amy');
  const channels = await Promise.all([ask(client, 'shell'), ask(client, 'shell')]);
  const [first, second] = channels.map((channel) => new Player(client, channel));
  expect(await second.exited).toBe(1);
  expect(second.raw).toBe('This connection is already playing.\r\n');
  // A refused client that lingers is cut off. Once a later one has been, this one would have been too.
  await (await connect(server, 'Eve', { command: 'echo' })).exited;
  server.clock.advance(5000);
  await eventually(() => expect(server.log.join()).toContain('connection 2 from 127.0.0.1 closed'));
  await first.pick('Open a table');
  await first.until('Amy, the host');
});
