// Par by iterative deepening on the number of draws. Drawing early never hurts, so each depth only asks whether the hand
// and that many further cards can all be played. This is the only code of the bots that reads the real deck.

import type { Card } from '../../../games/uno/card.ts';
import type { UnoStackAction } from '../../../games/uno/stack/rules.ts';
import type { UnoGame } from '../../../games/uno/stack/uno-game.ts';
import type { Par, Task } from '../../advisor.ts';
import { byHeuristic } from '../stack/bots.ts';
import { searchHand } from '../stack/search.ts';
import { StepBudget } from '../stack/step-budget.ts';

const STEPS = 200_000;
/** No one number of draws may use more of the steps that are left, so that a hard one leaves some for the next. */
const SHARE_OF_STEPS = 1 / 2;

/** Finds par by trying no more draws, then one, then two, until the hand and those cards can all be played. */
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

/** Plays the cards in order, drawing only when the next one is not yet held. With no order, the heuristics play. */
function* finish(from: UnoGame, order: readonly Card[]): Task<Omit<Par<UnoStackAction>, 'atLeast'>> {
  const actions: UnoStackAction[] = [];
  let game = from;
  while (game.hand.length > 0) {
    const next = order[game.played - from.played];
    const move = next === undefined ? byHeuristic(game).action : moveTowards(next, game.hand);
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
