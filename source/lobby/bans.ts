import { OK, type Result, refuse } from '../core/result.ts';
import { isSameName } from '../match/players.ts';
import { describeFileError } from '../storage/errors.ts';
import type { Ban, ListFile } from '../storage/guest-files.ts';
import { BROWSER_KEY_PREFIX, type Identity } from './member.ts';

/** What a banned person is told. */
export const BANNED = 'you are banned from this server';

/** Those whom a server keeps out. A ban holds for its key. Its address or name holds only against those who have no seat. */
export class Bans {
  constructor(
    private readonly file: ListFile<Ban>,
    public all: readonly Ban[],
  ) {}

  /** Whether a key is that of a banned person. */
  coversKey(key: string | null): boolean {
    return key !== null && this.all.some((ban) => ban.key === key);
  }

  /** Whether a banned person came from an address. */
  coversAddress(address: string): boolean {
    return this.all.some((ban) => ban.address === address);
  }

  /**
   * Whether someone may not use a name. A ban that has no address, as for all who come through a tunnel, holds for its name
   * instead, against anyone who shows no ssh key. A browser's key does not count, since a private window has a new one.
   */
  coversName(name: string, { key }: Identity): boolean {
    const hasSshKey = key !== null && !key.startsWith(BROWSER_KEY_PREFIX);
    return !hasSshKey && this.all.some((ban) => ban.address === null && isSameName(ban.name, name));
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
