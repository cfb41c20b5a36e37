import { stepFrom } from '../../../core/lists.ts';
import { EMPTY_SIDE, isEmptyOffer, isEmptySide } from '../../../games/monopoly/model/actions.ts';
import type { Offer } from '../../../games/monopoly/model/effects.ts';
import { rivalsOf } from '../../../games/monopoly/model/seats.ts';
import type { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { checkTradable, deedsIn } from '../../../games/monopoly/trade/offers.ts';
import type { Choice } from '../../components/controls/choices.ts';
import { oneLineName } from '../board/short-names.ts';
import { sendChoice, type TradePrompt, type TradeProps } from './trade-prompt.ts';
import type { Side } from './trade-state.ts';
import { toggleDeed } from './trade-state.ts';

/** Returns the trade screen's text and buttons for composing an offer. `deed` is the deed selected on the board. */
export function draftPrompt(props: TradeProps, deed: BuyableSquare | undefined): TradePrompt {
  const { snapshot, trading, page } = props;
  const { table } = snapshot.view;
  const draft = trading.draftOf(page.seat);
  const rivals = rivalsOf(table, page.seat);
  const isEmpty = isEmptyOffer(draft);
  const send = sendChoice(props, draft, 'offer');
  const pick = deed && pickChoice(props, deed);
  const partner: Choice = {
    label: 'Partner',
    run: () => trading.change({ ...draft, to: stepFrom(rivals, draft.to, 1), get: EMPTY_SIDE }),
  };
  const clear: Choice = { label: 'Clear', run: () => trading.change({ ...draft, give: EMPTY_SIDE, get: EMPTY_SIDE }) };
  const close: Choice = { label: 'Close', run: trading.close };
  return {
    title: 'Trade with',
    terms: draft,
    speech: isEmpty
      ? { speaker: null, text: '←→ moves over the deeds on the board, Enter puts one in, and Cash adds money.' }
      : null,
    rows: [
      [...(pick ? [pick] : []), send, ...(rivals.length > 1 && draft.get.deeds.length === 0 ? [partner] : [])],
      [sendChoice(props, draft, 'ask'), ...(isEmpty ? [] : [clear]), close],
    ],
    first: pick ?? close,
    resetKey: page.seat,
  };
}

/** Returns the button that adds a deed to the trade offer being composed, or removes it if it is already there. */
export function pickChoice({ snapshot, trading, page }: TradeProps, deed: BuyableSquare): Choice {
  const draft = trading.draftOf(page.seat);
  const isIn = deedsIn(draft).includes(deed.index);
  const refusal = deed.owner === null ? `nobody owns ${deed.name}` : checkTradable(snapshot.view.table, deed).reason;
  const isSwitch = deed.owner !== page.seat && deed.owner !== draft.to && !isEmptySide(draft.get);
  return {
    id: 'pick',
    label: `${isIn ? 'Remove' : deed.owner === page.seat ? 'Give' : 'Get'} ${oneLineName(snapshot.view.table, deed.index, 12)}${isSwitch ? ' instead' : ''}`,
    refusal: isIn ? undefined : refusal,
    run: () => trading.change(toggleDeed(draft, deed)),
  };
}

/**
 * Returns which side of a trade pays when the player types an amount. If the offer already includes cash, the same side
 * keeps paying. Otherwise the proposer pays, unless the proposer is only selling, in which case the partner pays.
 */
export function payingSide({ give, get }: Offer): Side {
  if (give.cash + get.cash > 0) return give.cash > 0 ? 'give' : 'get';
  return isEmptySide(get) && !isEmptySide(give) ? 'get' : 'give';
}
