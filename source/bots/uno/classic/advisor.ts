import { type Level, perBot } from '../../../core/game/rivals.ts';
import { at } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import { formatCount } from '../../../core/text.ts';
import type { UnoAction } from '../../../games/uno/classic/model/actions.ts';
import type { UnoEvent } from '../../../games/uno/classic/model/events.ts';
import type { UnoView } from '../../../games/uno/classic/model/view.ts';
import { canCatch, mustPlay, playableIndices } from '../../../games/uno/classic/rules/checks.ts';
import type { Advice, Advisor } from '../../advisor.ts';
import type { Task } from '../../task.ts';
import { adviseMove } from '../advice.ts';
import { easy } from './easy.ts';
import { hard, type WeightSets } from './hard.ts';
import { adviseNoPlay, advisePlay } from './moves.ts';
import { normal } from './normal.ts';
import { hasCardsToDraw, hitsPartner } from './position.ts';
import { UnoReviewer } from './review/reviewer.ts';
import type { Strategy } from './strategy.ts';
import { PLAIN, STYLES, type Style } from './styles.ts';
import WEIGHTS from './weights.json' with { type: 'json' };

const CATCH: UnoAction = { type: 'catch' };

/** The bots of every level for classic Uno, Flip and No Mercy, using the trained weights. */
export const unoClassicAdvisor: Advisor<unknown, UnoView, UnoAction, UnoEvent> = advisorWith(WEIGHTS);

/** Creates the Uno bots, with the given feature weights for the hard level. */
export function advisorWith(weights: WeightSets): Advisor<unknown, UnoView, UnoAction, UnoEvent> {
  const levels: Readonly<Record<Level, (style: Style) => Strategy>> = {
    easy,
    normal,
    hard: (style) => hard(weights, style),
  };
  const strategyOf = perBot((level, rival) => levels[level](rival === null ? PLAIN : STYLES[rival]));
  return {
    *choose(bot, view, random): Task<Advice<UnoAction>> {
      // A bot that thinks for a long time must yield often, so that the program can handle input meanwhile. Every Uno
      // bot decides quickly, so this function yields only once.
      yield;
      const advice = decide(strategyOf(bot), view, random);
      return { ...advice, action: asRemembered(advice.action, strategyOf(bot), random) };
    },
    habitOf: (rival) => STYLES[rival].habit,
    reviewer: (opening, people) =>
      new UnoReviewer(opening, people, (bot, view, random) => decide(strategyOf(bot), view, random).action),
    react(bot, view, random): UnoAction | null {
      const strategy = strategyOf(bot);
      if (!notices(strategy, random)) return null;
      if (canCatch(view.table, view.seat)) return CATCH;
      const twin = playableIndices(view).find((index) => objectionOf(strategy, view, index) === null);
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
  if (phase.kind === 'color') return strategy.nameColor(view, random);
  if (phase.kind === 'swap') {
    const seat = strategy.swapWith(view, random);
    const move = `Swap with ${at(view.table.names, seat)}`;
    return adviseMove({ type: 'swap', seat }, move, `they hold ${formatCount(at(view.handSizes, seat), 'card')}`);
  }
  const playable = playableIndices(view);
  const objections = playable.map((index) => objectionOf(strategy, view, index));
  const wanted = playable.filter((_index, place) => objections[place] === null);
  if (wanted.length > 0 || mustPlay(view)) return strategy.play(view, wanted.length > 0 ? wanted : playable, random);
  if (objections[0]) return adviseNoPlay(view, objections[0]);
  if (phase.kind !== 'penalty' || phase.challengeable === null) return adviseNoPlay(view, 'you have no card to play');
  return strategy.challenges(view, phase.challengeable)
    ? adviseMove({ type: 'challenge' }, 'Challenge', 'the odds of a bluff are worth two more cards')
    : adviseNoPlay(view, `the ${view.table.discards.peek().name} is probably honest`);
}

/** Returns why a bot would rather not play a card, or null. At every level, a bot spares its partner. */
function objectionOf(strategy: Strategy, view: UnoView, index: number): string | null {
  const card = at(view.hand, index);
  return hitsPartner(card, view) && hasCardsToDraw(view)
    ? 'playing would hit your partner'
    : strategy.objectionTo(card, view);
}
