import { colorsOf } from '../../../games/uno/classic/model/view.ts';
import { adviseColor, adviseNoPlay, advisePlay } from './moves.ts';
import { rivalsOf } from './position.ts';
import type { Strategy } from './strategy.ts';

const LAPSE_PERCENT = 33;

/**
 * The easy Uno bot. It plays a random legal card, picks random colours, and never challenges. It overlooks that it
 * could pass a penalty on as often as it forgets to call Uno.
 */
export const easy: Strategy = {
  lapsePercent: LAPSE_PERCENT,
  objectionTo: () => null,
  play: (view, playable, random) =>
    view.table.phase.kind === 'penalty' && random.below(100) < LAPSE_PERCENT
      ? adviseNoPlay(view, 'it is simplest')
      : advisePlay(view, random.pick(playable), random.pick(colorsOf(view.table)), 'it fits'),
  nameColor: (view, random) => adviseColor(random.pick(colorsOf(view.table)), 'any colour will do'),
  swapWith: (view, random) => random.pick(rivalsOf(view)),
  challenges: () => false,
};
