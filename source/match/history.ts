import { isDeepStrictEqual } from 'node:util';
import { CALL_OFF, type GameConfig, type GameEvent, RESHUFFLE, ROOM_MOVES, type Step } from '../core/game.ts';
import { range } from '../core/lists.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import type { AnyEvent, AnyGame } from '../games/catalog.ts';

/** An event together with the sentence that tells it. */
export type LogEntry<Event = AnyEvent> = Event & GameEvent & { readonly text: string };

/** One move and what came of it. The deal, which is move 0, and the room's own moves have no seat. */
export interface MoveRecord {
  readonly seat: number | null;
  readonly move: string;
  readonly events: readonly LogEntry[];
  /** Whether it followed from an earlier decision of its seat, so that an undo goes back past it. */
  readonly isAutomatic?: boolean;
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

/** Makes a move from a journal again. */
export function applyRecord(
  game: AnyGame,
  state: unknown,
  { seat, move }: Pick<MoveRecord, 'seat' | 'move'>,
): Result<Step<unknown, AnyEvent>> {
  if (seat === null) {
    if (move === CALL_OFF) return game.callOff(state);
    const [verb, seed = '', ...words] = move.split(' ');
    if (verb === RESHUFFLE && game.reshuffle !== undefined)
      return ok(game.reshuffle(state, seed, playingSeatsIn(words, game, state)));
    const roomMove = ROOM_MOVES.find((name) => name === move);
    return (roomMove && game.applyRoomMove?.(state, roomMove)) ?? refuse(`${game.title} cannot be ended early`);
  }
  const action = game.parseAction(move);
  return action.ok ? (game.applyRecorded ?? game.apply)(state, seat, action.value) : action;
}

/** Whether two lists of events say that the same things happened. */
export function isSameOutcome(events: readonly GameEvent[], others: readonly GameEvent[]): boolean {
  return isDeepStrictEqual(factsOf(events), factsOf(others));
}

/** The seats that some words of a journal name, in order. A damaged one may name seats that are out, or do not exist. */
function playingSeatsIn(words: readonly string[], game: AnyGame, state: unknown): number[] {
  const view = game.view(state, null);
  const seats = range(game.standings(view).length);
  return seats.filter((seat) => words.includes(String(seat)) && !game.isOut?.(view, seat));
}

/**
 * Events as a journal holds them, without their wording, which is free to change. The cards that are `revealed` at the
 * end of a hand follow from the rest, and older journals lack them.
 */
function factsOf(events: readonly GameEvent[]): unknown {
  const facts = events.filter(({ type }) => type !== 'revealed');
  return JSON.parse(JSON.stringify(facts.map((event) => ({ ...event, text: undefined }))));
}
