import { exactPar, type Task } from '../../bots/advisor.ts';
import { isPuzzle } from '../../bots/catalog.ts';
import { LEVELS, type Level, levelOf } from '../../core/game/rivals.ts';
import { sum } from '../../core/lists.ts';
import { CATALOG } from '../../games/catalog.ts';
import { describeHelpUsed } from '../../match/help-used.ts';
import { findPar } from '../../match/par.ts';
import { humanSeats } from '../../match/players.ts';
import { teammatesOf } from '../../match/teams.ts';
import type { SavedGame } from './save-format.ts';
import type { Saves } from './saves.ts';

/** The kind of opponent in a game: the strongest rival bot's level, or `friends` if several people played. */
export type Opponents = Level | 'friends';

/**
 * A player's statistics for one game against one kind of opponent. Scores are left out, because scores under different
 * options cannot be compared.
 */
export interface MatchRecord {
  readonly gameId: string;
  readonly opponents: Opponents;
  readonly games: number;
  /** The number of games in which help, such as undo or hints, was used. */
  readonly helped: number;
  /** The player's total wins, current winning streak and longest streak. Null for games with several human players. */
  readonly wins: { readonly total: number; readonly streak: number; readonly bestStreak: number } | null;
}

/** How a player's puzzle scores compare with par, the best possible score. Only games solved without help count. */
export interface ParRecord {
  readonly games: number;
  readonly atPar: number;
  /** The mean number of cards drawn above par (the fewest possible), or null if no game counts. */
  readonly overPar: number | null;
}

/** Returns every readable finished game that had a human player, most recent first. */
export function finishedGames(saves: Saves): SavedGame[] {
  return saves.readAll('finished').flatMap(({ saved }) => (humanSeats(saved.players).length > 0 ? [saved] : []));
}

/** Returns whether a saved game was played with any help, such as undo or hints. */
export function isHelped({ marks }: SavedGame): boolean {
  return describeHelpUsed(marks) !== '';
}

/** Computes a player's statistics from the finished games. Statistics are never stored, so they cannot go stale. */
export function matchRecordsOf(finished: readonly SavedGame[]): MatchRecord[] {
  const kinds: Opponents[] = [...LEVELS, 'friends'];
  return CATALOG.filter((game) => !isPuzzle(game)).flatMap((game) =>
    kinds.flatMap((opponents) => {
      const played = finished.filter((saved) => saved.game === game && opponentsIn(saved) === opponents);
      const wins = opponents === 'friends' ? null : winsIn(played);
      return played.length === 0
        ? []
        : [{ gameId: game.id, opponents, games: played.length, helped: played.filter(isHelped).length, wins }];
    }),
  );
}

/** Returns a saved puzzle's score, which is the number of cards drawn, or null if the player gave up. */
export function drawsIn({ result }: SavedGame): number | null {
  return result?.winners.length ? (result.standings[0]?.points ?? 0) : null;
}

const pars = new WeakMap<SavedGame, number | null>();

/** Computes and caches a saved puzzle's par (its best possible score). Returns null if par cannot be found exactly. */
export function* parOf(saved: SavedGame): Task<number | null> {
  const { game, players, options, seed } = saved;
  if (!pars.has(saved)) {
    const par = yield* findPar({ game, config: { players, options, board: null }, seed });
    pars.set(saved, par && exactPar(par));
  }
  return pars.get(saved) ?? null;
}

/** Compares the scores of finished puzzle games with par, the best possible score for each deal. */
export function* parRecordOf(games: readonly SavedGame[]): Task<ParRecord> {
  const overs: number[] = [];
  for (const saved of games.filter((one) => !isHelped(one))) {
    const draws = drawsIn(saved);
    if (draws === null) continue;
    const par = yield* parOf(saved);
    if (par !== null) overs.push(draws - par);
  }
  return {
    games: overs.length,
    atPar: overs.filter((over) => over === 0).length,
    overPar: overs.length === 0 ? null : sum(overs, (over) => over) / overs.length,
  };
}

function opponentsIn(saved: SavedGame): Opponents {
  const { players } = saved;
  const ownTeam = humanSeats(players).flatMap((seat) => teammatesOf(saved, seat));
  const strongest = LEVELS.findLast((level) =>
    players.some(({ bot }, seat) => bot !== null && levelOf(bot) === level && !ownTeam.includes(seat)),
  );
  return humanSeats(players).length > 1 ? 'friends' : (strongest ?? 'friends');
}

function winsIn(played: readonly SavedGame[]): MatchRecord['wins'] {
  const wins = { total: 0, streak: 0, bestStreak: 0 };
  for (const { players, result } of played.toReversed()) {
    const isWon = result?.winners.some((seat) => players[seat]?.bot === null) === true;
    wins.total += Number(isWon);
    wins.streak = isWon ? wins.streak + 1 : 0;
    wins.bestStreak = Math.max(wins.bestStreak, wins.streak);
  }
  return wins;
}
