import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { MOVE_LIMIT } from '../../core/game/moves.ts';
import { ok, type Result } from '../../core/result.ts';
import { StoredCount, StoredText, validate } from '../../core/stored.ts';
import type { LogEntry, MatchSetup, MoveRecord } from '../../match/history.ts';
import type { Match } from '../../match/match.ts';
import { FORMAT_VERSION } from '../../migrations/migrate.ts';
import { parseJson } from '../files/files.ts';
import {
  formatSetup,
  readVersioned,
  type SavedGame,
  StoredDaily,
  StoredMarks,
  StoredPlayers,
  StoredVersion,
  storedSetup,
  withGame,
} from './save-format.ts';

/** The largest journal that is read. */
export const JOURNAL_MEGABYTES = 256;

const SPACE = 0x20;

/** The longest line of a journal that is read. Only the first comes near it, with the largest board files of an older version. */
const MAX_LINE_BYTES = 8 * 2 ** 20;

/** After this much damage the rest of a journal is not read, so that a file of something else is soon refused. */
const MAX_DAMAGE = { lines: 1000, length: 2 ** 20 };

/** What a save holds that the rules cannot work out again. A journal has each of these whenever it has changed. */
const StoredFacts = v.object({ daily: StoredDaily, marks: StoredMarks, players: StoredPlayers, playedMs: StoredCount });

/** What a save holds beside its set-up and its moves. */
export type Facts = v.InferOutput<typeof StoredFacts>;

/** The facts of a game until its journal says otherwise. */
const FIRST_FACTS: Omit<Facts, 'players'> = { daily: null, marks: { undone: false, hinted: false }, playedMs: 0 };

const StoredHeader = v.object({
  version: StoredVersion,
  ...storedSetup,
  board: v.nullish(v.looseObject({ notice: v.nullable(StoredText) }), null),
});

const StoredMove = v.object({
  number: StoredCount,
  seat: v.nullable(StoredCount),
  move: StoredText,
  isAutomatic: v.optional(v.boolean()),
  version: v.optional(StoredVersion),
  events: v.array(v.looseObject({ type: StoredText, text: StoredText, only: v.optional(StoredCount) })),
  facts: v.optional(v.partial(StoredFacts)),
});

/** A save's journal. Damaged lines leave holes in `moves`, or no `setup`. */
export interface Journal {
  readonly setup: Result<MatchSetup>;
  readonly moves: readonly (MoveRecord | undefined)[];
  readonly facts: Omit<Facts, 'players'>;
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
  const header = withGame(readVersioned('journal', StoredHeader, parseJson(lines.next().value ?? ''), saved));
  const known = saved ?? (header.ok ? header.value : undefined);
  const version = header.ok ? header.value.version : FORMAT_VERSION;
  const { moves, changes } = known === undefined ? { moves: [], changes: {} } : readMoves(lines, known, version);
  const { players: latest, ...facts }: Journal['facts'] & Partial<Facts> = { ...FIRST_FACTS, ...changes };
  if (!header.ok) return { setup: header, moves, facts };
  const { game, seed, options, board } = header.value;
  // The header has the players of the deal, and others may have taken over their seats since.
  const players = [saved?.players, latest].find((some) => some?.length === header.value.players.length);
  const config = { players: players ?? header.value.players, options, board };
  return { setup: ok({ game, seed, config }), moves, facts };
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
  version: number,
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
      const event = known.game.codec.restoreEvent(entry);
      const isSeat = !event.ok || !('seat' in event.value) || event.value.seat < known.players.length;
      return event.ok && isSeat ? [{ ...entry, ...event.value }] : [];
    });
    moves.length = number;
    const record = { ...(version < FORMAT_VERSION && { version }), ...move, events };
    moves.push(events.length === move.events.length ? record : undefined);
  }
  return { moves, changes };
}
