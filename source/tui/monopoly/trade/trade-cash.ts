import { at } from '../../../core/lists.ts';
import { OK, refuse } from '../../../core/result.ts';
import { isEmptySide } from '../../../games/monopoly/model/actions.ts';
import type { Offer } from '../../../games/monopoly/model/effects.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { withPrice } from '../../../games/monopoly/trade/offers.ts';
import type { Question } from '../../hooks/use-text-field.ts';
import { amountQuestion } from '../prompts/amount-field.tsx';
import type { TradeProps } from './trade-prompt.ts';
import { giverOf, type Side } from './trade-state.ts';

/** Returns the question that asks for the cash on one side of a trade. The answer goes into the player's draft. */
export function cashQuestion(
  { snapshot, trading }: TradeProps,
  terms: Offer,
  side: Side,
  onTaken?: () => void,
): Question {
  const { table } = snapshot.view;
  const { name, cash: held } = at(table.players, giverOf(terms, side));
  const question = amountQuestion(side, table.rules.currency, terms[side].cash, (cash) => {
    if (cash > held) return refuse(`${name} has only ${money(table, held)}`);
    trading.change(
      cash === 0 ? { ...terms, [side]: { ...terms[side], cash } } : withPrice(terms, side === 'give' ? cash : -cash),
    );
    onTaken?.();
    return OK;
  });
  return { ...question, isKeptOnLeaving: true };
}

/**
 * Returns which side of a trade pays when the player types an amount. If the offer already includes cash, the same side
 * keeps paying. Otherwise the proposer pays, unless the proposer is only selling, in which case the partner pays.
 */
export function payingSide({ give, get }: Offer): Side {
  if (give.cash + get.cash > 0) return give.cash > 0 ? 'give' : 'get';
  return isEmptySide(get) && !isEmptySide(give) ? 'get' : 'give';
}
