import { COLORS } from '../../../games/uno/card.ts';
import { advisePlay, rivalsOf } from './moves.ts';
import type { Strategy } from './strategy.ts';

/** Plays a random card that fits and names a random colour. It takes every Wild Draw Four on trust. */
export const easy: Strategy = {
  lapses: 33,
  avoids: () => false,
  play: (view, playable, random) => advisePlay(view, random.pick(playable), random.pick(COLORS), 'it fits'),
  firstColor: (_view, random) => random.pick(COLORS),
  swapWith: (view, random) => random.pick(rivalsOf(view)),
  challenges: () => false,
};
