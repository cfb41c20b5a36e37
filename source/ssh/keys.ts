import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { ok, type Result, refuse } from '../core/result.ts';
import { describeFileError } from '../storage/errors.ts';
import { readLimited, replaceFile } from '../storage/files.ts';

/** The server's own key. */
export interface HostKey {
  readonly text: string;
  readonly fingerprint: string;
}

/** A public key's fingerprint, as OpenSSH prints it. */
export function fingerprintOf(publicKey: Buffer): string {
  return `SHA256:${createHash('sha256').update(publicKey).digest('base64').replace(/=+$/, '')}`;
}

/** The host key in a folder. It is made the first time, and never replaced: clients would take that for an attack. */
export function loadHostKey(folder: string): Result<HostKey> {
  const path = join(folder, 'host_key');
  try {
    if (!existsSync(path)) replaceFile(path, newKey());
  } catch (error) {
    return refuse(`cannot store the host key in ${folder}: ${describeFileError(error)}`);
  }
  const bytes = readLimited(path, 1);
  if (!bytes.ok) return refuse(`cannot read the host key ${path}: ${bytes.reason}`);
  const key = ssh2.utils.parseKey(bytes.value);
  if (key instanceof Error || !key.isPrivateKey())
    return refuse(`the host key ${path} is damaged; remove it to have a new one made`);
  return ok({ text: bytes.value.toString(), fingerprint: fingerprintOf(key.getPublicSSH()) });
}

/** The fingerprints of the keys in an authorized_keys file. */
export function readAuthorizedKeys(path: string): Result<Set<string>> {
  const lines = linesOf(path);
  if (!lines.ok) return lines;
  const fingerprints = new Set<string>();
  for (const [index, text] of lines.value.entries()) {
    const line = text.trim();
    if (line === '' || line.startsWith('#')) continue;
    const key = ssh2.utils.parseKey(line.split(/\s+/, 2).join(' '));
    // A line with options is refused, not trimmed: ignoring `from=` would let in more than its author meant.
    if (key instanceof Error)
      return refuse(
        `${path}, line ${index + 1}: expected an ed25519, ECDSA or RSA public key, with no options before it`,
      );
    fingerprints.add(fingerprintOf(key.getPublicSSH()));
  }
  return ok(fingerprints);
}

/** The password on the first line of a file. */
export function readPassword(path: string): Result<string> {
  const lines = linesOf(path);
  if (!lines.ok) return lines;
  return lines.value[0]?.trim()
    ? ok(lines.value[0])
    : refuse(`${path}, line 1: expected a password, but the line is empty`);
}

function linesOf(path: string): Result<string[]> {
  const bytes = readLimited(path, 1);
  return bytes.ok
    ? ok(new TextDecoder().decode(bytes.value).split(/\r\n?|\n/))
    : refuse(`cannot read ${path}: ${bytes.reason}`);
}

/** About one in 200 of the keys that ssh2 makes cannot be read back, so each is tried before it is kept. */
function newKey(): string {
  for (;;) {
    const text = ssh2.utils.generateKeyPairSync('ed25519').private;
    if (!(ssh2.utils.parseKey(text) instanceof Error)) return text;
  }
}
