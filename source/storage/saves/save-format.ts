import * as v from 'valibot';
import { StoredOptions, StoredPlayers, storedPreparation } from '../../core/game/config.ts';
import type { Options } from '../../core/options.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { StoredCount, StoredText } from '../../core/stored.ts';
import { type AnyGame, findGame } from '../../games/catalog.ts';
import { StoredMarks } from '../../match/help-used.ts';
import { isCutShort } from '../../match/history.ts';
import type { Match } from '../../match/match.ts';
import { checkPlayerCount } from '../../match/players.ts';
import { FORMAT_VERSION } from '../../migrations/migrate.ts';
import { StoredDaily, StoredResult } from '../../records/entries.ts';
import { tourProgressOf } from '../../tour/progress.ts';
import { NEWER_VERSION, readVersioned } from '../files/versioned.ts';

/** The name of the file in a save's folder that holds the game's current state. */
export const GAME_FILE = 'game.json';

/** The name of the file in a save's folder that holds the journal, which has one line for each move. */
export const JOURNAL_FILE = 'journal.jsonl';

/** The fewest bytes that a move takes in a journal file, used to reject a move count too large for the file's size. */
const MIN_LINE_BYTES = 40;

/** The schemas of the game set-up fields, which both game.json and the journal's header line contain. */
export const storedSetup = {
  game: v.string(),
  players: StoredPlayers,
  options: StoredOptions,
  seed: StoredText,
  ...storedPreparation,
};

const StoredGame = v.object({
  ...storedSetup,
  daily: StoredDaily,
  marks: StoredMarks,
  playedMs: StoredCount,
  saved: v.pipe(v.string(), v.isoTimestamp()),
  progress: StoredText,
  result: v.nullable(StoredResult),
  moves: StoredCount,
  journalBytes: StoredCount,
  state: v.unknown(),
});

/** A save's parsed game.json, with its game id resolved. The `state` field is validated only when the game is opened. */
export type SavedGame = Omit<v.InferOutput<typeof StoredGame>, 'game'> & {
  readonly game: AnyGame;
  /** Whether the save was rebuilt from its journal of moves, because its game.json is missing or damaged. */
  readonly isRebuilt?: boolean;
};

/** What game.json says about a game, apart from its state and the length of its journal. */
export type SaveSummaryFields = Omit<SavedGame, 'state' | 'journalBytes'>;

/** Returns whether anyone has made a move or asked for a hint in a saved game. */
export function isStarted({ moves, marks }: SavedGame): boolean {
  return moves > 0 || marks.undone || marks.hinted;
}

/**
 * Returns whether a saved game counts as a first attempt. Play must have started, and the game must not be marked as a
 * retry. A game is a retry if the player could already know the cards, as when playing a daily deal again.
 */
export function isFirstAttempt(saved: SavedGame): boolean {
  return isStarted(saved) && !saved.marks.retried;
}

/** Returns what game.json says about a match as it stands now. */
export function summaryFieldsOf(match: Match): SaveSummaryFields {
  const { game, seed, config, status, daily, helpUsed, playedMs } = match;
  const { players, options, position, tour } = config;
  const view = match.view(null);
  const result = (): SavedGame['result'] => ({
    winners: [...status.winners],
    standings: game.rules.standings(view),
    isCutShort: isCutShort(match, view) || undefined,
    stars: tourProgressOf(match)?.stars,
  });
  return {
    ...{ game, players: [...players], options, seed, position, tour, daily, playedMs },
    marks: helpUsed,
    saved: new Date().toISOString(),
    progress: game.text.progress(view),
    result: status.toAct === null ? result() : null,
    moves: match.moveNumber,
  };
}

/** Serialises a match as the text of game.json, which also records the journal's length in bytes. */
export function formatSavedGame(match: Match, journalBytes: number): string {
  return JSON.stringify({
    version: FORMAT_VERSION,
    ...summaryFieldsOf(match),
    game: match.game.id,
    journalBytes,
    // The game's state must be the last field in game.json, so that listing saved games can skip parsing it.
    state: match.state,
  });
}

/** Migrates and validates the parsed contents of a save's game.json. */
export function readSavedGame(json: Result<unknown>): Result<SavedGame> {
  const saved = resolveGame(readVersioned('save', StoredGame, json));
  return saved.ok && saved.value.moves * MIN_LINE_BYTES > saved.value.journalBytes
    ? refuse('is damaged: its field moves is not valid')
    : saved;
}

/** Looks up the game that a stored file names by id, and checks that it allows the file's number of players. */
export function resolveGame<Stored extends { game: string; players: readonly unknown[]; options: Options }>(
  stored: Result<Stored>,
): Result<Omit<Stored, 'game'> & { game: AnyGame }> {
  if (!stored.ok) return stored;
  const game = findGame(stored.value.game);
  if (game === undefined) return refuse(NEWER_VERSION);
  return checkPlayerCount({ game, options: stored.value.options }, stored.value.players.length).ok
    ? ok({ ...stored.value, game })
    : refuse('is damaged: its field players is not valid');
}
