import { exactPar } from '../bots/advisor.ts';
import type { Task } from '../bots/task.ts';
import { sum } from '../core/lists.ts';
import { gameById } from '../games/catalog.ts';
import { isHelped } from '../match/help-used.ts';
import { findPar } from '../match/par.ts';
import { drawsIn } from './daily.ts';
import type { GameEntry } from './entries.ts';

/** The most recent solitaires that are compared with par. Each must be solved afresh, which takes time. */
const COMPARED_GAMES = 50;

/** How a player's recent solitaires compare with par, the best possible score. Only those solved without help count. */
export interface ParRecord {
  readonly games: number;
  readonly atPar: number;
  /** The cards drawn above par, in all of the games together. */
  readonly overPar: number;
}

const pars = new WeakMap<GameEntry, number | null>();

/** Computes and caches a finished solitaire's par. Returns null if par cannot be found exactly. */
export function* parOf(entry: GameEntry): Task<number | null> {
  const { game, players, options, seed } = entry;
  if (!pars.has(entry)) {
    const par = yield* findPar({ game: gameById(game), config: { players, options, board: null }, seed });
    pars.set(entry, par && exactPar(par));
  }
  return pars.get(entry) ?? null;
}

/** Compares the latest of some solitaires, which are given oldest first, with par. */
export function* parRecordOf(games: readonly GameEntry[]): Task<ParRecord> {
  const overs: number[] = [];
  const solved = games.filter((entry) => drawsIn(entry) !== null && !isHelped(entry.marks));
  for (const entry of solved.slice(-COMPARED_GAMES)) {
    const par = yield* parOf(entry);
    if (par !== null) overs.push((drawsIn(entry) ?? par) - par);
  }
  return { games: overs.length, atPar: overs.filter((over) => over === 0).length, overPar: sum(overs, (over) => over) };
}
