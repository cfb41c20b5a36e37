import { useContext, useState } from 'react';
import { READING_MS } from '../../../core/exposure.ts';
import { EMPTY_SIDE, isEmptyOffer } from '../../../games/monopoly/model/actions.ts';
import type { Offer } from '../../../games/monopoly/model/effects.ts';
import { opponentsOf } from '../../../games/monopoly/model/seats.ts';
import type { MonopolyView } from '../../../games/monopoly/model/table.ts';
import { deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { checkTradable, deedsIn, standingOffer } from '../../../games/monopoly/trade/offers.ts';
import { TerminalContext } from '../../../terminal/context.ts';
import { useExposure } from '../../hooks/use-exposure.ts';
import type { PlayAreaProps } from '../../play/play-area-props.ts';
import { useKeptDraft, useRestoredDraft } from '../../remote/use-draft.ts';
import {
  applyEvent,
  draftOf,
  mostWantedDeed,
  StoredTradeState,
  type TradePage,
  type TradeState,
  toggleDeed,
} from './trade-state.ts';

/** The open trade page and the players' trade drafts, with the functions that change them. */
export interface Trading {
  readonly page: TradePage | null;
  draftOf(seat: number): Offer;
  /** Opens the trade offer that a player is composing. If a square is given, its deed is added to the offer. */
  edit(seat: number, square: number | null): void;
  /** Stores a trade offer as the one that its proposer is composing, and opens it for editing. */
  change(draft: Offer): void;
  /** Opens an offer for its recipient to read and answer. */
  read(offer: Offer): void;
  /** Shows a trade offer that has been sent, until the partner answers it. */
  wait(draft: Offer): void;
  close(): void;
  /** Closes the trade page, and forgets the draft of the player who had it open. */
  abandon(): void;
}

/** Keeps the trade drafts of everyone at the keyboard, and updates the trade page as offers are answered. */
export function useTrading({ snapshot, player: { seats }, messages }: PlayAreaProps<MonopolyView>): Trading {
  const { moveNumber, log, view, toAct } = snapshot;
  const { table } = view;
  const { inputTime } = useContext(TerminalContext);
  const shownOffers = useExposure(table.offers);
  const restored = useRestoredDraft('trade', StoredTradeState);
  const [kept, setState] = useState<TradeState>(restored ?? { moveNumber, drafts: [], page: null });
  let state = kept;
  if (kept.moveNumber !== moveNumber) {
    state = log
      .slice(kept.moveNumber + 1)
      .flat()
      .reduce(applyEvent, { ...kept, moveNumber });
    setState(state);
  }
  const { page } = state;
  useKeptDraft('trade', page === null && state.drafts.length === 0 ? null : state);
  const show = (next: TradePage | null, draft?: Offer): void => {
    messages.acknowledge();
    setState((old) => ({
      ...old,
      page: next,
      drafts: draft === undefined ? old.drafts : [...old.drafts.filter(({ from }) => from !== draft.from), draft],
    }));
  };
  const change = (draft: Offer, square?: number): void =>
    show({ seat: draft.from, other: draft.to, stage: 'editing', square }, draft);
  return {
    page: page !== null && toAct !== null && seats.includes(page.seat) ? page : null,
    draftOf: (seat) => draftOf(state, table, seat),
    change,
    edit: (seat, square) => {
      const draft = draftOf(state, table, seat);
      if (square !== null) {
        const deed = deedAt(table.squares, square);
        const isNew = !deedsIn(draft).includes(square) && checkTradable(table, deed).ok;
        change(isNew ? toggleDeed(draft, deed) : draft, square);
      } else if (standingOffer(table, seat, draft.to)?.offer.from === seat)
        show({ seat, other: draft.to, stage: 'waiting' });
      else if (!isEmptyOffer(draft)) change(draft);
      else change({ ...draft, to: mostWantedDeed(table, seat, opponentsOf(table, seat))?.owner ?? draft.to });
    },
    read: (offer) => {
      // When a trade offer is opened from the main screen, keep the terms that the player had time to read there, so
      // that the trade page can warn them if the terms have since changed.
      const seen =
        page === null && !seats.includes(offer.from) ? shownOffers.shownSince(inputTime() - READING_MS).flat() : [];
      const opened = seen.find((one) => one.offer.from === offer.from && one.offer.to === offer.to)?.offer ?? offer;
      show({ seat: offer.to, other: offer.from, stage: 'reading', opened });
    },
    wait: (draft) => show({ seat: draft.from, other: draft.to, stage: 'waiting' }, draft),
    close: () => show(null),
    abandon: () =>
      show(null, page === null ? undefined : { from: page.seat, to: page.other, give: EMPTY_SIDE, get: EMPTY_SIDE }),
  };
}
