import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { ok, type Result, refuse } from '../core/result.ts';
import { StoredText } from '../core/stored.ts';
import { FORMAT_VERSION } from '../migrations/migrate.ts';
import { readJson, replaceFile } from './files/files.ts';
import { readVersioned } from './saves/save-format.ts';

const StoredName = v.object({ key: StoredText, name: StoredText });

const StoredBan = v.object({
  name: StoredText,
  key: v.nullable(StoredText),
  address: v.nullable(StoredText),
  /** The keys of the others who were at that address. */
  spared: v.array(StoredText),
});

/** The name that the holder of a key gave. */
export type KnownName = v.InferOutput<typeof StoredName>;

/** Someone whom a server keeps out: the name that they used, and their key and address where known. */
export type Ban = v.InferOutput<typeof StoredBan>;

/** A list that is kept in a file of its own. */
export class ListFile<Item> {
  private readonly path: string;

  constructor(
    folder: string,
    private readonly kind: 'names' | 'bans',
    private readonly schema: v.GenericSchema<unknown, Item>,
  ) {
    this.path = join(folder, `${kind}.json`);
  }

  /** The items, of which there are none before the first write. */
  read(): Result<Item[]> {
    if (!existsSync(this.path)) return ok([]);
    const stored = readVersioned(this.kind, v.object({ items: v.array(this.schema) }), readJson(this.path));
    return stored.ok ? ok(stored.value.items) : refuse(`${this.path} ${stored.reason}`);
  }

  /** Replaces the items. */
  write(items: readonly Item[]): void {
    replaceFile(this.path, JSON.stringify({ version: FORMAT_VERSION, items }));
  }
}

/** The file of the names that guests gave, in a server's folder. */
export function namesFile(folder: string): ListFile<KnownName> {
  return new ListFile(folder, 'names', StoredName);
}

/** The file of bans, in a server's folder. */
export function bansFile(folder: string): ListFile<Ban> {
  return new ListFile(folder, 'bans', StoredBan);
}
