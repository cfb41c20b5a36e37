import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { ok, type Result, refuse } from '../../core/result.ts';
import { formatCount } from '../../core/text.ts';
import { describeFileError } from '../../storage/files/errors.ts';
import { readLimited, replaceFile } from '../../storage/files/files.ts';
import { KEY_TYPES } from './algorithms.ts';

const MAX_WARNINGS = 20;

/** A private ssh key of the program's own, with its fingerprint and its public half as a line of authorized_keys. */
export interface KeyPair {
  readonly text: string;
  readonly fingerprint: string;
  readonly publicLine: string;
}

/** Returns a public key's SHA-256 fingerprint, in OpenSSH's format. */
export function fingerprintOf(publicKey: Buffer): string {
  return `SHA256:${createHash('sha256').update(publicKey).digest('base64').replace(/=+$/, '')}`;
}

/**
 * Loads the ssh server's host key, or the key for logging in to relays, and generates it on first use. A key is never
 * replaced, since those who know it would suspect an attack.
 */
export function loadKey(folder: string, use: 'host' | 'relay'): Result<KeyPair> {
  const path = join(folder, `${use}_key`);
  try {
    if (!existsSync(path)) replaceFile(path, ssh2.utils.generateKeyPairSync('ed25519').private);
  } catch (error) {
    return refuse(`cannot store the ${use} key in ${folder}: ${describeFileError(error)}`);
  }
  const bytes = readLimited(path, 1);
  if (!bytes.ok) return refuse(`cannot read the ${use} key ${path}: ${bytes.reason}`);
  const key = ssh2.utils.parseKey(bytes.value);
  if (key instanceof Error || !key.isPrivateKey())
    return refuse(`the ${use} key ${path} is damaged; remove it to have a new one made`);
  const publicKey = key.getPublicSSH();
  return ok({
    text: bytes.value.toString(),
    fingerprint: fingerprintOf(publicKey),
    publicLine: `${key.type} ${publicKey.toString('base64')}`,
  });
}

/** Returns the key fingerprints in an authorized_keys file. Unusable lines are skipped and reported to `warn`. */
export function readAuthorizedKeys(path: string, warn: (message: string) => void): Result<Set<string>> {
  const lines = linesOf(path);
  if (!lines.ok) return lines;
  const fingerprints = new Set<string>();
  const problems: string[] = [];
  for (const [index, text] of lines.value.entries()) {
    const line = text.trim();
    if (line === '' || line.startsWith('#')) continue;
    const key = readKeyLine(line);
    if (key.ok) fingerprints.add(key.value);
    else problems.push(`${path}, line ${index + 1}: ${key.reason}`);
  }
  for (const problem of problems.slice(0, MAX_WARNINGS)) warn(`${problem}; the line is skipped`);
  if (problems.length > MAX_WARNINGS) warn(`${path}: ${formatCount(problems.length, 'line')} are skipped in all`);
  return ok(fingerprints);
}

/** Reads the password from the first line of a file. */
export function readPassword(path: string): Result<string> {
  const lines = linesOf(path);
  if (!lines.ok) return lines;
  return lines.value[0]?.trim()
    ? ok(lines.value[0])
    : refuse(`${path}, line 1: expected a password, but the line is empty`);
}

function readKeyLine(line: string): Result<string> {
  const [type = '', data = ''] = line.split(/\s+/, 2);
  const key = KEY_TYPES.includes(type) ? ssh2.utils.parseKey(`${type} ${data}`) : null;
  if (key instanceof Error) return refuse('the key is damaged or cut short');
  if (key !== null) return ok(fingerprintOf(key.getPublicSSH()));
  if (type.endsWith('-cert-v01@openssh.com')) return refuse('certificates are not supported, so list the key itself');
  if (type.startsWith('sk-')) return refuse('security keys (sk-) are not supported');
  if (type === 'ssh-dss') return refuse('DSA keys are too weak to be accepted');
  // A line in authorized_keys can start with options, such as `from=` to restrict where the key may be used from.
  // Options are not supported here. Ignoring them would lift the restriction, so such a line is refused.
  return refuse('expected an ed25519, ECDSA or RSA public key, with no options before it');
}

function linesOf(path: string): Result<string[]> {
  const bytes = readLimited(path, 1);
  return bytes.ok
    ? ok(new TextDecoder().decode(bytes.value).split(/\r\n?|\n/))
    : refuse(`cannot read ${path}: ${bytes.reason}`);
}
