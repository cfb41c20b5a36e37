// Each algorithm and kind of key, with the clients that people have, against the built program.
import { execFileSync, spawnSync } from 'node:child_process';
import crypto from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ALGORITHMS } from '../../../source/server/ssh/algorithms.ts';
import { run } from '../../support/piped.ts';
import { scratchFolder } from '../../support/program.ts';
import { LOOPBACK, startServe } from '../../support/ssh.ts';
import { skipOnWindows, skipWithout } from '../../support/systems.ts';

const has = (command, ...args) => spawnSync(command, args).status === 0;
const hasSsh = has('ssh', '-V');
const python = ['python3', '/usr/bin/python3'].find((command) => has(command, '-c', 'import paramiko'));

const KINDS = ['ed25519 256', 'ecdsa 256', 'ecdsa 384', 'ecdsa 521', 'rsa 2048'];

function newKey(kind = 'ed25519 256') {
  skipOnWindows('gives ssh /dev/null for its own files');
  skipWithout(hasSsh, 'OpenSSH');
  const path = join(scratchFolder(), 'key');
  const [type, bits] = kind.split(' ');
  execFileSync('ssh-keygen', ['-q', '-t', type, '-b', bits, '-N', '', '-f', path]);
  return path;
}

/** A server that lets in these keys alone. */
function serveFor(keys) {
  const path = join(scratchFolder(), 'authorized_keys');
  writeFileSync(path, keys.map((key) => readFileSync(`${key}.pub`, 'utf8')).join(''));
  return startServe(['--authorized-keys', path]);
}

/** Whether a client's command gets as far as the first line of a game. */
async function plays(...command) {
  return (await run([], { command })).stdout.startsWith('{"toAct":0');
}

function openSsh({ port }, key, ...options) {
  const own = ['UserKnownHostsFile=/dev/null', 'StrictHostKeyChecking=no', 'IdentitiesOnly=yes', ...options];
  const flags = ['-F', '/dev/null', ...own.flatMap((option) => ['-o', option])];
  return ['ssh', ...flags, '-i', key, '-p', String(port), LOOPBACK, 'uno --json'];
}

test('a post-quantum key exchange is offered exactly where Node has one', () => {
  expect(ALGORITHMS.kex.includes('mlkem768x25519-sha256')).toBe('encapsulate' in crypto);
});

describe('OpenSSH', () => {
  test('plays with each algorithm that is offered, and is offered no other', async () => {
    const key = newKey();
    const server = await serveFor([key]);
    const known = execFileSync('ssh', ['-Q', 'kex'], { encoding: 'utf8' }).split('\n');
    const choices = [
      ...ALGORITHMS.kex.filter((name) => known.includes(name)).map((name) => [`KexAlgorithms=${name}`]),
      ...ALGORITHMS.cipher.map((name) => [`Ciphers=${name}`]),
      ...ALGORITHMS.hmac.map((name) => [`MACs=${name}`, 'Ciphers=aes128-ctr']),
      ['Compression=yes'],
    ];
    for (const options of choices) expect(await plays(...openSsh(server, key, ...options)), options[0]).toBe(true);
    const command = openSsh(server, key, 'KexAlgorithms=diffie-hellman-group-exchange-sha256');
    expect((await run([], { command })).stderr).toContain(`Their offer: ${ALGORITHMS.kex.join()},kex-strict`);
  });

  test('is told of the signatures that the server accepts, and of no empty name', async () => {
    const key = newKey();
    const command = openSsh(await serveFor([key]), key, 'LogLevel=DEBUG1');
    expect((await run([], { command })).stderr).toContain(
      'server-sig-algs=<ssh-ed25519,ecdsa-sha2-nistp256,ecdsa-sha2-nistp384,ecdsa-sha2-nistp521,rsa-sha2-512,rsa-sha2-256>',
    );
  });

  test('logs in with an RSA key by SHA-2, and not by SHA-1', async () => {
    const key = newKey('rsa 2048');
    const server = await serveFor([key]);
    const outcomes = ['rsa-sha2-512', 'rsa-sha2-256', 'ssh-rsa'].map((name) =>
      plays(...openSsh(server, key, `PubkeyAcceptedKeyTypes=${name}`)),
    );
    expect(await Promise.all(outcomes)).toEqual([true, true, false]);
  });
});

test('Dropbear logs in with each kind of key', async () => {
  skipWithout(has('dbclient', '-V'), 'Dropbear');
  const keys = KINDS.map((kind) => newKey(kind));
  const { port } = await serveFor(keys);
  for (const [place, key] of keys.entries()) {
    execFileSync('dropbearconvert', ['openssh', 'dropbear', key, `${key}.db`], { stdio: 'ignore' });
    const command = ['dbclient', '-y', '-y', '-i', `${key}.db`, '-p', String(port), LOOPBACK, 'uno --json'];
    expect(await plays(...command), KINDS[place]).toBe(true);
  }
});

test('paramiko logs in at its second attempt', async () => {
  skipWithout(python, 'paramiko');
  const key = newKey();
  const { port } = await serveFor([key]);
  const script = `
import paramiko, sys
client = paramiko.SSHClient()
client.set_missing_host_key_policy(paramiko.AutoAddPolicy())
client.connect("${LOOPBACK}", ${port}, "Amy", key_filename=sys.argv[1:], allow_agent=False, look_for_keys=False)
streams = client.exec_command("uno --json")
print(streams[1].readline())`;
  expect(await plays(python, '-c', script, newKey(), key)).toBe(true);
});
