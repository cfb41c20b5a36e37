import {
  formatMonopolyAction,
  isEmptyOffer,
  isEmptySide,
  type TradeAction,
} from '../../../games/monopoly/model/actions.ts';
import type { Offer } from '../../../games/monopoly/model/effects.ts';
import type { MonopolyView } from '../../../games/monopoly/model/table.ts';
import { checkAction } from '../../../games/monopoly/rules/checks.ts';
import { withPrice } from '../../../games/monopoly/trade/offers.ts';
import type { Choice } from '../../components/controls/choices.ts';
import type { PlayAreaProps } from '../../play/play-area-props.ts';
import type { TradePage } from './trade-state.ts';
import type { Trading } from './use-trading.ts';

/** What the trade screen is given. */
export interface TradeProps extends PlayAreaProps<MonopolyView> {
  readonly trading: Trading;
  readonly page: TradePage;
}

/** Something that the other side says, or without a speaker that has happened. */
export interface Speech {
  readonly speaker: number | null;
  readonly text: string;
}

/** What the trade screen shows and asks at one stage. */
export interface TradePrompt {
  readonly title: string;
  /** The trade, as the seat in view would offer it. */
  readonly terms: Offer;
  readonly speech: Speech | null;
  readonly rows: readonly (readonly Choice[])[];
  /** The choice that the cursor opens on. It is never one that would close a deal. */
  readonly first: Choice;
  /** The cursor opens afresh when this changes. */
  readonly resetKey: unknown;
  readonly accept?: Choice;
  readonly reject?: Choice;
}

/** The choice that sends a draft as an offer, or without its cash as a question about the price. */
export function sendChoice(
  { snapshot, player: { submit, seats }, trading }: TradeProps,
  draft: Offer,
  type: 'offer' | 'ask',
): Choice {
  const { from, to, give, get } = type === 'ask' ? withPrice(draft, 0) : draft;
  const action: TradeAction = { type, to, give, get };
  const isSale = isEmptySide(get) && !isEmptySide(give);
  return {
    id: type,
    label: type === 'offer' ? 'Send' : `What would you ${isSale ? 'pay' : 'take'}?`,
    refusal: isEmptyOffer(action) ? 'pick a deed first' : checkAction(snapshot.view.table, from, action).reason,
    run: () => {
      if (!submit(formatMonopolyAction(action), from)) return;
      // Someone at the same keyboard answers on the spot.
      if (seats.includes(to)) trading.read({ from, to, give, get });
      else trading.wait(draft);
    },
  };
}
