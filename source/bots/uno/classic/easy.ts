import { at } from '../../../core/lists.ts';
import { colorsOf } from '../../../games/uno/classic/model/view.ts';
import { adviseColor, adviseNoPlay, advisePlay } from './moves.ts';
import { opponentsOf } from './position.ts';
import type { Strategy } from './strategy.ts';
import type { Style } from './styles.ts';

const LAPSE_PERCENT = 33;

/**
 * Creates an easy Uno bot. It plays a random legal card, picks random colours, and never challenges. It overlooks that
 * it could pass a penalty on about as often as it forgets to call Uno.
 */
export function easy({ forgetfulness, rushesWilds }: Style): Strategy {
  return {
    lapsePercent: forgetfulness * LAPSE_PERCENT,
    objectionTo: () => null,
    play(view, playable, random) {
      if (view.table.phase.kind === 'penalty' && random.below(100) < LAPSE_PERCENT)
        return adviseNoPlay(view, 'it is simplest');
      const wild = rushesWilds ? playable.find((index) => at(view.hand, index).isWild) : undefined;
      return advisePlay(view, wild ?? random.pick(playable), random.pick(colorsOf(view.table)), 'it fits');
    },
    nameColor: (view, random) => adviseColor(random.pick(colorsOf(view.table)), 'any colour will do'),
    swapWith: (view, random) => random.pick(opponentsOf(view)),
    challenges: () => false,
  };
}
