import { exactPar, type Task } from '../../bots/advisor.ts';
import { isPuzzle } from '../../bots/catalog.ts';
import { LEVELS, type Level } from '../../core/game/config.ts';
import { sum } from '../../core/lists.ts';
import { type AnyGame, CATALOG } from '../../games/catalog.ts';
import { describeHelpUsed } from '../../match/help-used.ts';
import { findPar } from '../../match/par.ts';
import { humanSeats } from '../../match/players.ts';
import type { SavedGame } from './save-format.ts';
import type { Saves } from './saves.ts';

/** Who a game was against: the strongest bot at the table, or other people at the same keyboard. */
export type Opponents = Level | 'friends';

/**
 * How a person has fared under one rule set against one kind of opponent. It counts games and holds no score, because
 * scores under different options cannot be compared.
 */
export interface MatchRecord {
  readonly game: AnyGame;
  readonly opponents: Opponents;
  readonly games: number;
  /** The games in which some help was used. */
  readonly helped: number;
  /** The games won, the wins in a row up to the latest game, and the most in a row. Among friends, nobody is "you". */
  readonly wins: { readonly total: number; readonly streak: number; readonly bestStreak: number } | null;
}

/** How some games of a puzzle compare with par. Only those that were finished without help count. */
export interface ParRecord {
  readonly games: number;
  readonly atPar: number;
  /** The mean of the draws over par, or null if no game counts. */
  readonly overPar: number | null;
}

/** Every finished game with a person in it that can be read, the latest first. */
export function finishedGames(saves: Saves): SavedGame[] {
  return saves.readAll('finished').flatMap(({ saved }) => (humanSeats(saved.players).length > 0 ? [saved] : []));
}

/** Whether a game was played with any help. */
export function isHelped({ marks }: SavedGame): boolean {
  return describeHelpUsed(marks) !== '';
}

/** The records that have any games. They are worked out from the finished games, so they cannot disagree with them. */
export function matchRecordsOf(finished: readonly SavedGame[]): MatchRecord[] {
  const kinds: Opponents[] = [...LEVELS, 'friends'];
  return CATALOG.filter((game) => !isPuzzle(game)).flatMap((game) =>
    kinds.flatMap((opponents) => {
      const played = finished.filter((saved) => saved.game === game && opponentsIn(saved) === opponents);
      const wins = opponents === 'friends' ? null : winsIn(played);
      return played.length === 0
        ? []
        : [{ game, opponents, games: played.length, helped: played.filter(isHelped).length, wins }];
    }),
  );
}

/** A saved puzzle's score, which is its number of draws. Null if the player gave up. */
export function drawsIn({ result }: SavedGame): number | null {
  return result?.winners.length ? (result.standings[0]?.points ?? 0) : null;
}

const pars = new WeakMap<SavedGame, number | null>();

/** A saved puzzle's par, or null if it cannot be settled. It is worked out once. */
export function* parOf(saved: SavedGame): Task<number | null> {
  const { game, players, options, seed } = saved;
  if (!pars.has(saved)) {
    const par = yield* findPar({ game, config: { players, options, board: null }, seed });
    pars.set(saved, par && exactPar(par));
  }
  return pars.get(saved) ?? null;
}

/** Compares some finished games of a puzzle with par. */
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

function opponentsIn({ players }: SavedGame): Opponents {
  const strongest = LEVELS.findLast((level) => players.some(({ bot }) => bot === level));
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
