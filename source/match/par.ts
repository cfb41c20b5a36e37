import type { Par } from '../bots/advisor.ts';
import { advisorOf } from '../bots/catalog.ts';
import type { Task } from '../bots/task.ts';
import type { MatchSetup, MoveRecord } from './history.ts';
import { Match } from './match.ts';

/** The lower and upper bounds on a solitaire's par (best possible score), and moves that achieve the upper bound. */
export interface ParResult extends Pick<Par<unknown>, 'atLeast' | 'atMost'> {
  readonly bestLine: readonly MoveRecord[];
}

/** Finds the best possible score (par) for a deal of a solitaire. Returns null for any other game. */
export function* findPar(setup: MatchSetup): Task<ParResult | null> {
  const { solve } = advisorOf(setup.game);
  const started = solve && Match.start(setup);
  if (solve === undefined || !started?.ok) return null;
  const match = started.value;
  const { atLeast, atMost, actions } = yield* solve(match.state);
  for (const action of actions) match.submit(0, match.moveNumber, setup.game.codec.formatAction(action));
  return { atLeast, atMost, bestLine: match.moves };
}

/** Describes a solitaire's par (best possible score) or its bounds, and how the player compares unless they gave up. */
export function describePar({ atLeast, atMost }: ParResult, score: number | null): string {
  if (score === null) return atLeast === atMost ? `Par is ${atMost}.` : `Par is from ${atLeast} to ${atMost}.`;
  if (score === atLeast) return `Par is ${score}: a perfect game.`;
  if (atLeast === atMost) return `Par is ${atMost}: you were ${score - atMost} over.`;
  return `Par is not settled: its bounds are ${atLeast} and ${Math.min(atMost, score)}.`;
}
