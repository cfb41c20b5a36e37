import { at } from '../core/lists.ts';
import { formatCount } from '../core/text.ts';
import { gameById } from '../games/catalog.ts';
import { isSameName } from '../match/players.ts';
import type { RequestSnapshot, RoomListing, RoomSnapshot } from './snapshot.ts';

const STATUS_WORDS = {
  host: 'the host',
  here: 'here',
  idle: 'not answering, a bot plays',
  away: 'away',
  covered: 'away, a bot plays',
  left: 'has left, a bot plays',
};

/** What someone is told who asks for a seat at a table with no player at it. */
export const NOBODY_TO_AGREE = 'Nobody is here to agree. Wait, or use your rejoin code.';

/** In what capacity somebody is in a seat. */
export function describeStatus({ seats, isLocal }: RoomSnapshot, seat: number): string {
  const { bot, status } = at(seats, seat);
  return status === 'bot' ? `${bot} bot` : isLocal ? 'a person' : STATUS_WORDS[status];
}

/** Who is in a seat, and in what capacity. */
export function describeSeat(room: RoomSnapshot, seat: number): string {
  return `${at(room.seats, seat).name}, ${describeStatus(room, seat)}`;
}

/** Who is at a table, as the lobby lists it. */
export function describeRoom({ gameId, names, isPlaying }: RoomListing): string {
  return `${isPlaying ? 'playing' : `${names.length} of ${gameById(gameId).seats.max} seats`}: ${names.join(', ')}`;
}

/** What somebody asks for. */
export function describeRequest({ name, seatName }: Pick<RequestSnapshot, 'name' | 'seatName'>): string {
  if (seatName === null) return `${name} asks to come in`;
  return isSameName(seatName, name) ? `${name} asks for their seat back` : `${name} asks for the seat of ${seatName}`;
}

/** Everyone's wins at a table, the leader first, or null until a game has been finished there. */
export function describeScore({ score: { games, winners }, names }: RoomSnapshot): string | null {
  const others = names.filter((name) => winners.every((winner) => winner.name !== name));
  const entries = [...winners.map(({ name, wins }) => `${name} ${wins}`), ...others.map((name) => `${name} 0`)];
  return games === 0 ? null : `Wins after ${formatCount(games, 'game')}: ${entries.join(', ')}`;
}

/** The time for a turn. */
export function describeTimer(seconds: number): string {
  return seconds === 0 ? 'off' : `${seconds} s`;
}

/** The whole seconds that are left until a deadline. */
export function secondsUntil(deadline: number, now: number): number {
  return Math.max(0, Math.round((deadline - now) / 1000));
}
