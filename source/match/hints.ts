import type { Task } from '../bots/advisor.ts';
import { advisorOf } from '../bots/catalog.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { botOf, botRandom, botRandomState, type Position } from './bot-loop.ts';

/** What a strong player would do for the seat to act, and why. */
export function* hintFor({ game, seed, state, moveNumber }: Position): Task<string> {
  const view = game.rules.view(state, game.rules.status(state).toAct);
  const advice = yield* advisorOf(game).hint?.(state) ??
    botOf(game, 'hard').choose(view, botRandom(botRandomState(seed), moveNumber));
  return advice.explain();
}

/** What a strong player thinks of a move that a seat has in mind. */
export function judgeMove({ game, state }: Position, seat: number, move: string): Result<string> {
  const action = game.codec.parseAction(move);
  if (!action.ok) return action;
  const verdict = advisorOf(game).judge?.(game.rules.view(state, seat), action.value) ?? null;
  return verdict === null ? refuse('there is no hint for that move') : ok(verdict);
}
