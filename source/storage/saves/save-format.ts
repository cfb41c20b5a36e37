import * as v from 'valibot';
import { LEVELS } from '../../core/game/config.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { StoredCount, StoredText, validate } from '../../core/stored.ts';
import { type AnyGame, findGame } from '../../games/catalog.ts';
import type { MatchSetup } from '../../match/history.ts';
import type { Match } from '../../match/match.ts';
import { FORMAT_VERSION, migrate } from '../../migrations/migrate.ts';
import type { FileKind, SaveOfJournal } from '../../migrations/migration.ts';

/** The file of a save that a game resumes from. */
export const GAME_FILE = 'game.json';

/** The file of a save that holds its moves. */
export const JOURNAL_FILE = 'journal.jsonl';

/** A journal's line for a move is never shorter than this. */
const MIN_LINE_BYTES = 40;

/** Validates stored players. */
export const StoredPlayers = v.array(
  v.object({ name: StoredText, bot: v.nullable(v.picklist(LEVELS)), piece: v.optional(StoredText) }),
);

/** Validates stored options. */
export const StoredOptions = v.record(v.string(), StoredText);

/** Validates a format version. */
export const StoredVersion = v.pipe(StoredCount, v.minValue(1));

/** Validates the set-up, which both files of a save have. */
export const storedSetup = { game: v.string(), players: StoredPlayers, options: StoredOptions, seed: StoredText };

/** Validates the date of a daily deal, or null for any other game. */
export const StoredDaily = v.nullable(v.pipe(v.string(), v.isoDate()));

/** Validates the marks for help that was used. */
export const StoredMarks = v.object({
  undone: v.boolean(),
  hinted: v.boolean(),
  retried: v.optional(v.boolean()),
  secondTry: v.optional(v.boolean()),
  botPlayed: v.optional(v.boolean()),
});

const StoredGame = v.object({
  ...storedSetup,
  daily: StoredDaily,
  marks: StoredMarks,
  playedMs: StoredCount,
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

/** A save's game.json, with its rule set looked up. Its state is validated only when the game is opened. */
export type SavedGame = Omit<v.InferOutput<typeof StoredGame>, 'game'> & {
  readonly game: AnyGame;
  /** Whether it comes from the journal, because the file itself is lost or damaged. */
  readonly isRebuilt?: boolean;
};

/** Whether anyone has moved in a saved game, or has had a hint. */
export function isStarted({ moves, marks }: SavedGame): boolean {
  return moves > 0 || marks.undone || marks.hinted;
}

/** Whether a saved game was played without having seen its deal before. */
export function isFirstAttempt(saved: SavedGame): boolean {
  return isStarted(saved) && !saved.marks.retried;
}

/** Migrates a file's JSON to the current format and validates it. A refusal is worded to follow the file's name. */
export function readVersioned<Output>(
  kind: FileKind,
  schema: v.GenericSchema<unknown, Output>,
  json: Result<unknown>,
  save?: SaveOfJournal,
): Result<Output> {
  if (!json.ok) return refuse(`is damaged: ${json.reason}`);
  const header = validate(v.object({ version: StoredVersion }), json.value);
  if (header.ok && header.value.version > FORMAT_VERSION) return refuse(NEWER_VERSION);
  const output = header.ok ? validate(schema, migrate(kind, json.value, header.value.version, save)) : header;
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
    progress: game.text.progress(view),
    result: status.toAct === null ? { winners: status.winners, standings: game.rules.standings(view) } : null,
    moves: match.moveNumber,
    journalBytes,
    // It comes last, so that lists can stop reading here.
    state: match.state,
  });
}

/** Reads game.json. */
export function readSavedGame(json: Result<unknown>): Result<SavedGame> {
  const saved = withGame(readVersioned('save', StoredGame, json));
  return saved.ok && saved.value.moves * MIN_LINE_BYTES > saved.value.journalBytes
    ? refuse('is damaged: its field moves is not valid')
    : saved;
}

/** The set-up as both files of a save have it. */
export function formatSetup({ game, config, seed }: MatchSetup): object {
  return { version: FORMAT_VERSION, game: game.id, players: config.players, options: config.options, seed };
}

/** Stored data with its rule set looked up, and its players checked against that. */
export function withGame<Stored extends { game: string; players: readonly unknown[] }>(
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
