import { at } from '../../core/lists.ts';
import { counted } from '../../core/text.ts';
import type { SoloMove, SoloView } from '../../games/uno/solo/moves.ts';
import type { UnoGame } from '../../games/uno/solo/uno-game.ts';
import { type Advice, type Coach, type Par, settledPar, type Thinking } from '../coach.ts';
import { adviseDraw, advisePlay, chooseSolo } from '../uno/solo/bots.ts';
import { solvePar } from './solver.ts';

/** The bots, par and hints of Uno Stack. */
export const unoStackCoach: Coach<UnoGame, SoloView, SoloMove> = {
  choose: chooseSolo,
  solve: solvePar,
  *hint(game): Thinking<Advice<SoloMove>> {
    return hintFrom(game, yield* solvePar(game));
  },
};

/** The first move of a line, in words that say whether the line is proven best. The game must not be over. */
export function hintFrom({ hand, drawn }: UnoGame, par: Par<SoloMove>): Advice<SoloMove> {
  const move = at(par.line, 0);
  const draws = par.atMost === drawn ? 'no more draws' : counted(par.atMost - drawn, 'more draw');
  const reason = settledPar(par) === null ? `${draws} this way, not proven best` : `the best line needs ${draws}`;
  return move.type === 'draw' ? adviseDraw(reason) : advisePlay(hand, at(hand, move.index), reason);
}
