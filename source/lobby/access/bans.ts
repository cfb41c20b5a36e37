import { OK, type Result, refuse } from '../../core/result.ts';
import { isSameName } from '../../match/players.ts';
import type { Ban, ListFile } from '../../storage/guest-files.ts';
import { type Identity, isBrowserKey } from './identity.ts';

/** The message that a banned person is shown. */
export const BANNED = 'you are banned from this server';

/**
 * A person who matches a ban may still connect to the server if they can prove that they already have a seat. This is
 * the error that they get if they then try to open a room or join another one.
 */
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

  /** Returns whether a ban matches a connection's ssh or browser key, name, or address (unless it exempts that key). */
  covers(identity: Identity): boolean {
    const { key, address, user } = identity;
    const isFromAddress = this.all.some(
      (ban) => ban.address === address && !(key !== null && ban.spared.includes(key)),
    );
    return isFromAddress || this.coversKey(key) || this.coversName(user, identity);
  }

  /**
   * Returns whether a connection is banned from using a name. When a banned person's address is unknown, as behind a
   * tunnel, their name is banned instead, for everyone without an ssh key. A browser key is no substitute, because
   * every private window gets a new one.
   */
  coversName(name: string, { key }: Identity): boolean {
    const hasSshKey = key !== null && !isBrowserKey(key);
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
