import { advisorOf } from '../../../bots/catalog.ts';
import type { PlayerConfig } from '../../../core/game/config.ts';
import { levelOf, RIVAL_IDS, RIVALS } from '../../../core/game/rivals.ts';
import { at } from '../../../core/lists.ts';
import { capitalize, formatCount, formatList, formatTeams } from '../../../core/text.ts';
import type { AnyGame } from '../../../games/catalog.ts';
import { teamsOf } from '../../../match/teams.ts';
import { hasWins } from '../scoreboard.ts';
import type { Quip, RequestSnapshot, RoomListing, RoomSnapshot, SaveFailure } from '../snapshot.ts';
import { choiceIn } from './ways.ts';

const STATUS_WORDS = {
  host: 'the host',
  here: 'here',
  idle: 'not answering',
  away: 'away',
  covered: 'away',
  left: 'has left',
};

/** Returns the message that tells a spectator why they cannot have a seat yet, or null if none is needed. */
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

/** Formats the status of a seat's occupant, such as "the host", "away" or "hard bot". */
export function describeSeatStatus({ seats, isLocal, game }: RoomSnapshot, seat: number): string {
  const { bot, status } = at(seats, seat);
  if (status === 'bot') return `${levelOf(bot ?? 'normal')} bot`;
  const words = isLocal ? 'a person' : STATUS_WORDS[status];
  return game?.botSeats.includes(seat) ? `${words}, a bot plays` : words;
}

/** Formats a seat as its player's name and status, such as "Amy, the host". */
export function describeSeat(room: RoomSnapshot, seat: number): string {
  return `${at(room.seats, seat).name}, ${describeSeatStatus(room, seat)}`;
}

/** Formats a room's players for the lobby's list of rooms, such as "2 of 8 seats: Amy, Bob". */
export function describeRoom(room: RoomListing): string {
  const { names, isPlaying } = room;
  const choice = choiceIn(room);
  const seats = teamsOf(choice) ? 'in teams' : `${names.length} of ${choice.game.seats.max} seats`;
  return `${isPlaying ? 'playing' : seats}: ${names.join(', ')}`;
}

/** Formats who plays with whom in a room, such as "Amy and Cog against Bolt and Bob", or returns null without teams. */
export function describeTeams(room: RoomListing): string | null {
  const teams = teamsOf(choiceIn(room));
  return teams && formatTeams(teams, room.names);
}

/** Formats someone's request to enter a room or to take a seat. */
export function describeRequest({ name, seatName, isReturning }: Omit<RequestSnapshot, 'memberId' | 'isMine'>): string {
  if (isReturning) return `Someone asks to go on as ${name}`;
  return seatName === null ? `${name} asks to come in` : `${name} asks for the seat of ${seatName}`;
}

/** Formats each player's count of wins in a room, the leader first, or returns null if no game has finished. */
export function describeScore({ score, names }: Pick<RoomSnapshot, 'score' | 'names'>): string | null {
  const { games, winners } = score;
  const others = names.filter((name) => !hasWins(score, name));
  const entries = [...winners.map(({ name, wins }) => `${name} ${wins}`), ...others.map((name) => `${name} 0`)];
  return games === 0 ? null : `Wins after ${formatCount(games, 'game')}: ${entries.join(', ')}`;
}

/** Formats the warning that a room cannot be saved, with what would be lost if the room closed now. */
export function describeSaveFailure({ cause, loss }: SaveFailure): string {
  return `Could not save: ${cause}. ${capitalize(loss)} would be lost.`;
}

/** Formats the error message for a room that closed without being saved: what was lost, and why. */
export function describeSaveLoss({ cause, loss }: SaveFailure): string {
  return `Could not save ${loss}: ${cause}.`;
}

/** Formats the time limit for a turn, such as "30 s" or "off". */
export function describeTimer(seconds: number): string {
  return seconds === 0 ? 'off' : `${seconds} s`;
}

/** Returns the whole seconds left until a deadline, or 0 if the deadline has passed. */
export function secondsUntil(deadline: number, now: number): number {
  return Math.max(0, Math.round((deadline - now) / 1000));
}

/** Describes every rival and any habit that it has in a game, such as "Rusty the dog, normal, loves railroads." */
export function describeCast(game: AnyGame): string {
  const sentences = RIVAL_IDS.map((id) => {
    const { name, animal, level } = RIVALS[id];
    return `${[`${name} the ${animal}`, level, advisorOf(game).habitOf?.(id) ?? []].flat().join(', ')}.`;
  });
  return sentences.join(' ');
}

/** Formats what a rival said, such as `Rusty: "Fetch!"`. */
export function describeQuip({ seat, text }: Quip, players: readonly PlayerConfig[]): string {
  return `${at(players, seat).name}: "${text}"`;
}
