import { formatNumber } from '../text.ts';

/** The move by which a player gives up, in every game. */
export const RESIGN = 'resign';

/** The moves that a room makes, rather than a seat: `stop` scores the game as it stands, and `time-up` ends its time. */
export const ROOM_MOVES = ['stop', 'time-up'] as const;

/** A move that a room makes, rather than a seat. */
export type RoomMove = (typeof ROOM_MOVES)[number];

/** The journal's move for reseeding a game. The new seed follows it, and then any seats that get new hands. */
export const RESHUFFLE = 'reshuffle';

/** The journal's move for calling off a game that has reached the limit on moves. */
export const CALL_OFF = 'call-off';

/** A game is called off after this many moves, so that its history always fits in memory. */
export const MOVE_LIMIT = 50_000;

/** An unlimited game with only bots left stops after this round, because bots without a colour set could play for ever. */
export const BOTS_ROUND_LIMIT = 1000;

/** Returns the log's sentence for a game that was called off at the limit on moves. */
export function describeCallOff(): string {
  return `The game was called off at the limit of ${formatNumber(MOVE_LIMIT)} moves.`;
}
