import type { Level } from '../../../core/game/rivals.ts';
import { at } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import type { Card } from '../../../games/uno/card.ts';
import { canPlay, DECK, type UnoStackAction, type UnoStackView } from '../../../games/uno/stack/rules.ts';
import type { Advice } from '../../advisor.ts';
import type { Task } from '../../task.ts';
import { adviseMove } from '../advice.ts';
import { CardCounts } from './card-counts.ts';
import { RULES } from './heuristics.ts';
import { searchHand } from './search.ts';
import { StepBudget } from './step-budget.ts';

const HARD_STEPS = 20_000;

/** Returns advice to draw a card in Uno Stack, with the reason for the hint. */
export function adviseDraw(reason: string): Advice<UnoStackAction> {
  return adviseMove({ type: 'draw' }, 'Draw', reason);
}

/** Returns advice to play a card from the hand in Uno Stack, with the reason for the hint. */
export function advisePlay(hand: readonly Card[], card: Card, reason: string): Advice<UnoStackAction> {
  const index = hand.findIndex(({ sortKey }) => sortKey === card.sortKey);
  return adviseMove({ type: 'play', index }, `Play ${card.name}`, reason);
}

/** Chooses an Uno Stack move by rules of thumb, drawing only when no card is playable. */
export function adviseByHeuristics({ hand, stack }: Pick<UnoStackView, 'hand' | 'stack'>): Advice<UnoStackAction> {
  const counts = new CardCounts(hand);
  const playable = DECK.filter((card) => counts.has(card) && canPlay(card, stack));
  for (const { favours, reason } of RULES) {
    const card = playable.find((held) => favours(held, counts, stack.peek()));
    if (card !== undefined) return advisePlay(hand, card, reason);
  }
  return adviseDraw('no card fits');
}

/** Chooses a bot's move in Uno Stack, without looking at the deck. */
export function* chooseStackMove(level: Level, view: UnoStackView, random: Random): Task<Advice<UnoStackAction>> {
  if (level === 'easy') return atRandom(view, random);
  return level === 'normal' ? adviseByHeuristics(view) : yield* bySearch(view);
}

function atRandom({ hand, stack }: UnoStackView, random: Random): Advice<UnoStackAction> {
  const playable = hand.filter((card) => canPlay(card, stack));
  return playable.length === 0 ? adviseDraw('no card fits') : advisePlay(hand, random.pick(playable), 'it fits');
}

/**
 * Chooses a move in Uno Stack, where the goal is to empty the hand with the fewest draws. The bot draws
 * until some order plays every card in its hand, and only then starts to play. This costs no extra draws, because
 * playing a card first would not change which card is drawn next.
 */
function* bySearch(view: UnoStackView): Task<Advice<UnoStackAction>> {
  const budget = new StepBudget(HARD_STEPS);
  const order = yield* searchHand(view, budget);
  if (order !== null) return advisePlay(view.hand, at(order, 0), 'the whole hand can follow it');
  return budget.isSpent ? adviseByHeuristics(view) : adviseDraw('no order plays this whole hand');
}
