import type { Card } from '../../games/uno/card.ts';
import type { SoloMove } from '../../games/uno/solo/moves.ts';
import type { UnoGame } from '../../games/uno/solo/uno-game.ts';
import type { Par, Thinking } from '../coach.ts';
import { byRuleOfThumb } from '../uno/solo/bots.ts';
import { Effort } from '../uno/solo/effort.ts';
import { searchHand } from '../uno/solo/search.ts';

const STEPS = 200_000;
/** No one number of draws may use more of the steps that are left, so that a hard one leaves some for the next. */
const SHARE_OF_STEPS = 1 / 2;

/** Finds par by trying no more draws, then one, then two, until the hand and those cards can all be played. */
export function* solvePar(game: UnoGame, steps: number = STEPS): Thinking<Par<SoloMove>> {
  let atLeast = game.drawn;
  let order: readonly Card[] | null = null;
  for (let ahead = game, left = steps; order === null && left > 0; ahead = ahead.getNewCard().game) {
    const effort = new Effort(left * SHARE_OF_STEPS);
    order = yield* searchHand(ahead, effort);
    if (order === null && !effort.isSpent && ahead.drawn === atLeast) atLeast++;
    left -= Math.max(1, effort.steps);
    yield;
  }
  return { atLeast, ...(yield* finish(game, order ?? [])) };
}

/** Plays the cards in order, drawing only when the next one is not yet held. With no order, rules of thumb play. */
function* finish(from: UnoGame, order: readonly Card[]): Thinking<Omit<Par<SoloMove>, 'atLeast'>> {
  const line: SoloMove[] = [];
  let game = from;
  while (game.hand.length > 0) {
    const next = order[game.played - from.played];
    const move = next === undefined ? byRuleOfThumb(game).action : moveTowards(next, game.hand);
    const step = game.makeMove(move);
    if (!step.ok) throw new Error(`The solver's move was refused: ${step.reason}`);
    line.push(move);
    game = step.value.state;
    yield;
  }
  return { atMost: game.drawn, line };
}

function moveTowards(card: Card, hand: readonly Card[]): SoloMove {
  const index = hand.findIndex(({ order }) => order === card.order);
  return index < 0 ? { type: 'draw' } : { type: 'play', index };
}
