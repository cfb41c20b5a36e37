import { OK, type Result, refuse } from '../core/result.ts';
import { isSameName } from '../match/players.ts';
import { describeFileError } from '../storage/errors.ts';
import type { Ban, ListFile } from '../storage/guest-files.ts';
import type { Identity } from './member.ts';

/** What a banned person is told. */
export const BANNED = 'you are banned from this server';

/** Those whom a server keeps out. */
export class Bans {
  constructor(
    private readonly file: ListFile<Ban>,
    public all: readonly Ban[],
  ) {}

  /** Whether someone who goes by a name is banned. */
  covers(identity: Identity, name: string): boolean {
    return this.all.some((ban) => isBannedBy(ban, identity, name));
  }

  /** Replaces the bans, unless they cannot be stored. */
  set(all: readonly Ban[]): Result {
    try {
      this.file.write(all);
    } catch (error) {
      return refuse(`the bans could not be stored: ${describeFileError(error)}`);
    }
    this.all = all;
    return OK;
  }
}

/**
 * A ban holds for its key and its address. Without an address, as for all who come through a tunnel, it also holds for
 * anyone of that name who shows no key.
 */
export function isBannedBy(ban: Ban, { key, address, user }: Identity, name: string): boolean {
  if (ban.key !== null && ban.key === key) return true;
  if (ban.address !== null) return ban.address === address;
  return key === null && (isSameName(ban.name, name) || isSameName(ban.name, user));
}
