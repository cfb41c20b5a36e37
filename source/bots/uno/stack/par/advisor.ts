import { levelOf } from '../../../../core/game/rivals.ts';
import { at } from '../../../../core/lists.ts';
import { formatCount } from '../../../../core/text.ts';
import type { UnoStackAction, UnoStackView } from '../../../../games/uno/stack/rules.ts';
import type { UnoGame } from '../../../../games/uno/stack/uno-game.ts';
import { type Advice, type Advisor, exactPar, type Par } from '../../../advisor.ts';
import type { Task } from '../../../task.ts';
import { adviseDraw, advisePlay, chooseStackMove } from '../bots.ts';
import { solvePar } from './solver.ts';

/** The bots and hints of Uno Stack, and its solver for the fewest draws needed to win. */
export const unoStackAdvisor: Advisor<UnoGame, UnoStackView, UnoStackAction> = {
  choose: (bot, view, random) => chooseStackMove(levelOf(bot), view, random),
  solve: solvePar,
  *hint(game): Task<Advice<UnoStackAction>> {
    return hintFrom(game, yield* solvePar(game));
  },
};

/** Returns a solution's first move as a hint that says whether it is proven optimal. The game must not be over. */
export function hintFrom({ hand, drawn }: UnoGame, par: Par<UnoStackAction>): Advice<UnoStackAction> {
  const move = at(par.actions, 0);
  const draws = par.atMost === drawn ? 'no more draws' : formatCount(par.atMost - drawn, 'more draw');
  const reason = exactPar(par) === null ? `${draws} this way, not proven best` : `the best line needs ${draws}`;
  return move.type !== 'play' ? adviseDraw(reason) : advisePlay(hand, at(hand, move.index), reason);
}
