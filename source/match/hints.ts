import type { Task } from '../bots/advisor.ts';
import { advisorOf } from '../bots/catalog.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { botOf, botRandom, botRandomState, type Position } from './bot-loop.ts';

/** Computes a hint for the current player: the move that a strong bot would make, and the reason for it. */
export function* hintFor({ game, seed, state, moveNumber }: Position): Task<string> {
  const view = game.rules.view(state, game.rules.status(state).toAct);
  const advice = yield* advisorOf(game).hint?.(state) ??
    botOf(game, 'hard').choose(view, botRandom(botRandomState(seed), moveNumber));
  return advice.explain();
}

/** Returns a strong bot's assessment of a move that a player is considering. */
export function judgeMove({ game, state }: Position, seat: number, move: string): Result<string> {
  const action = game.codec.parseAction(move);
  if (!action.ok) return action;
  const verdict = advisorOf(game).judge?.(game.rules.view(state, seat), action.value) ?? null;
  return verdict === null ? refuse('there is no hint for that move') : ok(verdict);
}
