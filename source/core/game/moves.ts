import { formatNumber } from '../text.ts';

/** The move by which a player gives up, in every game. */
export const RESIGN = 'resign';

/** The moves that no player makes: `stop` scores a game as it stands, and `time-up` makes this round the last. */
export const ROOM_MOVES = ['stop', 'time-up'] as const;

/** A move that the room makes rather than any player, such as stopping the game early. */
export type RoomMove = (typeof ROOM_MOVES)[number];

/**
 * The keyword of an entry in the move history that gives the game a new random seed. This is needed when someone could
 * know the coming dice or cards, as when a person takes over a seat after seeing other players' hands. The keyword is
 * followed by the new seed, and then by the numbers of any seats whose hands are dealt again.
 */
export const RESHUFFLE = 'reshuffle';

/** The entry that is added to a game's move history when the game is stopped for having too many moves. */
export const CALL_OFF = 'call-off';

/** A game is called off after this many moves, so that its history always fits in memory. */
export const MOVE_LIMIT = 50_000;

/** Monopoly with no round limit stops after this round if only bots are left, since they could play for ever. */
export const BOTS_ROUND_LIMIT = 1000;

/** Returns the log's sentence for a game that was called off at the limit on moves. */
export function describeCallOff(): string {
  return `The game was called off at the limit of ${formatNumber(MOVE_LIMIT)} moves.`;
}
