import type { Level } from '../../../core/game.ts';
import { at } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import type { Card } from '../../../games/uno/card.ts';
import { canPlay, DECK, type SoloMove, type SoloView } from '../../../games/uno/solo/moves.ts';
import type { Advice, Thinking } from '../../coach.ts';
import { advise } from '../advice.ts';
import { Effort } from './effort.ts';
import { Holding } from './holding.ts';
import { searchHand } from './search.ts';
import { RULES } from './thumb.ts';

const HARD_EFFORT = 20_000;

/** The advice to draw. */
export function adviseDraw(reason: string): Advice<SoloMove> {
  return advise({ type: 'draw' }, 'Draw', reason);
}

/** The advice to play a card that the hand holds. */
export function advisePlay(hand: readonly Card[], card: Card, reason: string): Advice<SoloMove> {
  const index = hand.findIndex(({ order }) => order === card.order);
  return advise({ type: 'play', index }, `Play ${card.name}`, reason);
}

/** The move that the rules of thumb favour. It draws only when nothing fits. */
export function byRuleOfThumb({ hand, stack }: Pick<SoloView, 'hand' | 'stack'>): Advice<SoloMove> {
  const holding = new Holding(hand);
  const playable = DECK.filter((card) => holding.has(card) && canPlay(card, stack));
  for (const { favours, reason } of RULES) {
    const card = playable.find((held) => favours(held, holding, stack.peek()));
    if (card !== undefined) return advisePlay(hand, card, reason);
  }
  return adviseDraw('no card fits');
}

/** A bot's move in Uno Stack, made without a look at the deck. */
export function* chooseSolo(level: Level, view: SoloView, random: Random): Thinking<Advice<SoloMove>> {
  if (level === 'easy') return atRandom(view, random);
  return level === 'normal' ? byRuleOfThumb(view) : yield* bySearch(view);
}

function atRandom({ hand, stack }: SoloView, random: Random): Advice<SoloMove> {
  const playable = hand.filter((card) => canPlay(card, stack));
  return playable.length === 0 ? adviseDraw('no card fits') : advisePlay(hand, random.pick(playable), 'it fits');
}

/** Drawing early never hurts, so to draw until the whole hand can be played is to make par. */
function* bySearch(view: SoloView): Thinking<Advice<SoloMove>> {
  const effort = new Effort(HARD_EFFORT);
  const order = yield* searchHand(view, effort);
  if (order !== null) return advisePlay(view.hand, at(order, 0), 'the whole hand can follow it');
  return effort.isSpent ? byRuleOfThumb(view) : adviseDraw('no order plays this whole hand');
}
