import type { Task } from '../bots/advisor.ts';
import { advisorOf } from '../bots/catalog.ts';
import type { Review } from '../bots/review.ts';
import type { Status } from '../core/game/outcome.ts';
import { at } from '../core/lists.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import type { AnyGame, AnyView } from '../games/catalog.ts';
import type { History } from './history.ts';
import { statesOf } from './timeline.ts';

/** The post-game review (an analysis of a game's moves), plus who won and the final position as spectators see it. */
export interface GameReview extends Review {
  readonly status: Status;
  readonly view: AnyView;
}

/** Returns whether finished games of a rule set can be reviewed. */
export function hasReview(game: AnyGame): boolean {
  return advisorOf(game).reviewer !== undefined;
}

/** Reviews a finished game move by move, and reports each whole percentage of progress to a callback. */
export function* reviewOf(history: History, onProgress: (percent: number) => void): Task<Result<GameReview>> {
  const { game, moves } = history;
  const { reviewer: reviewerFor } = advisorOf(game);
  if (reviewerFor === undefined) return refuse(`it is ${game.title}, and only classic Monopoly has a review`);
  const percentAt = (number: number): number => Math.floor((100 * number) / moves.length);
  let reviewer: ReturnType<typeof reviewerFor> | undefined;
  let state: unknown;
  let number = 0;
  for (const next of statesOf(history)) {
    if (!next.ok) return next;
    const { seat, move, events } = at(moves, number);
    const action = game.codec.parseAction(move);
    const after = game.rules.view(next.value, null);
    if (reviewer === undefined) reviewer = reviewerFor(after);
    else {
      const before = game.rules.view(state, null);
      reviewer.add({ number, seat, action: action.ok ? action.value : null, events, before, after });
    }
    state = next.value;
    if (percentAt(++number) > percentAt(number - 1)) onProgress(percentAt(number));
    yield;
  }
  const status = game.rules.status(state);
  if (reviewer === undefined || status.toAct !== null) return refuse('its journal stops before the end of the game');
  return ok({ ...reviewer.finish(), status, view: game.rules.view(state, null) });
}
