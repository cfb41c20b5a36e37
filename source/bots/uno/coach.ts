import type { Level } from '../../core/game.ts';
import { at } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { capital, counted } from '../../core/text.ts';
import type { UnoAction } from '../../games/uno/classic/actions.ts';
import { unoRefusal } from '../../games/uno/classic/choices.ts';
import type { UnoView } from '../../games/uno/classic/view.ts';
import type { Advice, Coach, Thinking } from '../coach.ts';
import { advise } from './advice.ts';
import { easy } from './classic/easy.ts';
import { hard } from './classic/hard.ts';
import { adviseNoPlay, playableIndices } from './classic/moves.ts';
import { normal } from './classic/normal.ts';
import type { Style } from './classic/style.ts';

const STYLES: Readonly<Record<Level, Style>> = { easy, normal, hard };
const CATCH: UnoAction = { type: 'catch' };

/** The bots of classic Uno. */
export const unoClassicCoach: Coach<unknown, UnoView, UnoAction> = {
  *choose(level, view, random): Thinking<Advice<UnoAction>> {
    // One pause is enough: a decision is a single short step at every level.
    yield;
    return decide(STYLES[level], view, random);
  },
};

function decide(style: Style, view: UnoView, random: Random): Advice<UnoAction> {
  const { phase } = view.table;
  if (unoRefusal(view, CATCH) === null) return advise(CATCH, 'Catch', 'a player with one card did not call Uno');
  if (phase.kind === 'color') {
    const color = style.firstColor(view, random);
    return advise({ type: 'color', color }, `Name ${capital(color)}`, 'it suits your hand');
  }
  if (phase.kind === 'swap') {
    const seat = style.swapWith(view, random);
    const deed = `Swap with the player who holds ${counted(at(view.counts, seat), 'card')}`;
    return advise({ type: 'swap', seat }, deed, 'that hand looks best');
  }
  const playable = playableIndices(view);
  const wanted = playable.filter((index) => !style.shuns(at(view.hand, index), view));
  if (wanted.length > 0) return style.play(view, wanted, random);
  if (playable.length > 0) return adviseNoPlay(view, 'playing would trade your hand for a larger one');
  if (phase.kind !== 'penalty' || phase.challengeable === null) return adviseNoPlay(view, 'you have no card to play');
  return style.doubts(view, phase.challengeable)
    ? advise({ type: 'challenge' }, 'Challenge', 'the odds of a bluff are worth two more cards')
    : adviseNoPlay(view, 'the Wild Draw Four is probably honest');
}
