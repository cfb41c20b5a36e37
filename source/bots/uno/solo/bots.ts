import type { Level } from '../../../core/game.ts';
import { at } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import type { Card } from '../../../games/uno/card.ts';
import { canPlay, type SoloMove, type SoloView } from '../../../games/uno/solo/moves.ts';
import type { Advice, Thinking } from '../../coach.ts';
import { advise } from '../advice.ts';
import { Holding } from './holding.ts';
import { searchHand } from './search.ts';
import { rankedPlays, reasonFor } from './thumb.ts';

const HARD_EFFORT = 50_000;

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
  const [play] = rankedPlays(new Holding(hand), stack);
  return play === undefined ? adviseDraw('no card fits') : advisePlay(hand, play.card, reasonFor(play));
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
  const verdict = yield* searchHand(view, HARD_EFFORT);
  if (verdict.kind === 'found') return advisePlay(view.hand, at(verdict.order, 0), 'the whole hand can follow it');
  return verdict.kind === 'impossible' ? adviseDraw('no order plays this whole hand') : byRuleOfThumb(view);
}
