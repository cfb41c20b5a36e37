import { OK, type Result, refuse } from '../../core/result.ts';
import { isSameName } from '../../match/players.ts';
import type { Ban, ListFile } from '../../storage/guest-files.ts';
import { BROWSER_KEY_PREFIX, type Identity } from './identity.ts';

/** The message that a banned person is shown. */
export const BANNED = 'you are banned from this server';

/** The refusal to open or join a room, for someone who was admitted despite a ban only to return to their seat. */
export const ONLY_OWN_SEATS = refuse('a ban covers this connection, so it can only go back to its own seat');

/** A server's list of banned people. */
export class Bans {
  constructor(
    private readonly file: ListFile<Ban>,
    public all: readonly Ban[],
  ) {}

  /** Returns whether an ssh or browser key belongs to a banned person. */
  coversKey(key: string | null): boolean {
    return key !== null && this.all.some((ban) => ban.key === key);
  }

  /** Returns whether a ban covers a connection's key, its login name, or (unless its key is exempt) its address. */
  covers(identity: Identity): boolean {
    const { key, address, user } = identity;
    const isFromAddress = this.all.some(
      (ban) => ban.address === address && !(key !== null && ban.spared.includes(key)),
    );
    return isFromAddress || this.coversKey(key) || this.coversName(user, identity);
  }

  /**
   * Returns whether a name is banned for a connection. A ban with no address, as for anyone who came through a tunnel,
   * applies to the name instead, for all who have no ssh key. A browser's key does not count, because every private
   * window gets a new one.
   */
  coversName(name: string, { key }: Identity): boolean {
    const hasSshKey = key !== null && !key.startsWith(BROWSER_KEY_PREFIX);
    return !hasSshKey && this.all.some((ban) => ban.address === null && isSameName(ban.name, name));
  }

  /** Replaces the list of bans, or refuses if the new list cannot be written to disk. */
  set(all: readonly Ban[]): Result {
    const written = this.file.write(all);
    if (!written.ok) return refuse(`the bans could not be stored: ${written.reason}`);
    this.all = all;
    return OK;
  }
}
