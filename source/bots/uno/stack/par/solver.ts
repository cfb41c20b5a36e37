// Finds par in Uno Stack, the fewest draws needed to win, by iterative deepening on the number of draws. Drawing early
// never hurts, so each depth only asks whether the hand plus that many more cards can all be played. This solver is the
// only bot code that reads the real deck.

import type { Card } from '../../../../games/uno/card.ts';
import type { UnoStackAction } from '../../../../games/uno/stack/rules.ts';
import type { UnoGame } from '../../../../games/uno/stack/uno-game.ts';
import type { Par, Task } from '../../../advisor.ts';
import { adviseByHeuristics } from '../bots.ts';
import { searchHand } from '../search.ts';
import { StepBudget } from '../step-budget.ts';

const STEPS = 200_000;
/** The fraction of the remaining step budget that one search depth may use, so that later depths still get some. */
const SHARE_OF_STEPS = 1 / 2;

/** Finds the fewest draws that win, by trying 0, 1, 2… more draws until all the cards in hand can be played. */
export function* solvePar(game: UnoGame, steps: number = STEPS): Task<Par<UnoStackAction>> {
  let atLeast = game.drawn;
  let order: readonly Card[] | null = null;
  for (let ahead = game, left = steps; order === null && left > 0; ahead = ahead.getNewCard().game) {
    const budget = new StepBudget(left * SHARE_OF_STEPS);
    order = yield* searchHand(ahead, budget);
    if (order === null && !budget.isSpent && ahead.drawn === atLeast) atLeast++;
    left -= Math.max(1, budget.used);
    yield;
  }
  return { atLeast, ...(yield* finish(game, order ?? [])) };
}

/** Finishes the game by playing cards in `order`, drawing only when needed. With an empty order, uses heuristics. */
function* finish(from: UnoGame, order: readonly Card[]): Task<Omit<Par<UnoStackAction>, 'atLeast'>> {
  const actions: UnoStackAction[] = [];
  let game = from;
  while (game.hand.length > 0) {
    const next = order[game.played - from.played];
    const move = next === undefined ? adviseByHeuristics(game).action : moveTowards(next, game.hand);
    const step = game.makeMove(move);
    if (!step.ok) throw new Error(`The solver's move was refused: ${step.reason}`);
    actions.push(move);
    game = step.value.state;
    yield;
  }
  return { atMost: game.drawn, actions };
}

function moveTowards(card: Card, hand: readonly Card[]): UnoStackAction {
  const index = hand.findIndex(({ sortKey }) => sortKey === card.sortKey);
  return index < 0 ? { type: 'draw' } : { type: 'play', index };
}
