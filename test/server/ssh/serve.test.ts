import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fingerprintOf } from '../../../source/server/ssh/keys.ts';
import { startServer as start } from '../../../source/server/start-server.ts';
import { scratchFolder } from '../../support/program.ts';
import {
  connect,
  enterLobby,
  logIn,
  newKeyPair,
  runServe,
  serverOptions,
  startServe,
  startServer,
  tableForTwo,
  untilAll,
} from '../../support/ssh.ts';
import { IS_WINDOWS, skipOnWindows } from '../../support/systems.ts';

const key = newKeyPair();

/** A new folder that holds these files. */
function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

describe('the serve command', () => {
  test('prints how to connect and the true fingerprint, and lets in only those it was told to', async () => {
    const home = folderWith({ keys: key.public, password: 'open sesame\n' });
    const server = await startServe(['--authorized-keys', 'keys', '--password-file', 'password'], home);
    expect(server.output).toContain(`Connect with: ssh -p ${server.port} 127.0.0.1\n`);
    await enterLobby(server, 'Amy', { key, hostVerifier: (shown) => fingerprintOf(shown) === server.fingerprint });
    await enterLobby(server, 'Bob', { password: 'open sesame' });
    await expect(logIn(server, 'Eve', { key: newKeyPair() })).rejects.toThrow('methods failed');
  });

  test.for([
    // An address kept for documentation, which no machine has, so that even a broken guard could not listen on it.
    [['--host', '192.0.2.1'], 'add --authorized-keys FILE, --password-file FILE or --public'],
    [['--address', 'games.example'], '--address games.example can be reached from other machines'],
    [['--public', '--password-file', 'empty'], '--public lets anyone in'],
    [['--password-file', 'empty'], 'empty, line 1: expected a password'],
    [['--authorized-keys', 'empty'], 'empty holds no public key'],
    [['--authorized-keys', 'missing'], 'cannot read missing: it does not exist'],
    [['--authorized-keys', 'options'], 'options, line 1: expected an ed25519, ECDSA or RSA public key'],
  ])('refuses %j', async ([args, message]) => {
    const run = runServe(['--port', '0', ...args], folderWith({ empty: '', options: `no-pty ${key.public}` }));
    expect(await run.exited).toBe(2);
    expect(run.output).toContain(message);
  });

  test('says when the port is in use', async () => {
    const { port } = await startServer();
    const run = runServe(['--port', String(port)]);
    expect(await run.exited).toBe(2);
    expect(run.output).toContain(`port ${port}: the port is already in use; choose another with --port`);
  });

  test('does not share its folder with another server', async () => {
    const { home } = await startServe();
    const run = runServe(['--port', '0'], home);
    expect(await run.exited).toBe(2);
    expect(run.output).toContain('another server is using');
  });

  test.for(['SIGTERM', 'SIGKILL'])('after %s, players reconnect and go on', async (signal) => {
    if (signal === 'SIGTERM') skipOnWindows('sends a signal that the server must catch');
    const server = await startServe();
    const { amy, bob, rejoinCodes } = await tableForTwo(server, { amy: { key } });
    await amy.choose('Order of play');
    amy.press('home', 'enter');
    await amy.until('Roll the dice');
    amy.press('enter');
    await bob.until('has begun.');
    bob.press('tab');
    await bob.until(/Amy rolled \d and \d/);
    const [roll] = /Amy rolled \d and \d/.exec(bob.text);
    server.child.kill(signal);
    await Promise.all([amy.exited, bob.exited]);
    if (signal === 'SIGTERM') {
      expect([amy.isRestored, bob.isRestored]).toEqual([true, true]);
      expect(amy.text).toContain('The server is stopping.\nIts games are saved.');
      expect({ amy: amy.rejoinCode, bob: bob.rejoinCode }).toEqual(rejoinCodes);
    }
    for (const player of [amy, bob]) player.client.end();
    expect(await server.exited).toBe(signal === 'SIGTERM' ? 0 : null);

    const next = await startServe([], server.home);
    expect(next.fingerprint).toBe(server.fingerprint);
    const players = [
      await connect(next, 'Amy', { key }),
      await connect(next, 'Bob', { command: `join ${rejoinCodes.bob}` }),
    ];
    await untilAll(players, 'Bob is back.');
    const [mover, other] = players[0].shows('Your turn') ? players : players.toReversed();
    other.press('tab');
    await other.until(() => other.shows(roll) && !other.shows('Waiting for'));
    const log = other.text;
    mover.press('enter');
    await other.until(() => other.text !== log);
  });
});

describe("the server's folder", () => {
  test('gets a host key once, which only its owner can read', async () => {
    const first = await startServer();
    const path = join(first.folder, 'host_key');
    const text = readFileSync(path, 'utf8');
    if (!IS_WINDOWS) expect(statSync(path).mode & 0o777).toBe(0o600);
    await first.stop();
    expect((await startServer({ folder: first.folder })).fingerprint).toBe(first.fingerprint);
    expect(readFileSync(path, 'utf8')).toBe(text);
  });

  test.for([
    ['host_key', 'is damaged; remove it to have a new one made'],
    ['tables', 'a file stands where a folder should be'],
  ])('is refused with a faulty %s, which is kept', async ([name, message]) => {
    const folder = folderWith({ [name]: 'faulty' });
    expect((await start(serverOptions({ folder }))).reason).toContain(message);
    expect(readFileSync(join(folder, name), 'utf8')).toBe('faulty');
  });
});
