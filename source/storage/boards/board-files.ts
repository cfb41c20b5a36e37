import { isUtf8 } from 'node:buffer';
import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { BoardSummary, Boards, DataFile, DataFiles } from '../../core/game/boards.ts';
import type { GameConfig, PlayerConfig } from '../../core/game/config.ts';
import { boardOf, type Options, withBoard } from '../../core/options.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { formatList, sanitize } from '../../core/text.ts';
import { type AnyGame, CATALOG } from '../../games/catalog.ts';
import { describeFileError } from '../files/errors.ts';
import { readLimited } from '../files/files.ts';
import { assetsFolder } from '../folders.ts';
import { EDITIONS, editionOf, folderOf, listingOf } from './board-folders.ts';

/** Data files as far as they could be read, and what stood in the way of the rest. */
export interface LoadedFiles {
  readonly files: DataFiles;
  readonly problems: readonly string[];
  /** A sentence for each file in the folder that looks meant for the board, but is not read. */
  readonly warnings: readonly string[];
}

/** The name of every data file that some rule set reads. */
const DATA_FILE_NAMES: readonly string[] = [
  ...new Set(CATALOG.flatMap(({ boards }) => (boards ? [...boards.files, ...boards.optionalFiles] : []))),
];
const STEMS = DATA_FILE_NAMES.map((name) => parse(name).name);

const TABLE_FILE = /\.(?:txt|csv|tsv|xlsx?|ods|numbers)$/i;
/** What editors and spreadsheets leave beside a file, and what is written for people. */
const OTHER_FILE = /^[.~#]|~$|\.bak$|^(?:read ?me|licen[cs]e|notes?|todo)\b/i;
const MAX_WARNINGS = 10;
const JSON_FILE = /\.json$/i;
const JSON_ADVICE = 'JSON is not read, but "board init" writes a sheet to fill in';

/** Reads a game's data files from a board's folder, and the standard ones for any that it lacks. */
export function loadFiles({ files: needed, optionalFiles }: Boards, board: string): LoadedFiles {
  const files: Record<string, DataFile> = {};
  const problems: string[] = [];
  const listing = listBoard(board);
  if (!listing.ok) return { files, problems: [listing.reason], warnings: [] };
  const sourceOf = (entry: string): string => sanitize(join(editionOf(board)?.folder ?? board, entry));
  const warnings = unreadIn(listing.value).map((entry) => `${sourceOf(entry)} ${whyUnread(entry, listing.value)}`);
  for (const name of [...needed, ...optionalFiles]) {
    const own = entryFor(name, listing.value);
    if (own === undefined && !needed.includes(name)) continue;
    const source = own === undefined ? `the standard ${name}` : sourceOf(own);
    const text = readText(own === undefined ? join(assetsFolder(), name) : join(folderOf(board), own), source);
    // Another rule set's file only stands in for one of these rules', so it need not be sound, and a mere copy is no use.
    const isSpare = !needed.includes(name) && CATALOG.some((other) => other.boards?.files.includes(name));
    if (!text.ok) (isSpare ? warnings : problems).push(text.reason);
    else if (!isSpare || !isStandardText(name, text.value))
      files[name] = { source, text: text.value, standard: own === undefined };
  }
  return { files, problems, warnings };
}

/** A game's config, with the board that its options point to. */
export function loadConfig(game: AnyGame, players: readonly PlayerConfig[], options: Options): Result<GameConfig> {
  const summary = summarizeBoard(game, options, players.length);
  if (summary?.ok === false) return summary;
  // These options may be offered again, when the program runs in another folder.
  const lasting = withBoard(game, options, listingOf(boardOf(game, options)).id);
  return ok({ players, options: lasting, board: summary?.value.data ?? null });
}

/** What a game makes of the board that its options point to. It is null for a game that has no board. */
export function summarizeBoard(game: AnyGame, options: Options, players: number = 0): Result<BoardSummary> | null {
  if (game.boards === undefined) return null;
  const { files, problems, warnings } = loadFiles(game.boards, boardOf(game, options));
  const summary = problems[0] === undefined ? game.boards.read(files, options, players) : refuse(problems[0]);
  return summary.ok ? ok({ ...summary.value, warnings: [...warnings, ...summary.value.warnings] }) : summary;
}

/** The entry of a folder that is read as a data file. It may be in any letter case, and ends in `.txt` or else `.csv`. */
export function entryFor(name: string, entries: readonly string[]): string | undefined {
  const spelt = (wanted: string): string | undefined =>
    entries.find((entry) => entry === wanted) ?? entries.find((entry) => entry.toLowerCase() === wanted);
  const stem = parse(name).name;
  return spelt(`${stem}.txt`) ?? spelt(`${stem}.csv`);
}

function listBoard(board: string): Result<string[]> {
  if (editionOf(board)?.id === '') return ok([]);
  let entries: string[];
  try {
    entries = readdirSync(folderOf(board));
  } catch (error) {
    return refuse(`cannot read the board folder ${sanitize(board)}: ${describeFileError(error)}${adviceOn(board)}`);
  }
  if (DATA_FILE_NAMES.some((name) => entryFor(name, entries) !== undefined)) return ok(entries);
  const tables = unreadIn(entries).filter((entry) => !JSON_FILE.test(entry));
  const saveAs = `if ${formatList(tables.map(sanitize), 'or')} lists the squares, save it as ${STEMS[0]}.csv`;
  const advice = tables.length > 0 ? [saveAs] : entries.some((entry) => JSON_FILE.test(entry)) ? [JSON_ADVICE] : [];
  const names = formatList(DATA_FILE_NAMES.slice(0, 4), 'or');
  return refuse([`the board folder ${sanitize(board)} holds none of ${names}`, ...advice].join('; '));
}

function adviceOn(board: string): string {
  if (JSON_FILE.test(board)) return `. ${JSON_ADVICE}`;
  if (TABLE_FILE.test(board)) return `. Give a folder in which that file is called ${STEMS[0]}.csv`;
  return /[/\\.]/.test(board) ? '' : `. The built-in boards are ${formatList(EDITIONS.map(({ name }) => name))}`;
}

function unreadIn(entries: readonly string[]): string[] {
  const read = DATA_FILE_NAMES.map((name) => entryFor(name, entries));
  const looksMeant = (entry: string): boolean => TABLE_FILE.test(entry) || stemIn(entry) !== undefined;
  return entries
    .filter((entry) => !read.includes(entry) && !OTHER_FILE.test(entry) && looksMeant(entry))
    .slice(0, MAX_WARNINGS);
}

/** The stem of the data file that an entry's name starts like. */
function stemIn(entry: string): string | undefined {
  return STEMS.find((stem) => entry.toLowerCase().replace(/[ _]/g, '-').startsWith(stem));
}

function whyUnread(entry: string, entries: readonly string[]): string {
  if (JSON_FILE.test(entry)) return `is skipped: ${JSON_ADVICE}`;
  const stem = stemIn(entry);
  const rival = stem && entryFor(stem, entries);
  if (rival) return `is not read, because ${sanitize(rival)} is there too; to use it, save it in that one's place`;
  if (stem) return `is not read; to use it, save it as ${stem}.csv or ${stem}.txt`;
  return `is not read; a board's files are called ${formatList(STEMS, 'or')}, and end in .txt or .csv`;
}

function isStandardText(name: string, text: string): boolean {
  const standard = readText(join(assetsFolder(), name), name);
  return standard.ok && standard.value === text;
}

function readText(path: string, source: string): Result<string> {
  const bytes = readLimited(path, 1);
  if (!bytes.ok) return refuse(`cannot read ${source}: ${bytes.reason}`);
  const text = new TextDecoder().decode(bytes.value);
  if (isUtf8(bytes.value) && !text.includes('\0')) return ok(text);
  const line = text.split(/\r\n?|\n/).findIndex((content) => content.includes('\ufffd') || content.includes('\0')) + 1;
  return refuse(`${source}, line ${line}: expected UTF-8 text; save the file as UTF-8`);
}
