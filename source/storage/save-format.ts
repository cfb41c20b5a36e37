import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { type BoardData, LEVELS, MOVE_LIMIT } from '../core/game.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { StoredCount, StoredText, validate } from '../core/stored.ts';
import { type AnyGame, findGame } from '../games/catalog.ts';
import type { LogEntry, MatchSetup, MoveRecord } from '../match/history.ts';
import type { Match } from '../match/match.ts';
import { parseJson } from './files.ts';

/** The version of everything that is stored. docs/saves.md describes it. */
export const FORMAT_VERSION = 3;

/** The file of a save that a game resumes from. */
export const GAME_FILE = 'game.json';

/** The file of a save that holds its moves. */
export const JOURNAL_FILE = 'journal.jsonl';

/** The largest journal that is read. */
export const JOURNAL_MEGABYTES = 256;

const SPACE = 0x20;

/** A journal's line for a move is never shorter than this. */
const MIN_LINE_BYTES = 40;

/** The longest line of a journal that is read. Only the first comes near it, with the largest board files. */
const MAX_LINE_BYTES = 8 * 2 ** 20;

/** After this much damage the rest of a journal is not read, so that a file of something else is soon refused. */
const MAX_DAMAGE = { lines: 1000, length: 2 ** 20 };

/** Validates stored players. */
export const StoredPlayers = v.array(
  v.object({ name: StoredText, bot: v.nullable(v.picklist(LEVELS)), piece: v.optional(StoredText) }),
);

/** Validates stored options. */
export const StoredOptions = v.record(v.string(), StoredText);

const StoredVersion = v.object({ version: v.pipe(StoredCount, v.minValue(1)) });

const setup = { game: v.string(), players: StoredPlayers, options: StoredOptions, seed: StoredText };

const StoredDaily = v.nullable(v.pipe(v.string(), v.isoDate()));

const StoredMarks = v.object({
  undone: v.boolean(),
  hinted: v.boolean(),
  retried: v.optional(v.boolean()),
  secondTry: v.optional(v.boolean()),
  botPlayed: v.optional(v.boolean()),
});

/** What a save holds that the rules cannot work out again. A journal has each of these whenever it has changed. */
const StoredFacts = v.object({ daily: StoredDaily, marks: StoredMarks, players: StoredPlayers, playedMs: StoredCount });

/** What a save holds beside its set-up and its moves. */
export type Facts = v.InferOutput<typeof StoredFacts>;

/** What those are taken to be until a journal says otherwise. */
const FIRST_FACTS: Omit<Facts, 'players'> = { daily: null, marks: { undone: false, hinted: false }, playedMs: 0 };

const StoredGame = v.object({
  ...setup,
  daily: StoredDaily,
  marks: StoredMarks,
  playedMs: v.optional(StoredCount, 0),
  saved: v.pipe(v.string(), v.isoTimestamp()),
  progress: StoredText,
  result: v.nullable(
    v.object({
      winners: v.array(StoredCount),
      standings: v.array(v.object({ seat: StoredCount, points: v.number(), text: StoredText })),
    }),
  ),
  moves: StoredCount,
  journalBytes: StoredCount,
  state: v.unknown(),
});

const StoredHeader = v.object({
  version: StoredCount,
  ...setup,
  board: v.nullish(v.looseObject({ notice: v.nullable(StoredText) }), null),
  // Versions 1 and 2 have these in place of the board.
  files: v.optional(v.record(v.string(), v.object({ source: StoredText, text: v.string(), standard: v.boolean() }))),
});

const StoredMove = v.object({
  number: StoredCount,
  seat: v.nullable(StoredCount),
  move: StoredText,
  isAutomatic: v.optional(v.boolean()),
  events: v.array(v.looseObject({ type: StoredText, text: StoredText, only: v.optional(StoredCount) })),
  facts: v.optional(v.partial(StoredFacts)),
});

/** A save's game.json, with its rule set looked up. Its state is validated only when the game is opened. */
export type SavedGame = Omit<v.InferOutput<typeof StoredGame>, 'game'> & {
  readonly game: AnyGame;
  /** Whether it comes from the journal, because the file itself is lost or damaged. */
  readonly isRebuilt?: boolean;
};

type Header = Omit<v.InferOutput<typeof StoredHeader>, 'game'> & { readonly game: AnyGame };

/** Whether anyone has moved in a saved game, or has had a hint. */
export function isStarted({ moves, marks }: SavedGame): boolean {
  return moves > 0 || marks.undone || marks.hinted;
}

/** Whether a saved game was played without having seen its deal before. */
export function isFirstAttempt(saved: SavedGame): boolean {
  return isStarted(saved) && !saved.marks.retried;
}

/** A save's journal. Damaged lines leave holes in `moves`, or no `setup`. */
export interface Journal {
  readonly setup: Result<MatchSetup>;
  readonly moves: readonly (MoveRecord | undefined)[];
  readonly facts: Omit<Facts, 'players'>;
}

/** Validates stored data that carries the format's version. A refusal goes on from the file's name: "is damaged…". */
export function readVersioned<Output>(schema: v.GenericSchema<unknown, Output>, json: Result<unknown>): Result<Output> {
  if (!json.ok) return refuse(`is damaged: ${json.reason}`);
  const versioned = validate(StoredVersion, json.value);
  if (versioned.ok && versioned.value.version > FORMAT_VERSION) return refuse(NEWER_VERSION);
  const output = versioned.ok ? validate(schema, json.value) : versioned;
  return output.ok ? output : refuse(`is damaged: ${output.reason}`);
}

/** How the refusal for data from a later release reads. */
export const NEWER_VERSION = 'is from a newer version of the program';

/** The text of game.json for a match whose journal is this long. */
export function formatSavedGame(match: Match, journalBytes: number): string {
  const { game, status, daily, helpUsed } = match;
  const view = match.view(null);
  return JSON.stringify({
    ...formatSetup(match),
    daily,
    marks: helpUsed,
    playedMs: match.playedMs,
    saved: new Date().toISOString(),
    progress: game.progress(view),
    result: status.toAct === null ? { winners: status.winners, standings: game.standings(view) } : null,
    moves: match.moveNumber,
    journalBytes,
    // It comes last, so that lists can stop reading here.
    state: match.state,
  });
}

/** Reads game.json. */
export function readSavedGame(json: Result<unknown>): Result<SavedGame> {
  const saved = withGame(readVersioned(StoredGame, json));
  return saved.ok && saved.value.moves * MIN_LINE_BYTES > saved.value.journalBytes
    ? refuse('is damaged: its field moves is not valid')
    : saved;
}

/** The first line of a journal, which makes it enough for a replay by itself. */
export function formatHeader(setup: MatchSetup): string {
  return `${JSON.stringify({ ...formatSetup(setup), board: setup.config.board })}\n`;
}

/** A journal's line for one move, with any facts that have changed by then. */
export function formatMove(move: MoveRecord, number: number, facts?: Partial<Facts>): string {
  return `${JSON.stringify({ number, ...move, facts })}\n`;
}

/** A match's facts as they are now. */
export function factsOf({ daily, helpUsed, config, playedMs }: Match): Facts {
  return { daily, marks: helpUsed, players: [...config.players], playedMs };
}

/** Those facts that differ from the ones that a journal has so far. If that is not known, they all do. */
export function changedFacts(now: Facts, written: Facts | null): Partial<Facts> {
  const before: Partial<Record<string, unknown>> = written ?? {};
  return Object.fromEntries(Object.entries(now).filter(([name, value]) => !isDeepStrictEqual(value, before[name])));
}

/**
 * Reads a journal. A move replaces any earlier ones of its number and above, which were undone. Its events are checked
 * against the game in its header, or that of the save if it is given, so that a damaged header costs no moves.
 */
export function readJournal(bytes: Buffer, saved?: SavedGame): Journal {
  const lines = linesIn(bytes);
  const header = withGame(readVersioned(StoredHeader, parseJson(lines.next().value ?? '')));
  const known = saved ?? (header.ok ? header.value : undefined);
  const { moves, changes } = known === undefined ? { moves: [], changes: {} } : readMoves(lines, known);
  const { players: latest, ...facts }: Journal['facts'] & Partial<Facts> = { ...FIRST_FACTS, ...changes };
  if (!header.ok) return { setup: header, moves, facts };
  const { game, seed, options } = header.value;
  // The header has the players of the deal, and others may have taken over their seats since.
  const players = [saved?.players, latest].find((some) => some?.length === header.value.players.length);
  const config = { players: players ?? header.value.players, options, board: boardIn(header.value, saved) };
  return { setup: ok({ game, seed, config }), moves, facts };
}

/** A header's board. An older one has the text of files, and then the save has the board as it was understood. */
function boardIn({ version, game, options, board, files }: Header, saved: SavedGame | undefined): BoardData | null {
  if (files === undefined || game.migrateBoard === undefined) return board;
  const state = saved?.game === game ? game.restore(saved.state) : null;
  return game.migrateBoard({ version, files }, options, state?.ok ? state.value : null);
}

/** The lines that are not blank, up to any that is too long. A long journal would take much memory as one string. */
function* linesIn(bytes: Buffer): Generator<string, void, void> {
  const decoder = new TextDecoder();
  for (let start = 0; start < bytes.length; start++) {
    if ((bytes[start] ?? 0) <= SPACE) continue;
    const found = bytes.indexOf('\n', start);
    const end = found < 0 ? bytes.length : found;
    if (end - start > MAX_LINE_BYTES) return;
    const line = decoder.decode(bytes.subarray(start, end));
    if (line.trim() !== '') yield line;
    start = end;
  }
}

function readMoves(
  lines: Iterable<string>,
  known: Pick<SavedGame, 'game' | 'players'>,
): { moves: Journal['moves']; changes: Partial<Facts> } {
  const changes: Partial<Facts> = {};
  const moves: (MoveRecord | undefined)[] = [];
  const damage = { lines: 0, length: 0 };
  for (const line of lines) {
    if (damage.lines > MAX_DAMAGE.lines || damage.length + line.length > MAX_DAMAGE.length) break;
    const json = parseJson(line);
    const stored = json.ok ? validate(StoredMove, json.value) : json;
    const follows = stored.ok && stored.value.number <= moves.length;
    damage.lines += Number(!follows);
    damage.length += follows ? 0 : line.length;
    // Lines may have been lost before this one, but not more than a game can have.
    if (!stored.ok || (!follows && stored.value.number > MOVE_LIMIT)) continue;
    const { number, facts, ...move } = stored.value;
    Object.assign(changes, facts);
    const events = move.events.flatMap((entry): LogEntry[] => {
      const event = known.game.restoreEvent(entry);
      const isSeat = !event.ok || !('seat' in event.value) || event.value.seat < known.players.length;
      return event.ok && isSeat ? [{ ...entry, ...event.value }] : [];
    });
    moves.length = number;
    moves.push(events.length === move.events.length ? { ...move, events } : undefined);
  }
  return { moves, changes };
}

function formatSetup({ game, config, seed }: MatchSetup): object {
  return { version: FORMAT_VERSION, game: game.id, players: config.players, options: config.options, seed };
}

function withGame<Stored extends { game: string; players: readonly unknown[] }>(
  stored: Result<Stored>,
): Result<Omit<Stored, 'game'> & { game: AnyGame }> {
  if (!stored.ok) return stored;
  const game = findGame(stored.value.game);
  if (game === undefined) return refuse(NEWER_VERSION);
  const { length } = stored.value.players;
  return length < game.seats.min || length > game.seats.max
    ? refuse('is damaged: its field players is not valid')
    : ok({ ...stored.value, game });
}
