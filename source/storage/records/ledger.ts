import { appendFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { ok } from '../../core/result.ts';
import { FORMAT_VERSION } from '../../migrations/migrate.ts';
import { type Entry, StoredEntry } from '../../records/entries.ts';
import { tryFileOperation } from '../files/errors.ts';
import { makeFolder, parseJson, readLimited } from '../files/files.ts';
import { flushSoon } from '../files/flush.ts';
import { linesIn } from '../files/lines.ts';
import { readVersioned } from '../files/versioned.ts';

/** The size limit for reading the file, which is reached after about half a million games. */
const MEGABYTES = 256;

/**
 * The file that the records are worked out from, with a JSON line for each entry. It is only ever added to, so several
 * windows can share it, and a damaged line costs no other.
 */
export class Ledger {
  /** Why the file could not be read or added to, or null. Entries that could not be written are tried again. */
  problem: string | null = null;
  /** The number of lines that are damaged, or come from a later release. They stay in the file. */
  skippedLines = 0;
  private entries: Entry[] = [];
  private unwritten: Entry[] = [];
  private readError: string | null = null;
  /** The size that the file has if no other process has added to it since it was read. */
  private bytes = 0;

  constructor(private readonly path: string) {}

  /** Returns every entry, the oldest first. The list stays the same object, and grows, until another process writes. */
  read(): readonly Entry[] {
    const size = tryFileOperation(() => statSync(this.path, { throwIfNoEntry: false })?.size ?? 0);
    if (size.ok && (size.value !== this.bytes || this.readError !== null)) this.load(size.value);
    this.write();
    return this.entries;
  }

  /** Adds some entries at the end. */
  add(entries: readonly Entry[]): void {
    for (const entry of entries) this.entries.push(entry);
    this.unwritten = this.unwritten.concat(entries);
    this.write();
  }

  private load(size: number): void {
    const bytes = size === 0 ? ok(Buffer.alloc(0)) : readLimited(this.path, MEGABYTES);
    this.readError = bytes.ok ? null : `the records cannot be read: ${bytes.reason}`;
    if (!bytes.ok) return;
    const stored: Entry[] = [];
    this.skippedLines = 0;
    for (const line of linesIn(bytes.value)) {
      const entry = readVersioned('entry', StoredEntry, parseJson(line));
      if (entry.ok) stored.push(entry.value);
      else this.skippedLines++;
    }
    // Two windows can both add the same saved game, and a write that failed part-way is repeated whole.
    const unique = new Map<string, Entry>();
    for (const entry of stored.concat(this.unwritten)) {
      const key = `${entry.id} ${entry.type === 'game' ? entry.seed : entry.daily}`;
      if (!unique.has(key)) unique.set(key, entry);
    }
    this.entries = [...unique.values()];
    this.bytes = bytes.value.length;
  }

  private write(): void {
    this.problem = this.readError;
    if (this.unwritten.length === 0) return;
    // Each line begins with its line break, so that it never joins the torn end of an earlier write.
    const text = this.unwritten.map((entry) => `\n${JSON.stringify({ version: FORMAT_VERSION, ...entry })}`).join('');
    const written = tryFileOperation(() => {
      makeFolder(dirname(this.path));
      appendFileSync(this.path, text, { mode: 0o600 });
      flushSoon(this.path);
    });
    if (written.ok) {
      this.bytes += Buffer.byteLength(text);
      this.unwritten = [];
    } else this.problem = `the records cannot be saved: ${written.reason}`;
  }
}
