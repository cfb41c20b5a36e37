import type { Par } from '../bots/advisor.ts';
import { advisorOf } from '../bots/catalog.ts';
import { botRandom, botSeed } from '../bots/playout.ts';
import type { History, MatchSetup } from './history.ts';
import { Match } from './match.ts';
import { think } from './think.ts';

/** A puzzle's par, and a game that reaches its upper bound. */
export interface Review extends Pick<Par<unknown>, 'atLeast' | 'atMost'> {
  readonly bestLine: History;
}

/** What a strong player would do for the seat to act, and why. Null if the game moves on first. It marks the game. */
export async function hintFor(match: Match): Promise<string | null> {
  const { state, number, seed } = match;
  const advisor = advisorOf(match.game);
  const task =
    advisor.hint?.(state) ?? advisor.choose('hard', match.view(match.status.toAct), botRandom(botSeed(seed), number));
  const advice = await think(task, () => match.state === state);
  if (advice === null) return null;
  match.mark({ hinted: true });
  return advice.explain();
}

/** Solves a deal from its start. Null if the game is no puzzle, or the answer stops being wanted. */
export async function reviewOf(deal: MatchSetup, isWanted: () => boolean): Promise<Review | null> {
  const advisor = advisorOf(deal.game);
  if (advisor.solve === undefined) return null;
  const started = Match.start(deal);
  if (!started.ok) return null;
  const bestLine = started.value;
  const par = await think(advisor.solve(bestLine.state), isWanted);
  if (par === null) return null;
  for (const action of par.line) bestLine.submit(0, bestLine.number, deal.game.formatAction(action));
  return { atLeast: par.atLeast, atMost: par.atMost, bestLine };
}

/** A score beside its par in words. A bound is called one. */
export function describePar({ atLeast, atMost }: Review, score: number): string {
  if (score === atLeast) return `Par is ${score}: a perfect game.`;
  if (atLeast === atMost) return `Par is ${atMost}: you were ${score - atMost} over.`;
  return `Par is not settled: its bounds are ${atLeast} and ${Math.min(atMost, score)}.`;
}
