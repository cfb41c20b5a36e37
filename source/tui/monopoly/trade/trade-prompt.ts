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

/** The props of the trade screen. */
export interface TradeProps extends PlayAreaProps<MonopolyView> {
  readonly trading: Trading;
  readonly page: TradePage;
}

/** A line of text on the trade screen: what a player says, or a plain notice if the speaker is null. */
export interface Speech {
  readonly speaker: number | null;
  readonly text: string;
}

/** The title, terms, text and buttons that the trade screen shows at one stage of a trade. */
export interface TradePrompt {
  readonly title: string;
  /** The terms of the trade, from the point of view of the player who is looking at it. */
  readonly terms: Offer;
  readonly speech: Speech | null;
  readonly rows: readonly (readonly Choice[])[];
  /** The trade screen's preselected button, which is never one that would complete a trade. */
  readonly first: Choice;
  /** Whenever this field changes, the trade screen goes back to its preselected button. */
  readonly resetKey: unknown;
  readonly accept?: Choice;
  readonly reject?: Choice;
}

/** Returns the button that sends a composed trade offer, or sends it without cash to ask the partner for a price. */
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
    run: () =>
      submit(formatMonopolyAction(action), from, () =>
        // If the recipient shares the keyboard, open the offer for them to answer immediately.
        seats.includes(to) ? trading.read({ from, to, give, get }) : trading.wait(draft),
      ),
  };
}
