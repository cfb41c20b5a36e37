import * as v from 'valibot';
import { StoredOptions, StoredPlayers } from '../core/game/config.ts';
import { StoredCount, StoredText } from '../core/stored.ts';
import { CATALOG } from '../games/catalog.ts';
import { StoredMarks } from '../match/help-used.ts';

/** Validates the stored date of a daily deal or puzzle, which is null for any other. */
export const StoredDaily = v.nullable(v.pipe(v.string(), v.isoDate()));

/** Validates how a finished game came out. */
export const StoredResult = v.object({
  winners: v.array(StoredCount),
  standings: v.array(v.object({ seat: StoredCount, points: v.number(), text: StoredText })),
  /** Whether the game was ended early while a person was still in it. */
  isCutShort: v.optional(v.boolean()),
  /** The stars that the game earned at its table of the Tour. */
  stars: v.optional(v.pipe(StoredCount, v.maxValue(3))),
});

const time = v.pipe(v.string(), v.isoTimestamp());

/** Validates an entry of the records: a finished game, or the answer to a puzzle. */
export const StoredEntry = v.variant('type', [
  v.object({
    type: v.literal('game'),
    /** The id that the game's save has, or had. */
    id: v.string(),
    time,
    game: v.picklist(CATALOG.map(({ id }) => id)),
    options: StoredOptions,
    seed: StoredText,
    players: StoredPlayers,
    /** On a server, the ssh or browser key of each seat's person, or null where there is none. */
    keys: v.optional(v.array(v.nullable(v.string()))),
    daily: StoredDaily,
    tour: v.optional(v.string()),
    isPrepared: v.optional(v.boolean()),
    marks: StoredMarks,
    moves: StoredCount,
    ...StoredResult.entries,
  }),
  v.object({ type: v.literal('puzzle'), id: v.string(), time, daily: StoredDaily, isSolved: v.boolean() }),
]);

/** One of the things that the records are worked out from. */
export type Entry = v.InferOutput<typeof StoredEntry>;

/** The entry for a finished game. */
export type GameEntry = Extract<Entry, { type: 'game' }>;

/** The entry for the first answer to a puzzle. */
export type PuzzleEntry = Extract<Entry, { type: 'puzzle' }>;
