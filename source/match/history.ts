import { isDeepStrictEqual } from 'node:util';
import type { GameConfig } from '../core/game/config.ts';
import { CALL_OFF, RESHUFFLE, ROOM_MOVES } from '../core/game/moves.ts';
import type { GameEvent, Step } from '../core/game/outcome.ts';
import { range } from '../core/lists.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import type { AnyEvent, AnyGame } from '../games/catalog.ts';
import { replayAsVersion } from '../migrations/migrate.ts';

/** An event together with the sentence that tells it. */
export type LogEntry<Event = AnyEvent> = Event & GameEvent & { readonly text: string };

/** One move and what came of it. The deal, which is move 0, and the room's own moves have no seat. */
export interface MoveRecord {
  readonly seat: number | null;
  readonly move: string;
  readonly events: readonly LogEntry[];
  /** Whether it followed from an earlier decision of its seat, so that an undo goes back past it. */
  readonly isAutomatic?: boolean;
  /** The format version whose rules the move was made under, if that is not the current version. */
  readonly version?: number;
}

/** What stands for a move that a damaged journal has lost. */
export const LOST_MOVE: MoveRecord = { seat: null, move: '', events: [] };

/** All that fixes how a game begins. */
export interface MatchSetup {
  readonly game: AnyGame;
  readonly config: GameConfig;
  readonly seed: string;
}

/** A game from its deal to its latest move. */
export interface History extends MatchSetup {
  readonly moves: readonly MoveRecord[];
}

/** What a seat has been told, move by move. */
export type Log<Event = AnyEvent> = readonly (readonly LogEntry<Event>[])[];

/** The events of each move that a seat, or a spectator, may know of. */
export function logOf(moves: readonly MoveRecord[], seat: number | null): Log {
  return moves.map(({ events }) => events.filter(({ only }) => only === undefined || only === seat));
}

/** The first seat that some events are about, which for a move's events is the one that made it. */
export function firstSeatIn(events: readonly LogEntry[]): number | null {
  return events.flatMap((event) => ('seat' in event ? [event.seat] : []))[0] ?? null;
}

/** The refusal of a move that the rules do not allow, as a whole sentence. */
export function invalidMove(reason: string): Result<never> {
  return refuse(`Invalid move: ${reason}.`);
}

/** Why a move lost a race: what the table saw of the move that won it. */
export function tooLate(events: readonly LogEntry[]): string {
  const seen = events.filter(({ only }) => only === undefined).slice(0, 2);
  return `Too late: ${seen.map(({ text }) => text).join(' ')}`;
}

/** Makes a recorded move again, under the rules of the format version that recorded it. */
export function applyRecord(game: AnyGame, state: unknown, record: MoveRecord): Result<Step<unknown, AnyEvent>> {
  const step = applyMove(game, state, record);
  return record.version === undefined ? step : replayAsVersion(record.version, step, state, record);
}

/** Makes a move that is given as text, for a seat or (null) for the room. */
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

/** Whether two lists of events say that the same things happened. */
export function isSameOutcome(events: readonly GameEvent[], others: readonly GameEvent[]): boolean {
  return isDeepStrictEqual(factsOf(events), factsOf(others));
}

/** The seats that some words of a journal name, in order. A damaged one may name seats that are out, or do not exist. */
function playingSeatsIn(words: readonly string[], game: AnyGame, state: unknown): number[] {
  const view = game.rules.view(state, null);
  const seats = range(game.rules.standings(view).length);
  return seats.filter((seat) => words.includes(String(seat)) && !game.multiplayer?.isOut(view, seat));
}

/** Returns events as a journal stores them, but without their sentences, whose wording may change between releases. */
function factsOf(events: readonly GameEvent[]): unknown {
  return JSON.parse(JSON.stringify(events.map((event) => ({ ...event, text: undefined }))));
}
