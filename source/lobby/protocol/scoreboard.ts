import { at } from '../../core/lists.ts';
import type { Match } from '../../match/match.ts';
import { isSameName } from '../../match/players.ts';

/** A room's running score: the number of games finished there, and each winner's count of wins, the leader first. */
export interface Scoreboard {
  readonly games: number;
  readonly winners: readonly { readonly name: string; readonly wins: number }[];
}

/** The score of a room in which no game has been finished. */
export const NO_SCORE: Scoreboard = { games: 0, winners: [] };

/** Returns a room's score with a finished game added. A shared win counts as a whole win for each winner. */
export function withResult(score: Scoreboard, { config, status, moves }: Match): Scoreboard {
  // Solo games are not scored, and nor is a game that ended before anyone moved, since it was started by mistake.
  if (config.players.length === 1 || moves.every(({ seat }) => seat === null)) return score;
  const wins = new Map(score.winners.map((winner) => [winner.name, winner.wins]));
  for (const winner of status.winners.map((seat) => at(config.players, seat))) {
    const name = [...wins.keys()].find((known) => isSameName(known, winner.name)) ?? winner.name;
    wins.set(name, (wins.get(name) ?? 0) + 1);
  }
  const winners = [...wins].map(([name, count]) => ({ name, wins: count }));
  return { games: score.games + 1, winners: winners.sort((a, b) => b.wins - a.wins) };
}

/** Returns whether a room's score has any wins under a player's name. */
export function hasWins({ winners }: Scoreboard, name: string): boolean {
  return winners.some((winner) => isSameName(winner.name, name));
}

/** Returns a room's score after a player is renamed. The player keeps their own wins, and inherits nobody else's. */
export function withNewName({ games, winners }: Scoreboard, old: string, name: string): Scoreboard {
  const others = winners.filter((winner) => isSameName(winner.name, old) || !isSameName(winner.name, name));
  return { games, winners: others.map((winner) => (isSameName(winner.name, old) ? { ...winner, name } : winner)) };
}
