import { at } from '../../../core/lists.ts';
import { capitalize } from '../../../core/text.ts';
import type { Color } from '../../../games/uno/card.ts';
import type { UnoAction } from '../../../games/uno/classic/model/actions.ts';
import { leavesOne, needsColor } from '../../../games/uno/classic/model/card-effects.ts';
import type { UnoView } from '../../../games/uno/classic/model/view.ts';
import { describePenalty } from '../../../games/uno/classic/text/describe.ts';
import type { Advice } from '../../advisor.ts';
import { adviseMove } from '../advice.ts';
import { isBluff, mostHeldColor } from './position.ts';

/** Returns advice to play a card, calling Uno if one card will be left. The colour `named` applies only to a wild. */
export function advisePlay(view: UnoView, index: number, named: Color | null, reason: string): Advice<UnoAction> {
  const { hand } = view;
  const card = at(hand, index);
  const color = needsColor(card) ? named : null;
  const uno = leavesOne(hand, index);
  return {
    action: { type: 'play', index, color, uno },
    explain: () =>
      `${isBluff(card, view) ? 'Bluff with' : 'Play'} ${card.name}${color === null ? '' : ` as ${capitalize(color)}`}${uno ? ', call Uno' : ''}: ${reason}.`,
  };
}

/** Returns advice to play no card: draw, pass or accept the penalty, whichever the phase of the turn allows. */
export function adviseNoPlay({ table }: UnoView, reason: string): Advice<UnoAction> {
  const { phase } = table;
  if (phase.kind === 'penalty') return adviseMove({ type: 'accept' }, `Draw ${describePenalty(table)}`, reason);
  return phase.kind === 'drawn'
    ? adviseMove({ type: 'pass' }, 'Pass', reason)
    : adviseMove({ type: 'draw' }, 'Draw', reason);
}

/** Returns advice to name a colour for the wild on top of the discards. */
export function adviseColor(color: Color, reason: string): Advice<UnoAction> {
  return adviseMove({ type: 'color', color }, `Name ${capitalize(color)}`, reason);
}

/** Returns advice to name the colour of which the viewer holds the most. */
export function adviseHeldColor(view: UnoView): Advice<UnoAction> {
  return adviseColor(mostHeldColor(view), 'it is your longest colour');
}
