import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { ok, type Result, refuse } from '../core/result.ts';
import { StoredText } from '../core/stored.ts';
import { FORMAT_VERSION } from '../migrations/migrate.ts';
import { tryFileOperation } from './files/errors.ts';
import { readJson, replaceFile } from './files/files.ts';
import { readVersioned } from './files/versioned.ts';

const StoredName = v.object({ key: StoredText, name: StoredText });

const StoredBan = v.object({
  name: StoredText,
  key: v.nullable(StoredText),
  address: v.nullable(StoredText),
  /**
   * A ban covers an IP address, which innocent people may share. These are the keys of the other people who were using
   * that address at the time of the ban, and who may still connect. A key identifies an ssh client or a browser.
   */
  spared: v.array(StoredText),
});

/** The player name that a guest last used, stored with the ssh or browser key that identifies the guest. */
export type KnownName = v.InferOutput<typeof StoredName>;

/** A person who is banned from a server: the name that they used, and their ssh or browser key and IP if known. */
export type Ban = v.InferOutput<typeof StoredBan>;

/** A list that is stored in a JSON file of its own. */
export class ListFile<Item> {
  private readonly path: string;

  constructor(
    folder: string,
    private readonly kind: 'names' | 'bans' | 'unlisted',
    private readonly schema: v.GenericSchema<unknown, Item>,
  ) {
    this.path = join(folder, `${kind}.json`);
  }

  /** Reads the list of items, such as bans, from its JSON file. The list is empty if the file does not exist yet. */
  read(): Result<Item[]> {
    if (!existsSync(this.path)) return ok([]);
    const stored = readVersioned(this.kind, v.object({ items: v.array(this.schema) }), readJson(this.path));
    return stored.ok ? ok(stored.value.items) : refuse(`${this.path} ${stored.reason}`);
  }

  /** Overwrites the JSON file with a new list of items, such as bans, or returns the reason why it cannot. */
  write(items: readonly Item[]): Result {
    return tryFileOperation(() => replaceFile(this.path, JSON.stringify({ version: FORMAT_VERSION, items })));
  }
}

/** Returns the file in a server's folder that stores the names of guests. */
export function namesFile(folder: string): ListFile<KnownName> {
  return new ListFile(folder, 'names', StoredName);
}

/** Returns the file in a server's folder that stores its bans. */
export function bansFile(folder: string): ListFile<Ban> {
  return new ListFile(folder, 'bans', StoredBan);
}

/** Returns the file in a server's folder that stores the keys of the players who stay off its lists of leaders. */
export function unlistedFile(folder: string): ListFile<string> {
  return new ListFile(folder, 'unlisted', v.string());
}
