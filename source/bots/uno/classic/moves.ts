import { at } from '../../../core/lists.ts';
import { capitalize } from '../../../core/text.ts';
import type { Color } from '../../../games/uno/card.ts';
import type { UnoAction } from '../../../games/uno/classic/model/actions.ts';
import type { UnoView } from '../../../games/uno/classic/model/view.ts';
import type { Advice } from '../../advisor.ts';
import { adviseMove } from '../advice.ts';

/** Returns advice to play a card, calling Uno if one card will be left. The colour `named` applies only to a wild. */
export function advisePlay({ hand }: UnoView, index: number, named: Color | null, reason: string): Advice<UnoAction> {
  const card = at(hand, index);
  const color = card.isWild ? named : null;
  const uno = hand.length === 2;
  return {
    action: { type: 'play', index, color, uno },
    explain: () =>
      `Play ${card.name}${color === null ? '' : ` as ${capitalize(color)}`}${uno ? ', call Uno' : ''}: ${reason}.`,
  };
}

/** Returns advice to play no card: draw, pass or accept the penalty, whichever the phase of the turn allows. */
export function adviseNoPlay({ table: { phase } }: UnoView, reason: string): Advice<UnoAction> {
  if (phase.kind === 'penalty') return adviseMove({ type: 'accept' }, `Take the ${phase.cards} cards`, reason);
  return phase.kind === 'drawn'
    ? adviseMove({ type: 'pass' }, 'Pass', reason)
    : adviseMove({ type: 'draw' }, 'Draw', reason);
}
