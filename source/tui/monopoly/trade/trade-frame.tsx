import { Box } from 'ink';
import { type ReactElement, type ReactNode, useContext, useState } from 'react';
import { isRival } from '../../../core/game/rivals.ts';
import { at } from '../../../core/lists.ts';
import { formatMonopolyAction, isEmptyOffer } from '../../../games/monopoly/model/actions.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { phaseOf } from '../../../games/monopoly/model/table.ts';
import { type BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { partyName } from '../../../games/monopoly/text/narration.ts';
import { deedsIn } from '../../../games/monopoly/trade/offers.ts';
import { arrowKeys } from '../../components/controls/arrows.ts';
import { Buttons } from '../../components/controls/buttons.tsx';
import { type Choice, choose } from '../../components/controls/choices.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { Row } from '../../components/layout/row.tsx';
import { Screen } from '../../components/layout/screen.tsx';
import { PlayerName } from '../../components/players/player-name.tsx';
import { fieldErrorOf } from '../../components/text/message.tsx';
import type { ChoiceCursor } from '../../hooks/use-choice-cursor.ts';
import type { TextField } from '../../hooks/use-text-field.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import type { Handlers } from '../../keymap.ts';
import { QuipContext } from '../../rivals/quip.tsx';
import { ArrangedTable, TouchTable } from '../arranged-table.tsx';
import { Ring } from '../board/ring.tsx';
import { DeedCard } from '../cards/deed-card.tsx';
import { PlayerChip } from '../player-chip.tsx';
import type { TileMark } from '../tiles/tile-content.ts';
import { useTiles } from '../tiles/use-tiles.ts';
import type { TradeLayout } from './trade-layout.ts';
import { TradeNotes } from './trade-notes.tsx';
import type { TradePrompt, TradeProps } from './trade-prompt.ts';
import { SIDES, type Side } from './trade-state.ts';
import { TradeSummary } from './trade-summary.tsx';
import { offerToShow } from './waiting-offer.ts';

interface Props {
  readonly trade: TradeProps;
  readonly layout: TradeLayout;
  readonly prompt: Pick<TradePrompt, 'title' | 'terms' | 'speech' | 'rows'>;
  readonly cursor: ChoiceCursor;
  readonly field: TextField;
  readonly keys: Handlers;
  /** The squares that are not dimmed, and the deed that is highlighted among them. */
  readonly activeSquares: readonly number[];
  readonly deed?: BuyableSquare;
  /** The buttons beside the title, which change the partner. */
  readonly partners?: ReactNode;
  column(side: Side): ReactNode;
  onSquare?(square: number): void;
}

/** Renders what every stage of a trade shows: the board, the title, a column for each side, a summary and buttons. */
export function TradeFrame({ trade, layout, prompt, cursor, field, deed, column, ...props }: Props): ReactElement {
  const { game, snapshot, trading, page, messages } = trade;
  const { judge } = trade.player;
  const { table } = snapshot.view;
  const { terms } = prompt;
  const { width, gap, isWide, summaryRows } = layout;
  const theme = useTheme();
  const marks = new Map<number, TileMark>(
    SIDES.flatMap((side) =>
      terms[side].deeds.map((index) => [index, { wordings: [side.toUpperCase()], role: 'accent' }]),
    ),
  );
  const tiles = useTiles(table, layout.table, {
    marks,
    focus: deed?.index ?? -1,
    activeSquares: props.activeSquares,
    onClick: (square) => props.onSquare?.(square),
  });
  const onChoose = (choice: Choice | undefined): void =>
    choice === undefined ? cursor.select() : choose(choice, messages.show);
  const hint = (): void =>
    isEmptyOffer(terms)
      ? messages.show('pick a deed first')
      : judge?.(formatMonopolyAction({ type: 'offer', ...terms }), page.seat);
  // The card between the columns stays on the last deed while the cursor is on a button.
  const [lastSquare, setLastSquare] = useState(deed?.index);
  if (deed !== undefined && deed.index !== lastSquare) setLastSquare(deed.index);
  const card = lastSquare === undefined ? undefined : deedAt(table.squares, lastSquare);
  const quip = useContext(QuipContext);
  const { bot } = at(snapshot.players, terms.to);
  const isQuipping = quip?.moveNumber === snapshot.moveNumber && quip.seat === prompt.speech?.speaker;
  const speech = isQuipping ? { speaker: quip.seat, text: `${quip.text} ${prompt.speech?.text}` } : prompt.speech;
  const notes = {
    table,
    terms,
    speech,
    rival: isRival(bot) ? bot : null,
    message: fieldErrorOf(field) ?? messages.message,
  };

  const buttons = { groups: prompt.rows, selected: cursor.selected, onChoose };
  const center = (
    <Box
      {...layout.size}
      flexDirection="column"
      flexShrink={0}
      paddingX={layout.margin}
      paddingY={isWide ? gap : 0}
      gap={gap}
      backgroundColor={theme.backgrounds.felt}
    >
      <Row gap={1} height={layout.itemRows} alignItems="center">
        <Cell {...theme.text} bold>
          {prompt.title}
        </Cell>
        <PlayerChip table={table} seat={terms.to} />
        <PlayerName {...theme.text} bold name={partyName(table, terms.to)} isBot={false} />
        {props.partners}
        <Box flexGrow={1} flexShrink={0} justifyContent="flex-end">
          <Cell {...theme.accent}>{reminderFor(trade)}</Cell>
        </Box>
      </Row>
      <Box height={layout.column.height} flexShrink={0} justifyContent="space-between">
        {column('give')}
        {layout.card && card && <DeedCard table={table} deed={card} {...layout.card} />}
        {column('get')}
      </Box>
      {isWide && (
        <Box height={summaryRows} flexShrink={0} gap={4}>
          {SIDES.map((side) => (
            <TradeSummary
              key={side}
              {...{ table, terms, side }}
              width={Math.floor(width / 2) - 2}
              maxRows={summaryRows}
            />
          ))}
        </Box>
      )}
      {isWide && <TradeNotes {...notes} width={width} height={layout.speechRows} hasSummaries={false} />}
      {layout.table.kind !== 'touch' && <Buttons {...buttons} width={width} maxRows={layout.buttonRows} />}
    </Box>
  );
  return (
    <Screen
      game={game}
      field={field}
      keys={{
        ...arrowKeys(cursor.move),
        confirm: () => onChoose(cursor.selected),
        hint: judge && hint,
        back: trading.close,
        ...props.keys,
      }}
      labels={{ amount: 'cash', hint: 'good deal?' }}
      tools={judge && [{ label: 'Advice', run: hint }]}
    >
      {layout.table.kind === 'touch' ? (
        <TouchTable
          layout={layout.table}
          panel={<TradeNotes {...notes} {...layout.table.panel} hasSummaries />}
          buttons={<Buttons {...buttons} {...layout.table.buttons} />}
        >
          {center}
        </TouchTable>
      ) : layout.table.kind === 'inside' ? (
        <Ring tiles={tiles} ring={layout.table.ring}>
          {center}
        </Ring>
      ) : (
        <ArrangedTable
          {...{ tiles, center }}
          layout={layout.table}
          focus={deed?.index ?? deedsIn(terms)[0] ?? 0}
          panel={(size) => <TradeNotes {...notes} {...size} hasSummaries />}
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
