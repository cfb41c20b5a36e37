// Finds the fewest draws that win a deal of the solitaire Uno Stack (its par), by iterative deepening. Drawing early
// never hurts, so each depth only asks whether the hand plus that many more cards can all be played. This solver is the
// only bot code that sees the order of the deck.

import type { Card } from '../../../../games/uno/card.ts';
import type { UnoStackAction } from '../../../../games/uno/stack/rules.ts';
import type { UnoGame } from '../../../../games/uno/stack/uno-game.ts';
import type { Par } from '../../../advisor.ts';
import type { Task } from '../../../task.ts';
import { adviseByHeuristics } from '../bots.ts';
import { searchHand } from '../search.ts';
import { StepBudget } from '../step-budget.ts';

const STEPS = 200_000;
/**
 * The Uno Stack solver searches for a solution with no draws, then with one draw, and so on, within a limited number of
 * steps. Each search may use only this fraction of the remaining steps, so that one hard search cannot use them all.
 */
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

/**
 * Plays an Uno Stack game to the end. Plays the cards listed in `order`, drawing whenever the next one is not yet in
 * the hand. If `order` is empty because no solution was found, chooses each move by rules of thumb instead.
 */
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
