import { sum, wrapAround } from '../../../../core/lists.ts';
import type { UnoTable } from './view.ts';

/** The seats of the two teams, in a game with teams. */
export const TEAMS = [
  [0, 2],
  [1, 3],
] as const;

/** Returns whether a seat plays in the current hand, having neither resigned nor been knocked out. */
export function isInHand({ resigned, knockedOut }: UnoTable, seat: number): boolean {
  return !resigned.includes(seat) && !knockedOut.includes(seat);
}

/** Returns whether a seat will not play again. In a game for points, a knocked-out player is back at the next deal. */
export function isOutOfGame(table: UnoTable, seat: number): boolean {
  return table.rules.points === null ? !isInHand(table, seat) : table.resigned.includes(seat);
}

/** Returns the seats that play in the current hand, in order. */
export function seatsInHand(table: UnoTable): number[] {
  return [...table.names.keys()].filter((seat) => isInHand(table, seat));
}

/** Returns how many players are still in the hand. */
export function playerCount({ names, resigned, knockedOut }: UnoTable): number {
  return names.length - resigned.length - sum(knockedOut, (seat) => Number(!resigned.includes(seat)));
}

/** Returns the next seat in the direction of play, skipping players who are not in the hand. */
export function seatAfter(table: UnoTable, seat: number): number {
  return neighborOf(table, seat, table.direction);
}

/** Returns the previous seat in the direction of play, skipping players who are not in the hand. */
export function seatBefore(table: UnoTable, seat: number): number {
  return neighborOf(table, seat, -table.direction);
}

/** Returns the seats that are waiting for their turn, in the order in which they will play. */
export function waitingSeats(table: UnoTable): number[] {
  const seats: number[] = [];
  for (let seat = seatAfter(table, table.turn); seat !== table.turn; seat = seatAfter(table, seat)) seats.push(seat);
  return seats;
}

/** Returns whether two seats win together: they are the same seat, or partners. */
export function isSameTeam({ rules }: UnoTable, seat: number, other: number): boolean {
  return seat === other || (rules.teams && seat % TEAMS.length === other % TEAMS.length);
}

/** Returns a seat and its partner, if it has one, in seat order. A player who has resigned is left out. */
export function teamOf(table: UnoTable, seat: number): number[] {
  return [...table.names.keys()].filter((other) => isSameTeam(table, seat, other) && !table.resigned.includes(other));
}

/** Returns the total points of a seat, or of its team, from all the finished hands. */
export function scoreOf(table: UnoTable, seat: number): number {
  return sum(table.sheet, ({ winner, points }) => (isSameTeam(table, winner, seat) ? points : 0));
}

function neighborOf(table: UnoTable, seat: number, step: number): number {
  const next = wrapAround(seat + step, table.names.length);
  return isInHand(table, next) ? next : neighborOf(table, next, step);
}
