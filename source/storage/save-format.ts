import * as v from 'valibot';
import { LEVELS } from '../core/game.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { Count, StoredText, validate } from '../core/stored.ts';
import { type AnyGame, gameById } from '../games/catalog.ts';
import type { Deal, Move } from '../match/history.ts';
import type { Match } from '../match/match.ts';
import { parseJson } from './files.ts';

/** The version of everything that is stored. docs/saves.md describes it. */
export const FORMAT_VERSION = 1;

/** The file of a save that a game resumes from. */
export const SNAPSHOT_FILE = 'game.json';

/** The file of a save that holds its moves. */
export const JOURNAL_FILE = 'journal.jsonl';

/** Validates stored players. */
export const StoredEntrants = v.array(v.object({ name: StoredText, bot: v.nullable(v.picklist(LEVELS)) }));

/** Validates stored options. */
export const StoredOptions = v.record(v.string(), StoredText);

const deal = { game: v.string(), players: StoredEntrants, options: StoredOptions, seed: StoredText };

const StoredSnapshot = v.object({
  ...deal,
  daily: v.nullable(v.pipe(v.string(), v.isoDate())),
  marks: v.object({ undone: v.boolean(), hinted: v.boolean() }),
  saved: v.pipe(v.string(), v.isoTimestamp()),
  progress: StoredText,
  result: v.nullable(
    v.object({
      winners: v.array(Count),
      standings: v.array(v.object({ seat: Count, points: v.number(), text: StoredText })),
    }),
  ),
  moves: v.pipe(Count, v.maxValue(10_000_000)),
  journalBytes: Count,
  state: v.unknown(),
});

const StoredHeading = v.object({
  ...deal,
  files: v.record(v.string(), v.object({ source: StoredText, text: v.string(), standard: v.boolean() })),
});

const StoredMove = v.object({
  number: Count,
  seat: v.nullable(Count),
  move: StoredText,
  events: v.array(v.looseObject({ type: StoredText, text: StoredText, only: v.optional(Count) })),
});

/** A save's game.json, with its rule set looked up. Its state is validated only when the game is opened. */
export type SavedGame = Omit<v.InferOutput<typeof StoredSnapshot>, 'game'> & { readonly game: AnyGame };

/** A save's journal. Damaged lines leave holes in `moves`, or no `deal`. */
export interface Journal {
  readonly deal: Result<Deal>;
  readonly moves: readonly (Move | undefined)[];
}

/** Validates stored data that carries the format's version. A refusal goes on from the file's name: "is damaged…". */
export function readVersioned<Output>(schema: v.GenericSchema<unknown, Output>, json: Result<unknown>): Result<Output> {
  const versioned = json.ok ? validate(v.looseObject({ version: v.pipe(Count, v.minValue(1)) }), json.value) : json;
  if (versioned.ok && versioned.value.version > FORMAT_VERSION) return refuse(NEWER);
  const output = versioned.ok ? validate(schema, versioned.value) : versioned;
  return output.ok ? output : refuse(`is damaged: ${output.reason}`);
}

/** How the refusal for data from a later release reads. */
export const NEWER = 'is from a newer version of the program';

/** The text of game.json for a match whose journal is this long. */
export function formatSnapshot(match: Match, journalBytes: number): string {
  const { game, status, daily, marks } = match;
  const view = match.view(null);
  return JSON.stringify({
    ...formatDeal(match),
    daily,
    marks,
    saved: new Date().toISOString(),
    progress: game.progress(view),
    result: status.toAct === null ? { winners: status.winners, standings: game.standings(view) } : null,
    moves: match.number,
    journalBytes,
    state: game.store(match.state),
  });
}

/** Reads game.json. */
export function readSnapshot(json: Result<unknown>): Result<SavedGame> {
  return withGame(readVersioned(StoredSnapshot, json));
}

/** The first line of a journal, which makes it enough for a replay by itself. */
export function formatHeading(deal: Deal): string {
  return `${JSON.stringify({ ...formatDeal(deal), files: deal.setup.files })}\n`;
}

/** A journal's line for one move. */
export function formatMove(move: Move, number: number): string {
  return `${JSON.stringify({ number, ...move })}\n`;
}

/** Reads a journal. A move replaces any earlier ones of its number and above, which were undone. */
export function readJournal(text: string): Journal {
  const [first = '', ...lines] = text.split('\n');
  const moves: (Move | undefined)[] = [];
  for (const line of lines) {
    const json = line === '' ? null : parseJson(line);
    const stored = json?.ok ? validate(StoredMove, json.value) : null;
    // Each move takes a line, so a larger number can only be damage.
    if (!stored?.ok || stored.value.number > text.length) continue;
    const { number, ...move } = stored.value;
    moves.length = number;
    moves.push(move);
  }
  const heading = withGame(readVersioned(StoredHeading, parseJson(first)));
  if (!heading.ok) return { deal: heading, moves };
  const { game, seed, ...setup } = heading.value;
  return { deal: ok({ game, seed, setup }), moves };
}

function formatDeal({ game, setup, seed }: Deal): object {
  return { version: FORMAT_VERSION, game: game.id, players: setup.players, options: setup.options, seed };
}

function withGame<Stored extends { game: string; players: readonly unknown[] }>(
  stored: Result<Stored>,
): Result<Omit<Stored, 'game'> & { game: AnyGame }> {
  if (!stored.ok) return stored;
  const game = gameById(stored.value.game);
  if (game === undefined) return refuse(NEWER);
  const { length } = stored.value.players;
  return length < game.seats.least || length > game.seats.most
    ? refuse('is damaged: its field players is not valid')
    : ok({ ...stored.value, game });
}
