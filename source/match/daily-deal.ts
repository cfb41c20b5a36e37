import { exactPar } from '../bots/advisor.ts';
import { advisorOf, isSolitaire } from '../bots/catalog.ts';
import { runToEnd } from '../bots/task.ts';
import type { GameConfig } from '../core/game/config.ts';
import { at } from '../core/lists.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import type { AnyGame } from '../games/catalog.ts';
import { botOf, playBots } from './bot-loop.ts';
import { utcDate } from './seeds.ts';

/** The range of par (the best possible score) for a daily deal. A lower par is too easy, and a higher one tedious. */
const PAR = { min: 2, max: 8 };

/**
 * Returns the random seed for a date's daily deal. It tries a fixed series of seeds, and takes the first that gives a
 * good deal: the best possible score must be within `PAR`, and the `normal` bot must do worse than that score. So a
 * change to that bot or to the solver could change which deal a date gets.
 */
export function dailySeed(game: AnyGame, config: GameConfig, date: string): Result<string> {
  const { solve } = advisorOf(game);
  const start = game.rules.prepare(config);
  if (!start.ok) return start;
  if (solve === undefined) return refuse(`${game.title} has no daily deal`);
  for (let attempt = 0; ; attempt++) {
    const seed = attempt === 0 ? `daily-${date}` : `daily-${date}-${attempt}`;
    const { state } = start.value(seed);
    const par = exactPar(runToEnd(solve(state)));
    if (par !== null && par >= PAR.min && par <= PAR.max && normalScore(game, seed, state) > par) return ok(seed);
  }
}

/** Returns whether a game is the daily deal of a day that has not ended, so that an attempt at it could still count. */
export function isOpenDaily({ game, seed }: { readonly game: AnyGame; readonly seed: string }, now: number): boolean {
  const date = /^daily-(\d{4}-\d\d-\d\d)(?:-\d+)?$/.exec(seed)?.[1];
  return date !== undefined && date >= utcDate(now) && isSolitaire(game);
}

function normalScore(game: AnyGame, seed: string, first: unknown): number {
  let state = first;
  for (const move of playBots({ game, seed, state, moveNumber: 0 }, () => botOf(game, 'normal')))
    state = move?.step.state ?? state;
  return at(game.rules.standings(game.rules.view(state, null)), 0).points;
}
