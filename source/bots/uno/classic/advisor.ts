import type { Level } from '../../../core/game/config.ts';
import { at } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import { capitalize, formatCount } from '../../../core/text.ts';
import type { UnoAction } from '../../../games/uno/classic/model/actions.ts';
import type { UnoView } from '../../../games/uno/classic/model/view.ts';
import { canCatch, playableIndices } from '../../../games/uno/classic/rules/checks.ts';
import type { Advice, Advisor, Task } from '../../advisor.ts';
import { adviseMove } from '../advice.ts';
import { easy } from './easy.ts';
import type { Weights } from './features.ts';
import { hard } from './hard.ts';
import { adviseNoPlay, advisePlay } from './moves.ts';
import { normal } from './normal.ts';
import type { Strategy } from './strategy.ts';
import WEIGHTS from './weights.json' with { type: 'json' };

const CATCH: UnoAction = { type: 'catch' };

/** The classic Uno bots of every level, using the trained weights. */
export const unoClassicAdvisor: Advisor<unknown, UnoView, UnoAction> = advisorWith(WEIGHTS);

/** Creates the classic Uno bots, with the given feature weights for the hard level. */
export function advisorWith(weights: Weights): Advisor<unknown, UnoView, UnoAction> {
  const strategies: Readonly<Record<Level, Strategy>> = { easy, normal, hard: hard(weights) };
  return {
    *choose(level, view, random): Task<Advice<UnoAction>> {
      // A bot that thinks for a long time must yield often, so that the program can handle input meanwhile. Every Uno
      // bot decides quickly, so this function yields only once.
      yield;
      const advice = decide(strategies[level], view, random);
      return { ...advice, action: asRemembered(advice.action, strategies[level], random) };
    },
    react(level, view, random): UnoAction | null {
      const strategy = strategies[level];
      if (!notices(strategy, random)) return null;
      if (canCatch(view.table, view.seat)) return CATCH;
      const twin = playableIndices(view).find((index) => !strategy.avoids(at(view.hand, index), view));
      return twin === undefined
        ? null
        : asRemembered(advisePlay(view, twin, null, 'it jumps in').action, strategy, random);
    },
  };
}

function notices({ lapsePercent }: Strategy, random: Random): boolean {
  return random.below(100) >= lapsePercent;
}

/** Returns the action with its "Uno" call removed at random, as often as the bot's level forgets to call. */
function asRemembered(action: UnoAction, strategy: Strategy, random: Random): UnoAction {
  return action.type === 'play' && action.uno && !notices(strategy, random) ? { ...action, uno: false } : action;
}

function decide(strategy: Strategy, view: UnoView, random: Random): Advice<UnoAction> {
  const { phase } = view.table;
  if (canCatch(view.table, view.seat) && notices(strategy, random))
    return adviseMove(CATCH, 'Catch', 'a player with one card did not call Uno');
  if (phase.kind === 'color') {
    const color = strategy.firstColor(view, random);
    return adviseMove({ type: 'color', color }, `Name ${capitalize(color)}`, 'it suits your hand');
  }
  if (phase.kind === 'swap') {
    const seat = strategy.swapWith(view, random);
    const move = `Swap with the player who holds ${formatCount(at(view.handSizes, seat), 'card')}`;
    return adviseMove({ type: 'swap', seat }, move, 'that hand looks best');
  }
  const playable = playableIndices(view);
  const wanted = playable.filter((index) => !strategy.avoids(at(view.hand, index), view));
  if (wanted.length > 0) return strategy.play(view, wanted, random);
  if (playable.length > 0) return adviseNoPlay(view, 'playing would trade your hand for a larger one');
  if (phase.kind !== 'penalty' || phase.challengeable === null) return adviseNoPlay(view, 'you have no card to play');
  return strategy.challenges(view, phase.challengeable)
    ? adviseMove({ type: 'challenge' }, 'Challenge', 'the odds of a bluff are worth two more cards')
    : adviseNoPlay(view, 'the Wild Draw Four is probably honest');
}
