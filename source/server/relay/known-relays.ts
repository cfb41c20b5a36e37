import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { OK, type Result, refuse } from '../../core/result.ts';
import type { Address } from '../../lobby/protocol/invitation.ts';
import { tryFileOperation } from '../../storage/files/errors.ts';
import { readLimited, replaceFile } from '../../storage/files/files.ts';

/** Checks a relay's host key against the one that it showed first, which is stored in a file for each relay. */
export function checkRelayKey(folder: string, { host, port }: Address, fingerprint: string): Result {
  const path = join(folder, 'relays', `${encodeURIComponent(host)}-${port}`);
  if (!existsSync(path)) {
    const stored = tryFileOperation(() => replaceFile(path, `${fingerprint}\n`));
    return stored.ok ? OK : refuse(`The key of ${host} cannot be stored in ${folder}: ${stored.reason}.`);
  }
  const known = readLimited(path, 1);
  if (!known.ok) return refuse(`The key of ${host} cannot be read from ${path}: ${known.reason}.`);
  if (known.value.toString().trim() === fingerprint) return OK;
  return refuse(
    `The key of ${host} has changed, so it may be an impostor. If its owner confirms ${fingerprint}, delete ${path} to trust it.`,
  );
}
