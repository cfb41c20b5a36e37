import { at } from '../../core/lists.ts';
import { capitalize, formatCount, formatList } from '../../core/text.ts';
import { gameById } from '../../games/catalog.ts';
import { hasWins } from './scoreboard.ts';
import type { RequestSnapshot, RoomListing, RoomSnapshot, SaveFailure } from './snapshot.ts';

const STATUS_WORDS = {
  host: 'the host',
  here: 'here',
  idle: 'not answering',
  away: 'away',
  covered: 'away',
  left: 'has left',
};

/** What a spectator who wants a seat has to wait for, if anything: the host, or the end of a player's grace period. */
export function describeWait({ seats, hostName, spectators, requests }: RoomSnapshot): string | null {
  if (!spectators.some(({ isMe, wantsToPlay }) => isMe && wantsToPlay)) return null;
  if (seats.some(({ isKeptForMe }) => isKeptForMe)) return 'Your seat is waiting for you.';
  const kept = seats.filter(({ status, isGivable }) => status === 'away' && !isGivable);
  const isAnyoneThere = seats.some(({ status }) => ['host', 'here', 'idle'].includes(status));
  if (!isAnyoneThere) return 'Nobody is here to agree. Wait, or use your rejoin code.';
  if (requests.some(({ isMine }) => isMine))
    return kept.some(({ name }) => name === hostName) ? `${hostName}, the host, is away.` : null;
  const names = formatList(kept.map(({ name }) => name));
  return names === '' ? null : `A seat is kept for ${names} for a minute. Then you can ask for it.`;
}

/** In what capacity somebody is in a seat. */
export function describeStatus({ seats, isLocal, game }: RoomSnapshot, seat: number): string {
  const { bot, status } = at(seats, seat);
  if (status === 'bot') return `${bot} bot`;
  const words = isLocal ? 'a person' : STATUS_WORDS[status];
  return game?.botSeats.includes(seat) ? `${words}, a bot plays` : words;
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
  return seatName === null ? `${name} asks to come in` : `${name} asks for the seat of ${seatName}`;
}

/** Everyone's wins at a table, the leader first, or null until a game has been finished there. */
export function describeScore({ score, names }: Pick<RoomSnapshot, 'score' | 'names'>): string | null {
  const { games, winners } = score;
  const others = names.filter((name) => !hasWins(score, name));
  const entries = [...winners.map(({ name, wins }) => `${name} ${wins}`), ...others.map((name) => `${name} 0`)];
  return games === 0 ? null : `Wins after ${formatCount(games, 'game')}: ${entries.join(', ')}`;
}

/** Why a room is not saved, and what would be lost if it closed now. */
export function describeFailure({ cause, loss }: SaveFailure): string {
  return `Could not save: ${cause}. ${capitalize(loss)} would be lost.`;
}

/** What was lost when a room closed without being saved, and why. */
export function describeLoss({ cause, loss }: SaveFailure): string {
  return `Could not save ${loss}: ${cause}.`;
}

/** The time for a turn. */
export function describeTimer(seconds: number): string {
  return seconds === 0 ? 'off' : `${seconds} s`;
}

/** The whole seconds that are left until a deadline. */
export function secondsUntil(deadline: number, now: number): number {
  return Math.max(0, Math.round((deadline - now) / 1000));
}
