import { isUtf8 } from 'node:buffer';
import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { BoardSummary, Boards, DataFile, DataFiles } from '../../core/game/boards.ts';
import type { GameConfig, PlayerConfig } from '../../core/game/config.ts';
import { boardOf, type Options, withBoard } from '../../core/options.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { formatList, sanitize } from '../../core/text.ts';
import { type AnyGame, CATALOG } from '../../games/catalog.ts';
import { tryFileOperation } from '../files/errors.ts';
import { readLimited } from '../files/files.ts';
import { assetsFolder } from '../folders.ts';
import { boardFolderOf, EDITIONS, editionOf, listedBoardOf } from './board-folders.ts';

/** The board files that could be read, and an error message for each file that could not. */
export interface LoadedFiles {
  readonly files: DataFiles;
  readonly problems: readonly string[];
  /** A warning for each file in the board's folder that seems intended for the board, but is not used. */
  readonly warnings: readonly string[];
}

/** The names of all the board files that any game reads. */
const BOARD_FILE_NAMES: readonly string[] = [
  ...new Set(CATALOG.flatMap(({ boards }) => (boards ? [...boards.files, ...boards.optionalFiles] : []))),
];
const STEMS = BOARD_FILE_NAMES.map((name) => parse(name).name);

const SHEET_FILE = /\.(?:txt|csv|tsv|xlsx?|ods|numbers)$/i;
/** Matches files in a board's folder that are ignored without warning: editors' locks and backups, READMEs and such. */
const OTHER_FILE = /^[.~#]|~$|\.bak$|^(?:read ?me|licen[cs]e|notes?|todo)\b/i;
const MAX_WARNINGS = 10;
const JSON_FILE = /\.json$/i;
const JSON_ADVICE = 'JSON is not read, but "board init" writes a sheet to fill in';

/** A cache of parsed boards, keyed by their files' contents. Parsing takes about 10 ms, and every room needs a board. */
const parsedBoards = new Map<string, Result<BoardSummary>>();
const MAX_PARSED_BOARDS = 16;

/** Reads a game's board files from a folder. The standard board's file is used for any required file that is missing. */
export function loadBoardFiles({ files: needed, optionalFiles }: Boards, board: string): LoadedFiles {
  const files: Record<string, DataFile> = {};
  const problems: string[] = [];
  const listing = listBoard(board);
  if (!listing.ok) return { files, problems: [listing.reason], warnings: [] };
  const sourceOf = (entry: string): string => sanitize(join(editionOf(board)?.folder ?? board, entry));
  const warnings = unreadIn(listing.value).map((entry) => `${sourceOf(entry)} ${whyUnread(entry, listing.value)}`);
  for (const name of [...needed, ...optionalFiles]) {
    const own = findBoardFile(name, listing.value);
    if (own === undefined && !needed.includes(name)) continue;
    const source = own === undefined ? `the standard ${name}` : sourceOf(own);
    const text = readText(own === undefined ? join(assetsFolder(), name) : join(boardFolderOf(board), own), source);
    // Classic Monopoly has its own card files, but can fall back on a board's card files for quick Monopoly. A fallback
    // file is optional, so failing to read one is only a warning. A fallback file that is identical to the built-in
    // file has no custom cards to offer, and is ignored.
    const isFallback = !needed.includes(name) && CATALOG.some((other) => other.boards?.files.includes(name));
    if (!text.ok) (isFallback ? warnings : problems).push(text.reason);
    else if (!isFallback || !isStandardText(name, text.value))
      files[name] = { source, text: text.value, standard: own === undefined };
  }
  return { files, problems, warnings };
}

/** Builds a game's config, loading the board that its options select. */
export function loadConfig(game: AnyGame, players: readonly PlayerConfig[], options: Options): Result<GameConfig> {
  const summary = summarizeBoard(game, options, players.length);
  if (summary?.ok === false) return summary;
  // A custom board's path is made absolute, because the game's options may be reused in another working directory.
  const lasting = withBoard(game, options, listedBoardOf(boardOf(game, options)).id);
  return ok({ players, options: lasting, board: summary?.value.data ?? null });
}

/** Loads and parses the board that a game's options select. Returns null for a game that has no board. */
export function summarizeBoard(game: AnyGame, options: Options, players: number = 0): Result<BoardSummary> | null {
  if (game.boards === undefined) return null;
  const { files, problems, warnings } = loadBoardFiles(game.boards, boardOf(game, options));
  if (problems[0] !== undefined) return refuse(problems[0]);
  const key = JSON.stringify([game.id, files, options, players]);
  const summary = parsedBoards.get(key) ?? game.boards.read(files, options, players);
  if (parsedBoards.size >= MAX_PARSED_BOARDS) parsedBoards.clear();
  parsedBoards.set(key, summary);
  return summary.ok ? ok({ ...summary.value, warnings: [...warnings, ...summary.value.warnings] }) : summary;
}

/** Finds a board file among a folder's entries, ignoring case. A `.txt` file is preferred to a `.csv` file. */
export function findBoardFile(name: string, entries: readonly string[]): string | undefined {
  const spelt = (wanted: string): string | undefined =>
    entries.find((entry) => entry === wanted) ?? entries.find((entry) => entry.toLowerCase() === wanted);
  const stem = parse(name).name;
  return spelt(`${stem}.txt`) ?? spelt(`${stem}.csv`);
}

function listBoard(board: string): Result<string[]> {
  if (editionOf(board)?.id === '') return ok([]);
  const listing = tryFileOperation(() => readdirSync(boardFolderOf(board)));
  if (!listing.ok)
    return refuse(`cannot read the board folder ${sanitize(board)}: ${listing.reason}${adviceOn(board)}`);
  const entries = listing.value;
  if (BOARD_FILE_NAMES.some((name) => findBoardFile(name, entries) !== undefined)) return ok(entries);
  const sheets = unreadIn(entries).filter((entry) => !JSON_FILE.test(entry));
  const saveAs = `if ${formatList(sheets.map(sanitize), 'or')} lists the squares, save it as ${STEMS[0]}.csv`;
  const advice = sheets.length > 0 ? [saveAs] : entries.some((entry) => JSON_FILE.test(entry)) ? [JSON_ADVICE] : [];
  const names = formatList(BOARD_FILE_NAMES.slice(0, 4), 'or');
  return refuse([`the board folder ${sanitize(board)} holds none of ${names}`, ...advice].join('; '));
}

function adviceOn(board: string): string {
  if (JSON_FILE.test(board)) return `. ${JSON_ADVICE}`;
  if (SHEET_FILE.test(board)) return `. Give a folder in which that file is called ${STEMS[0]}.csv`;
  return /[/\\.]/.test(board) ? '' : `. The built-in boards are ${formatList(EDITIONS.map(({ name }) => name))}`;
}

function unreadIn(entries: readonly string[]): string[] {
  const read = BOARD_FILE_NAMES.map((name) => findBoardFile(name, entries));
  const looksMeant = (entry: string): boolean => SHEET_FILE.test(entry) || stemIn(entry) !== undefined;
  return entries
    .filter((entry) => !read.includes(entry) && !OTHER_FILE.test(entry) && looksMeant(entry))
    .slice(0, MAX_WARNINGS);
}

/**
 * Guesses which board file a user meant, from the start of a file's name. For example, "Squares (1).xlsx" gives
 * "squares". Returns undefined if the name does not start with the name of any board file.
 */
function stemIn(entry: string): string | undefined {
  return STEMS.find((stem) => entry.toLowerCase().replace(/[ _]/g, '-').startsWith(stem));
}

function whyUnread(entry: string, entries: readonly string[]): string {
  if (JSON_FILE.test(entry)) return `is skipped: ${JSON_ADVICE}`;
  const stem = stemIn(entry);
  const preferred = stem && findBoardFile(stem, entries);
  if (preferred)
    return `is not read, because ${sanitize(preferred)} is there too; to use it, save it in that one's place`;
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
