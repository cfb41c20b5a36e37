import { COLORS } from '../../../games/uno/card.ts';
import { advisePlay } from './moves.ts';
import { rivalsOf } from './position.ts';
import type { Strategy } from './strategy.ts';

/** The easy Uno bot. It plays a random legal card, picks random colours, and never challenges a Wild Draw Four. */
export const easy: Strategy = {
  lapsePercent: 33,
  avoids: () => false,
  play: (view, playable, random) => advisePlay(view, random.pick(playable), random.pick(COLORS), 'it fits'),
  firstColor: (_view, random) => random.pick(COLORS),
  swapWith: (view, random) => random.pick(rivalsOf(view)),
  challenges: () => false,
};
