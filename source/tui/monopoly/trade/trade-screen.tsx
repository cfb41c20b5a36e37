import type { ReactElement } from 'react';
import { deedsIn } from '../../../games/monopoly/trade/offers.ts';
import { placeButtons } from '../../components/controls/buttons.tsx';
import { choose } from '../../components/controls/choices.ts';
import { useChoiceCursor } from '../../hooks/use-choice-cursor.ts';
import { useTextField } from '../../hooks/use-text-field.ts';
import { useTableLayout } from '../layout.ts';
import { answerPrompt } from './answer-prompts.ts';
import { DraftScreen } from './draft/draft-screen.tsx';
import { OfferColumn } from './offer-column.tsx';
import { cashQuestion, payingSide } from './trade-cash.ts';
import { TradeFrame } from './trade-frame.tsx';
import { layOutTrade } from './trade-layout.ts';
import type { TradePrompt, TradeProps } from './trade-prompt.ts';

/** Renders the trade screen: the offer that the player is composing, or one that has been sent, received or closed. */
export function TradeScreen(props: TradeProps): ReactElement {
  const prompt = answerPrompt(props);
  return prompt === null ? <DraftScreen {...props} /> : <OfferScreen trade={props} prompt={prompt} />;
}

function OfferScreen({ trade, prompt }: { readonly trade: TradeProps; readonly prompt: TradePrompt }): ReactElement {
  const { terms, rows, accept, reject } = prompt;
  const layout = layOutTrade(useTableLayout(trade.snapshot.view.table), rows.flat(), false);
  const field = useTextField(trade.page.seat);
  const cursor = useChoiceCursor(placeButtons(rows, layout.width, layout.buttonRows), prompt.first, prompt.resetKey);
  return (
    <TradeFrame
      {...{ trade, layout, prompt, cursor, field }}
      activeSquares={deedsIn(terms)}
      keys={{
        amount: (digit) => field.ask(cashQuestion(trade, terms, payingSide(terms)), digit),
        buy: accept && (() => choose(accept, trade.messages.show)),
        pass: reject && (() => choose(reject, trade.messages.show)),
      }}
      column={(side) => <OfferColumn {...{ trade, terms, side, field }} {...layout.column} />}
    />
  );
}
