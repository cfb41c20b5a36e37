import { dequal } from 'dequal';
import * as v from 'valibot';
import { StoredPlayers } from '../../core/game/config.ts';
import { MOVE_LIMIT } from '../../core/game/moves.ts';
import { ok, type Result } from '../../core/result.ts';
import { StoredCount, StoredText, validate } from '../../core/stored.ts';
import { NO_HELP, StoredMarks } from '../../match/help-used.ts';
import type { LogEntry, MatchSetup, MoveRecord } from '../../match/history.ts';
import type { Match } from '../../match/match.ts';
import { FORMAT_VERSION } from '../../migrations/migrate.ts';
import { StoredDaily } from '../../records/entries.ts';
import { parseJson } from '../files/files.ts';
import { linesIn } from '../files/lines.ts';
import { readVersioned, StoredVersion } from '../files/versioned.ts';
import { resolveGame, type SavedGame, storedSetup } from './save-format.ts';

/** The size limit, in megabytes, for reading a save's journal of moves. */
export const JOURNAL_MEGABYTES = 256;

/** Parsing a journal stops after this many invalid lines or characters, so that an unrelated file is refused quickly. */
const MAX_DAMAGE = { lines: 1000, length: 2 ** 20 };

/**
 * Validates a saved game's metadata, such as the players and the time played. This data cannot be worked out from the
 * moves, so when a field changes, its new value is written to the journal file along with the next move.
 */
const StoredFacts = v.object({ daily: StoredDaily, marks: StoredMarks, players: StoredPlayers, playedMs: StoredCount });

/** A saved game's metadata: the date if it is a daily deal, any use of undo or hints, the players and time played. */
export type Facts = v.InferOutput<typeof StoredFacts>;

/** The initial values of a saved game's metadata, such as time played. Lines of its journal file record changes. */
const FIRST_FACTS: Omit<Facts, 'players'> = { daily: null, marks: NO_HELP, playedMs: 0 };

const StoredHeader = v.object({
  version: StoredVersion,
  ...storedSetup,
  board: v.nullable(v.looseObject({ notice: v.nullable(StoredText) })),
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

/** A game's parsed journal file. A damaged line leaves a gap in `moves`, or an error in `setup` if it is the header. */
export interface Journal {
  readonly setup: Result<MatchSetup>;
  readonly moves: readonly (MoveRecord | undefined)[];
  readonly facts: Omit<Facts, 'players'>;
}

/** Formats a journal's header line, which holds the set-up and the board so that the journal alone can be replayed. */
export function formatHeader({ game, config, seed }: MatchSetup): string {
  return `${JSON.stringify({ version: FORMAT_VERSION, game: game.id, ...config, seed })}\n`;
}

/** Formats the journal line for one move, with any of the save's other data that has changed since the last line. */
export function formatMove(move: MoveRecord, number: number, facts?: Partial<Facts>): string {
  return `${JSON.stringify({ number, ...move, facts })}\n`;
}

/** Returns the data of a match that a journal stores in its `facts` field, such as the players and the time played. */
export function factsOf({ daily, helpUsed, config, playedMs }: Match): Facts {
  return { daily, marks: helpUsed, players: [...config.players], playedMs };
}

/** Returns the fields of a save's metadata that have changed since `written`, or all of them if `written` is null. */
export function changedFacts(now: Facts, written: Facts | null): Partial<Facts> {
  const before: Partial<Record<string, unknown>> = written ?? {};
  return Object.fromEntries(Object.entries(now).filter(([name, value]) => !dequal(value, before[name])));
}

/**
 * Parses a game's journal file. Each move replaces any earlier moves with the same or a higher number, which is how
 * undo is recorded. If given, `saved` says which game this is, so the moves can be read despite a damaged header.
 */
export function readJournal(bytes: Buffer, saved?: SavedGame): Journal {
  const lines = linesIn(bytes);
  const header = resolveGame(readVersioned('journal', StoredHeader, parseJson(lines.next().value ?? ''), saved));
  const known = saved ?? (header.ok ? header.value : undefined);
  const version = header.ok ? header.value.version : FORMAT_VERSION;
  const { moves, changes } = known === undefined ? { moves: [], changes: {} } : readMoves(lines, known, version);
  const { players: latest, ...facts }: Journal['facts'] & Partial<Facts> = { ...FIRST_FACTS, ...changes };
  if (!header.ok) return { setup: header, moves, facts };
  const { game, seed, options, board, position, tour } = header.value;
  // The journal file's header lists the original players, so prefer a later list: seats may have changed hands.
  const players = [saved?.players, latest].find((some) => some?.length === header.value.players.length);
  const config = { players: players ?? header.value.players, options, board, position, tour };
  return { setup: ok({ game, seed, config }), moves, facts };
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
    // In a damaged file some lines may be missing, so a gap in the move numbers is accepted. But after a gap, a number
    // above `MOVE_LIMIT` must be corrupt, because no game is that long. Skip such a line.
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
