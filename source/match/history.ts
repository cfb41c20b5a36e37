import { dequal } from 'dequal';
import type { GameConfig, PlayerConfig } from '../core/game/config.ts';
import { CALL_OFF, RESHUFFLE, ROOM_MOVES } from '../core/game/moves.ts';
import type { GameEvent, Step } from '../core/game/outcome.ts';
import type { Narrated } from '../core/game/plain-text.ts';
import { range } from '../core/lists.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import type { AnyEvent, AnyGame, AnyView } from '../games/catalog.ts';
import { replayAsVersion } from '../migrations/migrate.ts';
import { humanSeats } from './players.ts';

/** A game event together with the sentence that describes it in the log. */
export type LogEntry<Event = AnyEvent> = Narrated<Event & GameEvent>;

/** One move and its events. The seat is null for the deal (move 0) and for moves by no player, such as `time-up`. */
export interface MoveRecord {
  readonly seat: number | null;
  readonly move: string;
  readonly events: readonly LogEntry[];
  /** Whether the move was made automatically for a player, as when bidding up to their limit. Undo skips past it. */
  readonly isAutomatic?: boolean;
  /** The save format version that recorded the move, if outdated, so that it replays under that version's rules. */
  readonly version?: number;
}

/** The placeholder for a move that is missing from a damaged journal. */
export const LOST_MOVE: MoveRecord = { seat: null, move: '', events: [] };

/** The rules, config and seed that together determine how a game begins. */
export interface MatchSetup {
  readonly game: AnyGame;
  readonly config: GameConfig;
  readonly seed: string;
}

/** A game's set-up and all of its moves, from the deal to the latest move. */
export interface History extends MatchSetup {
  readonly moves: readonly MoveRecord[];
}

/** The events that one seat has been shown, grouped by move. */
export type Log<Event = AnyEvent> = readonly (readonly LogEntry<Event>[])[];

/** Returns the events of each move that a seat, or a spectator (null), is allowed to see. */
export function logOf(moves: readonly MoveRecord[], seat: number | null): Log {
  const isSeen = ({ only }: LogEntry): boolean => only === undefined || only === seat;
  // Seats that see all of a move share its list of events, which saves memory.
  return moves.map(({ events }) => (events.every(isSeen) ? events : events.filter(isSeen)));
}

/** Returns the first seat that a list of events mentions. For the events of one move, that is the seat that moved. */
export function firstSeatIn(events: readonly LogEntry[]): number | null {
  return events.flatMap((event) => ('seat' in event ? [event.seat] : []))[0] ?? null;
}

/** Returns the error for an illegal move, with the reason formatted as a full sentence. */
export function invalidMove(reason: string): Result<never> {
  return refuse(`Invalid move: ${reason}.`);
}

/** Formats the "Too late" error for a player whom someone else beat to a move, quoting what happened first. */
export function describeLostRace(events: readonly LogEntry[]): string {
  const seen = events.flatMap(({ only, text }) => (only === undefined && text !== '' ? text : []));
  return `Too late: ${seen.slice(0, 2).join(' ') || 'the game has moved on.'}`;
}

/** Replays a saved move under the rules of the release that saved it, as identified by the save format version. */
export function applyRecord(game: AnyGame, state: unknown, record: MoveRecord): Result<Step<unknown, AnyEvent>> {
  const step = applyMove(game, state, record);
  return record.version === undefined ? step : replayAsVersion(record.version, step, state, record);
}

/**
 * Parses a move's text and applies the move to a game state. `seat` is the player who moves, or null for a move that no
 * player makes, such as ending the game when time is up.
 */
export function applyMove(
  game: AnyGame,
  state: unknown,
  { seat, move }: Pick<MoveRecord, 'seat' | 'move'>,
): Result<Step<unknown, AnyEvent>> {
  const { rules, multiplayer } = game;
  if (seat !== null) {
    const action = game.codec.parseAction(move);
    return action.ok ? rules.apply(state, seat, action.value) : action;
  }
  if (move === CALL_OFF) return rules.callOff(state);
  const [verb, seed = '', ...words] = move.split(' ');
  if (verb === RESHUFFLE && multiplayer)
    return ok(multiplayer.reshuffle(state, seed, playingSeatsIn(words, game, state)));
  const roomMove = ROOM_MOVES.find((name) => name === move);
  return (roomMove && multiplayer?.applyRoomMove(state, roomMove)) ?? refuse(`${game.title} cannot be ended early`);
}

/** Returns whether two lists of events are the same, ignoring the wording of their log sentences. */
export function isSameOutcome(events: readonly GameEvent[], others: readonly GameEvent[]): boolean {
  return dequal(factsOf(events), factsOf(others));
}

/**
 * A reshuffle is saved as a move whose text lists the seats that get new hands. This parses that list. It ignores seats
 * that are eliminated or do not exist, which a damaged save could contain.
 */
function playingSeatsIn(words: readonly string[], game: AnyGame, state: unknown): number[] {
  const view = game.rules.view(state, null);
  const seats = range(game.rules.standings(view).length);
  return seats.filter((seat) => words.includes(String(seat)) && !game.multiplayer?.isOut(view, seat));
}

/**
 * Prepares game events for comparison with saved events, by converting them to JSON and back. Each event's `text`, its
 * sentence in the game log, is left out because the wording may change between releases.
 */
function factsOf(events: readonly GameEvent[]): unknown {
  return JSON.parse(JSON.stringify(events.map((event) => ({ ...event, text: undefined }))));
}

/** Returns whether a game was ended early while a person was still in it, given its last view. */
export function isCutShort({ game, config, moves }: History, view: AnyView): boolean {
  return moves.at(-1)?.move === 'stop' && isAnyPersonIn(game, config.players, view);
}

/** Returns whether any of a game's people has not gone out, in a view of it. */
export function isAnyPersonIn(game: AnyGame, players: readonly PlayerConfig[], view: AnyView): boolean {
  return humanSeats(players).some((seat) => !game.multiplayer?.isOut(view, seat));
}
