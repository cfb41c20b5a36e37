import { isUtf8 } from 'node:buffer';
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { DataFile, DataFiles, GameConfig, PlayerConfig } from '../core/game.ts';
import { folderFlagOf, type Options } from '../core/options.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { formatList, sanitize } from '../core/text.ts';
import { type AnyGame, CATALOG } from '../games/catalog.ts';
import { describeFileError } from './errors.ts';
import { readLimited } from './files.ts';
import { assetsFolder } from './folders.ts';

/** Data files as far as they could be read, and what stood in the way of the rest. */
export interface LoadedFiles {
  readonly files: DataFiles;
  readonly problems: readonly string[];
}

/** The name of every data file that some rule set reads. */
const DATA_FILE_NAMES: readonly string[] = [...new Set(CATALOG.flatMap(({ files }) => files))];

/** Reads data files from a player's folder, or the standard ones for an empty string and for any that it lacks. */
export function loadFiles(names: readonly string[], folder: string): LoadedFiles {
  const files: Record<string, DataFile> = {};
  const problems: string[] = [];
  const listing = folder === '' ? ok([]) : listFolder(folder);
  if (!listing.ok) return { files, problems: [listing.reason] };
  for (const name of names) {
    const own =
      listing.value.find((entry) => entry === name) ?? listing.value.find((entry) => entry.toLowerCase() === name);
    const source = own === undefined ? `the standard ${name}` : sanitize(join(folder, own));
    const text = readText(own === undefined ? join(assetsFolder(), name) : join(expandHome(folder), own), source);
    if (text.ok) files[name] = { source, text: text.value, standard: own === undefined };
    else problems.push(text.reason);
  }
  return { files, problems };
}

/** A game's config, with the data files that its options point to. */
export function loadConfig(game: AnyGame, players: readonly PlayerConfig[], options: Options): Result<GameConfig> {
  const flag = folderFlagOf(game) ?? '';
  const folder = options[flag] ?? '';
  const { files, problems } = loadFiles(game.files, folder);
  if (problems[0] !== undefined) return refuse(problems[0]);
  // These options may be offered again, when the program runs in another folder.
  return ok({ players, files, options: folder === '' ? options : { ...options, [flag]: resolve(expandHome(folder)) } });
}

/** A shell does this for a flag, but nothing does it for a path typed on the set-up screen. */
function expandHome(folder: string): string {
  return folder.replace(/^~(?=\/|$)/, () => homedir());
}

function listFolder(folder: string): Result<string[]> {
  try {
    const entries = readdirSync(expandHome(folder));
    return entries.some((entry) => DATA_FILE_NAMES.includes(entry.toLowerCase()))
      ? ok(entries)
      : refuse(`the board folder ${sanitize(folder)} holds none of ${formatList(DATA_FILE_NAMES.slice(0, 4), 'or')}`);
  } catch (error) {
    return refuse(`cannot read the board folder ${sanitize(folder)}: ${describeFileError(error)}`);
  }
}

function readText(path: string, source: string): Result<string> {
  const bytes = readLimited(path, 1);
  if (!bytes.ok) return refuse(`cannot read ${source}: ${bytes.reason}`);
  const text = new TextDecoder().decode(bytes.value);
  if (isUtf8(bytes.value) && !text.includes('\0')) return ok(text);
  const line = text.split(/\r\n?|\n/).findIndex((content) => content.includes('\ufffd') || content.includes('\0')) + 1;
  return refuse(`${source}, line ${line}: expected UTF-8 text; save the file as UTF-8`);
}
