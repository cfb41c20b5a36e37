import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { describe, expect, test } from 'vitest';
import { readAuthorizedKeys } from '../../../source/server/ssh/keys.ts';
import { eventually } from '../../support/eventually.ts';
import { unwrap } from '../../support/games.ts';
import { scratchFolder } from '../../support/program.ts';
import { connect, dial, enterLobby, gameForTwo, logIn, newKeyPair, startServer } from '../../support/ssh.ts';

const REFUSED = 'All configured authentication methods failed';
const password = 'open sesame';
const key = newKeyPair();

function listOf(...pairs) {
  const path = join(scratchFolder(), 'authorized_keys');
  writeFileSync(path, ['# friends', '', ...pairs.map((pair) => `${pair.public} a comment`)].join('\r\n'));
  return unwrap(readAuthorizedKeys(path, expect.unreachable));
}

/** A login that shows one public key, and signs with another. */
function forged(shown) {
  const signer = ssh2.utils.parseKey(newKeyPair().private);
  signer.getPublicSSH = () => ssh2.utils.parseKey(shown.public).getPublicSSH();
  return { authHandler: [{ type: 'publickey', username: 'Eve', key: signer }] };
}

function guessing(...passwords) {
  return { authHandler: passwords.map((guess) => ({ type: 'password', username: 'Eve', password: guess })) };
}

describe('with a list of keys', () => {
  test.for([
    ['ed25519', {}],
    ['ecdsa', { bits: 256 }],
    ['ecdsa', { bits: 521 }],
    ['rsa', { bits: 2048 }],
  ])('a listed %s key is let in', async ([type, options]) => {
    const pair = newKeyPair(type, options);
    const server = await startServer({ access: { keys: listOf(key, pair) } });
    expect((await enterLobby(server, 'Amy', { key: pair })).text).toContain('Welcome, Amy.');
  });

  test.for([
    ['an unlisted key', { key: newKeyPair() }],
    ['a listed key with a wrong signature', forged(key)],
    ['a password', { password }],
    ['nothing', {}],
  ])('%s is refused', async ([, login]) => {
    const server = await startServer({ access: { keys: listOf(key) } });
    await expect(logIn(server, 'Eve', login)).rejects.toThrow(REFUSED);
  });

  test.for([
    ['sk-ssh-ed25519@openssh.com AAAA', 'security keys (sk-) are not supported'],
    [key.public.replace('ssh-ed25519', 'ssh-ed25519-cert-v01@openssh.com'), 'certificates are not supported'],
    ['ssh-dss AAAA', 'DSA keys are too weak'],
    [key.public.slice(0, 40), 'the key is damaged or cut short'],
    [`from="10.*" ${key.public}`, 'expected an ed25519, ECDSA or RSA public key, with no options before it'],
  ])('the line %s is named and skipped', ([line, reason]) => {
    const path = join(scratchFolder(), 'keys');
    const sound = newKeyPair();
    const warnings = [];
    writeFileSync(path, `# friends\n${line}\n${sound.public}\n`);
    expect(unwrap(readAuthorizedKeys(path, (warning) => warnings.push(warning)))).toEqual(listOf(sound));
    expect(warnings).toEqual([expect.stringContaining(`${path}, line 2: ${reason}`)]);
  });

  test('a client that tries key after key is cut off', async () => {
    const server = await startServer({ access: { keys: listOf(key) } });
    const authHandler = Array(60).fill({ type: 'publickey', username: 'Eve', key: newKeyPair().private });
    await expect(logIn(server, 'Eve', { authHandler })).rejects.toThrow();
    await eventually(() => expect(server.log.join()).toContain('too many attempts to log in'));
  });
});

describe('with a password', () => {
  test.for([
    ['a key alone', { key }],
    ['nothing', {}],
    ['the start of the password', { password: 'open' }],
    ['an empty password', guessing('')],
  ])('%s is refused', async ([, login]) => {
    await expect(logIn(await startServer({ access: { password } }), 'Eve', login)).rejects.toThrow(REFUSED);
  });

  test('a connection has three tries', async () => {
    const server = await startServer({ access: { password } });
    await logIn(server, 'Eve', guessing('a', 'b', password));
    await expect(logIn(server, 'Eve', guessing('a', 'b', 'c', password))).rejects.toThrow();
    await eventually(() => expect(server.log.join()).toContain('closed: too many wrong passwords'));
  });

  test('reconnecting buys no more tries, and a listed key still gets in', async () => {
    const server = await startServer({ access: { password, keys: listOf(key) }, limits: { guesses: 2 } });
    await logIn(server, 'Amy', { password });
    for (const guess of ['a', 'b', password]) await expect(logIn(server, 'Eve', guessing(guess))).rejects.toThrow();
    await eventually(() => expect(server.log.join()).toContain('too many wrong passwords from this address'));
    await logIn(server, 'Amy', { key });
  });

  test('a key shown before it leads back to the seat', async () => {
    const server = await startServer({ access: { password } });
    const login = { key, password, authHandler: ['publickey', 'password'] };
    const { amy, bob } = await gameForTwo(server, {
      amy: { ...login, authHandler: [...login.authHandler] },
      bob: { password },
    });
    amy.drop();
    await bob.until('Away: Amy');
    await connect(server, 'Amy', login);
    await bob.until('Amy is back.');
    expect(bob.text).not.toContain('Away:');
  });
});

test('on an open server, a wrong signature does not earn the seat of that key', async () => {
  const server = await startServer();
  const { amy, bob } = await gameForTwo(server, { amy: { key } });
  amy.drop();
  await bob.until('Away: Amy');
  const authHandler = [...forged(key).authHandler, ...guessing('any').authHandler];
  expect((await enterLobby(server, 'Amy', { authHandler })).text).not.toContain('your seat');
});

test("the server in a test has ssh2's patches, as the built one has", async () => {
  const [server, client] = [await startServer(), new ssh2.Client()];
  const announced = new Promise((resolve) => {
    client.on('error', () => undefined).connect({ sock: dial(server), username: 'Amy' });
    client.once('handshake', () => {
      client._protocol._handlers.EXT_INFO = (_protocol, [{ algs }]) => resolve(algs);
    });
  });
  expect((await announced).slice(-2)).toEqual(['rsa-sha2-512', 'rsa-sha2-256']);
});
