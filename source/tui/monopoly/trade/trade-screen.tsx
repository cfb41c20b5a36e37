import { type ReactElement, useMemo, useState } from 'react';
import { at, stepFrom } from '../../../core/lists.ts';
import { OK, type Result, refuse } from '../../../core/result.ts';
import { formatCount } from '../../../core/text.ts';
import { formatMonopolyAction, isEmptyOffer } from '../../../games/monopoly/model/actions.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { phaseOf } from '../../../games/monopoly/model/table.ts';
import { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { partyName } from '../../../games/monopoly/text/narration.ts';
import { deedsIn, withPrice } from '../../../games/monopoly/trade/offers.ts';
import { type Choice, choose } from '../../components/controls/choices.ts';
import { Screen } from '../../components/layout/screen.tsx';
import { fieldErrorOf } from '../../components/text/message.tsx';
import { useChoiceCursor } from '../../hooks/use-choice-cursor.ts';
import { useTextField } from '../../hooks/use-text-field.ts';
import { ArrangedTable } from '../arranged-table.tsx';
import { Ring } from '../board/ring.tsx';
import { useTableLayout } from '../layout.ts';
import { amountQuestion } from '../prompts/amount-field.tsx';
import { useTiles } from '../tiles/use-tiles.ts';
import { answerPrompt } from './answer-prompts.ts';
import { draftPrompt, payingSide, pickChoice } from './draft-prompt.ts';
import type { TradeDisplayProps } from './trade-display.tsx';
import { CompactTrade, TradeNotes, WideTrade } from './trade-display.tsx';
import type { TradeProps } from './trade-prompt.ts';
import { pickableDeeds, SIDES, type Side } from './trade-state.ts';
import { offerToShow } from './waiting-offer.ts';

/** Renders the trade screen, where deeds are picked on the board and offers are sent and answered in the centre. */
export function TradeScreen(props: TradeProps): ReactElement {
  const { game, snapshot, trading, page, messages } = props;
  const { judge } = props.player;
  const { table } = snapshot.view;
  const layout = useTableLayout(table);
  const field = useTextField(page.seat);
  const draft = trading.draftOf(page.seat);
  const deeds = pickableDeeds(table, draft);
  const [square, setSquare] = useState(page.square);
  const deed = deeds.find(({ index }) => index === (square ?? deedsIn(draft).at(-1))) ?? deeds[0];
  // Until the player moves the board cursor, the cursor defaults to the last deed in the offer. Store that position.
  // Otherwise, removing that deed from the offer would change the default and make the cursor jump.
  if (square === undefined && deed !== undefined && page.stage === 'editing') setSquare(deed.index);
  const answering = answerPrompt(props);
  const isEditing = answering === null;
  const prompt = answering ?? draftPrompt(props, deed);
  const { terms } = prompt;

  const ownerOf = (side: Side): number => (side === 'give' ? terms.from : terms.to);
  const typeCash = (side: Side, digit?: string): void => {
    const { name, cash: held } = at(table.players, ownerOf(side));
    const take = (cash: number): Result => {
      if (cash > held) return refuse(`${name} has only ${money(table, held)}`);
      trading.change(
        cash === 0 ? { ...terms, [side]: { ...terms[side], cash } } : withPrice(terms, side === 'give' ? cash : -cash),
      );
      // Once cash has been entered in exchange for deeds, the trade offer is complete, so select the Send button.
      if (isEditing && (side === 'give' ? terms.get : terms.give).deeds.length > 0)
        cursor.select(choices.find(({ id }) => id === 'offer'));
      return OK;
    };
    field.ask(amountQuestion(side, terms[side].cash, take), digit);
  };
  const extrasOf = (side: Side): Choice[] => {
    const { cash, cards } = terms[side];
    const held = at(table.players, ownerOf(side)).jailCards.length;
    const addCard = (): void =>
      trading.change({ ...terms, [side]: { ...terms[side], cards: (cards + 1) % (held + 1) } });
    return [
      ...(isEditing || cash > 0 || field.question?.id === side
        ? [{ id: side, label: `Cash ${money(table, cash)}`, run: () => typeCash(side) }]
        : []),
      ...((isEditing ? held : cards) > 0
        ? [{ id: `${side} cards`, label: formatCount(cards, 'jail card'), run: addCard }]
        : []),
    ];
  };
  const extras = { give: extrasOf('give'), get: extrasOf('get') };
  const choices = [...prompt.rows.flat(), ...(isEditing ? [...extras.give, ...extras.get] : [])];
  const cursor = useChoiceCursor(choices, prompt.first, prompt.resetKey);
  const onChoose = (choice: Choice | undefined): void =>
    choice === undefined ? cursor.select() : choose(choice, messages.show);
  const lookAt = (index: number): void => {
    setSquare(index);
    cursor.select();
    messages.acknowledge();
  };
  const step = (by: number) => (): void => {
    if (!isEditing) cursor.move(by);
    else if (deed !== undefined) lookAt(stepFrom(deeds, deed, by).index);
  };
  const onClick = (index: number): void => {
    const clicked = at(table.squares, index);
    if (!isEditing || !(clicked instanceof BuyableSquare)) return;
    if (deeds.includes(clicked)) lookAt(index);
    onChoose(pickChoice(props, clicked));
  };

  const focus = isEditing ? (deed?.index ?? -1) : -1;
  const marks = useMemo(
    () =>
      new Map(SIDES.flatMap((side) => terms[side].deeds.map((index): [number, string] => [index, side.toUpperCase()]))),
    [terms],
  );
  const activeSquares = isEditing ? deeds.map(({ index }) => index) : deedsIn(terms);
  const tiles = useTiles(table, { focus, activeSquares, marks, onClick });
  const display: TradeDisplayProps = {
    table,
    prompt,
    extras,
    field,
    onChoose,
    deed: isEditing ? deed : undefined,
    selected: cursor.selected,
    message: fieldErrorOf(field) ?? messages.message,
    reminder: reminderFor(props),
    isSharedKeyboard: props.player.seats.length > 1,
  };
  const { accept, reject } = prompt;
  const isEmpty = isEmptyOffer(terms);
  return (
    <Screen
      game={game}
      field={field}
      keys={{
        up: () => cursor.move(-1),
        down: () => cursor.move(1),
        left: step(-1),
        right: step(1),
        confirm: () => onChoose(cursor.selected),
        amount: (digit) => typeCash(SIDES.find((side) => side === cursor.selected?.id) ?? payingSide(terms), digit),
        buy: accept && (() => onChoose(accept)),
        pass: reject && (() => onChoose(reject)),
        hint:
          judge &&
          (() =>
            isEmpty
              ? messages.show('pick a deed first')
              : judge(formatMonopolyAction({ type: 'offer', ...terms }), page.seat)),
        back: trading.close,
      }}
      labels={{ left: isEditing ? 'deed' : '', amount: 'cash', hint: 'good deal?' }}
    >
      {layout.kind === 'inside' ? (
        <Ring tiles={tiles} ring={layout.ring}>
          <WideTrade {...display} {...layout.ring.inside} />
        </Ring>
      ) : (
        <ArrangedTable
          {...{ layout, tiles }}
          focus={focus < 0 ? (deedsIn(terms)[0] ?? 0) : focus}
          center={<CompactTrade {...display} {...layout.center} />}
          panel={(size) => <TradeNotes {...display} {...size} />}
        />
      )}
    </Screen>
  );
}

/** Returns a short reminder of what the game needs from the player while they are trading, or an empty string. */
function reminderFor(props: TradeProps): string {
  const { snapshot, page } = props;
  const { seats } = props.player;
  const { table } = snapshot.view;
  const phase = phaseOf(table);
  if (phase.kind === 'auction' && phase.bidders.some((seat) => seats.includes(seat))) return 'Auction!';
  if (seats.length > 1 && page.seat !== snapshot.view.seat) return `For ${partyName(table, page.seat)}`;
  if (snapshot.isMyTurn) return phase.kind === 'pay' ? `Debt ${money(table, phase.amount)}` : 'Your turn';
  return page.stage !== 'reading' && offerToShow(props) ? 'An offer waits' : '';
}
