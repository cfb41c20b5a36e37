import { OK, type Result, refuse } from '../../core/result.ts';
import { isSameName } from '../../match/players.ts';
import { describeFileError } from '../../storage/files/errors.ts';
import type { Ban, ListFile } from '../../storage/guest-files.ts';
import { BROWSER_KEY_PREFIX, type Identity } from './identity.ts';

/** What a banned person is told. */
export const BANNED = 'you are banned from this server';

/** The refusal of a new table to someone who was let in despite a ban. */
export const ONLY_OWN_SEATS = refuse('a ban covers this connection, so it can only go back to its own seat');

/** Those whom a server keeps out. */
export class Bans {
  constructor(
    private readonly file: ListFile<Ban>,
    public all: readonly Ban[],
  ) {}

  /** Whether a key is that of a banned person. */
  coversKey(key: string | null): boolean {
    return key !== null && this.all.some((ban) => ban.key === key);
  }

  /** Whether a ban holds for someone by their key, their login name, or their address unless it spares their key. */
  covers(identity: Identity): boolean {
    const { key, address, user } = identity;
    const isFromAddress = this.all.some(
      (ban) => ban.address === address && !(key !== null && ban.spared.includes(key)),
    );
    return isFromAddress || this.coversKey(key) || this.coversName(user, identity);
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
