import { type ReactElement, useContext, useRef, useState } from 'react';
import { GLANCE_MS } from '../../../../core/exposure.ts';
import { stepFrom } from '../../../../core/lists.ts';
import { firstThatFits, widthOf } from '../../../../core/width.ts';
import { EMPTY_SIDE, isEmptyOffer, isEmptySide } from '../../../../games/monopoly/model/actions.ts';
import type { Offer } from '../../../../games/monopoly/model/effects.ts';
import { money } from '../../../../games/monopoly/model/money.ts';
import { opponentsOf } from '../../../../games/monopoly/model/seats.ts';
import { BuyableSquare } from '../../../../games/monopoly/squares/buyable-square.ts';
import { partyName } from '../../../../games/monopoly/text/narration.ts';
import { quoteFor } from '../../../../games/monopoly/trade/haggling.ts';
import { priceOf } from '../../../../games/monopoly/trade/offers.ts';
import { TerminalContext } from '../../../../terminal/context.ts';
import { Buttons, placeButtons, widthOfButtons } from '../../../components/controls/buttons.tsx';
import { type Choice, choose } from '../../../components/controls/choices.ts';
import { type ChoiceCursor, useChoiceCursor } from '../../../hooks/use-choice-cursor.ts';
import { useTextField } from '../../../hooks/use-text-field.ts';
import { useIsTouch } from '../../../hooks/use-touch.ts';
import { useTableLayout } from '../../layout.ts';
import { cashQuestion, payingSide } from '../trade-cash.ts';
import { TradeFrame } from '../trade-frame.tsx';
import { layOutTrade, tradeWidth } from '../trade-layout.ts';
import { sendChoice, type TradeProps } from '../trade-prompt.ts';
import { mostWantedDeed, SIDES, type Side, toggleDeed } from '../trade-state.ts';
import { DraftColumn } from './draft-column.tsx';
import { type DraftEntry, deedChoice, draftEntries } from './draft-entries.ts';
import { describeDraft } from './draft-text.ts';
import { type EntryLayout, layOutEntries, placeEntries } from './entry-layout.ts';

/** The width from which the buttons of a draft have their full labels. */
const MIN_WIDTH_FOR_FULL_LABELS = 48;

/** The columns of the title row that its words, the partner's name and the reminder may need. */
const TITLE_WIDTH = 36;

/** Renders the screen on which a player composes an offer, from lists of their own deeds and their partner's. */
export function DraftScreen(trade: TradeProps): ReactElement {
  const { snapshot, trading, page, messages } = trade;
  const { table } = snapshot.view;
  const terms = trading.draftOf(page.seat);
  const tableLayout = useTableLayout(table);
  const field = useTextField(page.seat);
  const [opened] = useState(page.square);
  const { capabilities, inputTime } = useContext(TerminalContext);
  // When Enter last picked a deed. The same press, repeated, must not also send the offer.
  const lastPickTime = useRef(Number.NEGATIVE_INFINITY);

  const send = sendChoice(trade, terms, 'offer');
  const ask = sendChoice(trade, terms, 'ask');
  const clear: Choice = { label: 'Clear', run: () => trading.change({ ...terms, give: EMPTY_SIDE, get: EMPTY_SIDE }) };
  const close: Choice = { label: 'Close', run: trading.close };
  const isNarrow = tradeWidth(tableLayout) < MIN_WIDTH_FOR_FULL_LABELS;
  const buttons = [
    send,
    isNarrow ? { ...ask, label: 'Ask price' } : ask,
    ...(isEmptyOffer(terms) ? [] : [clear]),
    close,
  ];
  const isTouch = useIsTouch();
  const layout = layOutTrade(tableLayout, buttons, true);
  const { width, column } = layout;

  const rivals = opponentsOf(table, page.seat);
  const switchTo = (to: number): void => trading.change({ ...terms, to, get: EMPTY_SIDE });
  const showDeedsOf = (to: number) => (): void => {
    switchTo(to);
    cursor.select();
  };
  const next = stepFrom(rivals, terms.to, 1);
  const named = rivals.flatMap((seat) =>
    seat === terms.to ? [] : { id: `partner ${seat}`, label: partyName(table, seat), run: showDeedsOf(seat) },
  );
  const fitsNames = named.length === 0 || widthOfButtons(named) <= width - TITLE_WIDTH;
  const partners = fitsNames ? named : [{ label: 'Other', run: () => switchTo(next) }];

  // Once cash has been entered in exchange for deeds, the offer is complete, so the Send button is selected.
  const typeCash = (side: Side, digit?: string): void => {
    const isForDeeds = terms[side === 'give' ? 'get' : 'give'].deeds.length > 0;
    field.ask(
      cashQuestion(trade, terms, side, () => isForDeeds && cursor.select(send)),
      digit,
    );
  };
  const sets = draftEntries(trade, terms);
  const entries = [...sets.give, ...sets.get].flat();
  const columnOf = (side: Side): { readonly cash: Choice; readonly entries: EntryLayout } => {
    const amount = money(table, terms[side].cash);
    const label = firstThatFits([`Cash ${amount}`, amount], Math.max(widthOf(amount), column.width - 11));
    return {
      cash: { id: side, label, run: () => typeCash(side) },
      entries: layOutEntries(sets[side], column, isTouch),
    };
  };
  const columns = { give: columnOf('give'), get: columnOf('get') };
  const height = 1 + Math.max(...SIDES.map((side) => columns[side].entries.rows.length));
  const placed = [
    ...placeButtons([partners], width, 1),
    ...SIDES.flatMap((side, place) =>
      placeEntries(columns[side].cash, columns[side].entries, {
        x: place * (width - column.width),
        y: 1,
        width: column.width,
        height,
      }),
    ),
    ...placeButtons([buttons], width, layout.buttonRows, 1 + height),
  ];
  const choiceFor = (square: number | undefined): Choice | undefined =>
    entries.find(({ deed }) => deed !== undefined && deed.index === square)?.choice;
  const first =
    choiceFor(opened) ?? choiceFor(mostWantedDeed(table, page.seat, [terms.to])?.index) ?? entries[0]?.choice ?? close;
  // A bid below the price that a bot has named is ready to send, so that each round of haggling takes few keys.
  const quote = quoteFor(table, terms);
  const isBid = opened === undefined && quote !== undefined && priceOf(terms) < priceOf(quote.offer);
  const [startsOnSend] = useState(isBid);
  const plainCursor = useChoiceCursor(placed, startsOnSend ? send : first, page.seat);
  // The cursor enters the buttons at Send, from either column.
  const move: ChoiceCursor['move'] = (direction) => {
    const from = placed.find(({ choice }) => choice === plainCursor.selected);
    if (direction !== 'down' || from === undefined || from.y + from.height !== 1 + height)
      return plainCursor.move(direction);
    plainCursor.select(send);
    return undefined;
  };
  const cursor: ChoiceCursor = { ...plainCursor, move };
  const selected = entries.find(({ choice }) => choice === cursor.selected);

  const onChoose = (choice: Choice): void => {
    cursor.select(choice);
    choose(choice, messages.show);
  };
  // The deed that gives both sides something completes a swap, so the Send button is selected.
  const pick = ({ choice, deed }: DraftEntry): void => {
    onChoose(choice);
    if (deed !== undefined && !choice.refusal && isSwap(toggleDeed(terms, deed))) cursor.select(send);
  };
  const pickByLetter = (key: string, isCapital = false): void => {
    const withLetter = (wanted: string): DraftEntry | undefined => entries.find(({ letter }) => letter === wanted);
    // A capital that no deed has is taken for Caps Lock.
    const entry = (isCapital ? withLetter(key.toUpperCase()) : undefined) ?? withLetter(key);
    if (entry !== undefined) pick(entry);
  };
  const confirm = (): void => {
    const isRepeat = inputTime() - lastPickTime.current < GLANCE_MS;
    if (selected !== undefined) {
      lastPickTime.current = inputTime();
      // Once the draft is a swap, the cursor stays in its list, so that more deeds are as easy to add.
      if (isSwap(terms)) onChoose(selected.choice);
      else pick(selected);
    } else if (cursor.selected === undefined) cursor.select();
    else if (cursor.selected !== send || !isRepeat) choose(cursor.selected, messages.show);
  };
  // A click on a third player's deed makes that player the partner.
  const onSquare = (index: number): void => {
    const deed = table.squares[index];
    if (!(deed instanceof BuyableSquare)) return;
    const choice = deedChoice(trade, terms, deed);
    if (choice.refusal === undefined) cursor.select(choice);
    choose(choice, messages.show);
  };
  const text = describeDraft(table, terms, selected, capabilities);
  return (
    <TradeFrame
      {...{ trade, layout, cursor, field, onSquare }}
      prompt={{
        title: width < TITLE_WIDTH ? 'With' : 'Trade with',
        terms,
        rows: [buttons],
        speech: text === null ? null : { speaker: null, text },
      }}
      deed={selected?.deed}
      activeSquares={entries.flatMap(({ deed }) => deed?.index ?? [])}
      keys={{
        confirm,
        deed: pickByLetter,
        partner: rivals.length > 1 ? showDeedsOf(next) : undefined,
        amount: (digit) => typeCash(SIDES.find((side) => side === cursor.selected?.id) ?? payingSide(terms), digit),
        last: () => cursor.select(send),
      }}
      partners={
        <Buttons groups={[partners]} selected={cursor.selected} {...{ width, onChoose }} maxRows={1} minWidth={0} />
      }
      column={(side) => (
        <DraftColumn
          {...{ trade, terms, side, field, onChoose }}
          {...columns[side]}
          {...column}
          selected={cursor.selected}
        />
      )}
    />
  );
}

function isSwap({ give, get }: Offer): boolean {
  return !isEmptySide(give) && !isEmptySide(get);
}
