import { colorsOf } from '../../../games/uno/classic/model/view.ts';
import { adviseColor, advisePlay } from './moves.ts';
import { rivalsOf } from './position.ts';
import type { Strategy } from './strategy.ts';

/** The easy Uno bot. It plays a random legal card, picks random colours, and never challenges. */
export const easy: Strategy = {
  lapsePercent: 33,
  objectionTo: () => null,
  play: (view, playable, random) =>
    advisePlay(view, random.pick(playable), random.pick(colorsOf(view.table)), 'it fits'),
  nameColor: (view, random) => adviseColor(random.pick(colorsOf(view.table)), 'any colour will do'),
  swapWith: (view, random) => random.pick(rivalsOf(view)),
  challenges: () => false,
};
