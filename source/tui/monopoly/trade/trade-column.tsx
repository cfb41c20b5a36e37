import { Box } from 'ink';
import type { ReactElement } from 'react';
import { shorten } from '../../../core/width.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { type BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { currentRent, nameOfSet } from '../../../games/monopoly/text/describe.ts';
import { partyName } from '../../../games/monopoly/text/narration.ts';
import { faceValueOf } from '../../../games/monopoly/trade/trade-effects.ts';
import { Buttons, widthOfButtons } from '../../components/controls/buttons.tsx';
import type { Choice } from '../../components/controls/choices.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { Row } from '../../components/layout/row.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import type { TextField } from '../../hooks/use-text-field.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { oneLineName } from '../board/short-names.ts';
import { squareColor } from '../board/square-style.ts';
import { Card } from '../cards/card.tsx';
import { DeedCard } from '../cards/deed-card.tsx';
import { DeedLabel } from '../cards/deed-label.tsx';
import { AmountField } from '../prompts/amount-field.tsx';
import type { TradePrompt } from './trade-prompt.ts';
import type { Side } from './trade-state.ts';

const FULL_CARD = { width: 26, height: 12, gap: 1 };
const SMALL_CARD = { width: 19, height: 4, gap: 1 };
const NAME_ONLY = { width: 19, height: 1, gap: 0 };
/** The sizes at which a trade's deeds can be drawn, largest first. */
const DEED_SIZES = [FULL_CARD, SMALL_CARD, NAME_ONLY];

/** The props that both columns of the trade screen share, one column for each side of the trade. */
export interface TradeColumnsProps {
  readonly table: Table;
  readonly prompt: TradePrompt;
  /** The buttons for the cash and the jail cards on each side of the trade. */
  readonly extras: Readonly<Record<Side, readonly Choice[]>>;
  readonly selected: Choice | undefined;
  readonly field: TextField;
  /** Whether several people share the keyboard, in which case headings use a player's name instead of "You". */
  readonly isSharedKeyboard: boolean;
  onChoose(choice: Choice): void;
}

interface Props extends TradeColumnsProps, BoxSize {
  readonly side: Side;
}

/** Renders what one side of a trade gives: its cash and jail cards, then its deeds at the largest size that fits. */
export function TradeColumn({ table, prompt, side, isSharedKeyboard, width, height, ...props }: Props): ReactElement {
  const theme = useTheme();
  const { terms } = prompt;
  const extras = props.extras[side];
  const deeds = terms[side].deeds.map((index) => deedAt(table.squares, index));
  const extraRows = widthOfButtons(extras) > width ? 2 : Math.min(1, extras.length);
  const gap = Number(height > 17 && extraRows > 0);
  const rows = height - 1 - extraRows - 2 * gap;
  const capacity = (size: (typeof DEED_SIZES)[number]): number =>
    Math.max(Number(size === NAME_ONLY), Math.floor((width + 1) / (size.width + 1))) *
    Math.floor((rows + size.gap) / (size.height + size.gap));
  const size = DEED_SIZES.find((one) => capacity(one) >= deeds.length) ?? NAME_ONLY;
  const shown = deeds.length > capacity(size) ? deeds.slice(0, capacity(size) - 1) : deeds;
  const rowWidth = width > 2 * size.width && deeds.length > rows ? size.width : width;
  const value = faceValueOf(table, terms[side]);
  const worth = value === 0 ? '' : `${money(table, value)}${width > 36 ? ' at face value' : ''}`;
  // Truncate a long player name rather than the verb, since only "gives" or "gets" distinguishes the two columns.
  const name = shorten(partyName(table, terms.from), width - ` gives ${worth}`.length);
  const heading = isSharedKeyboard ? `${name} ${side}s` : `You ${side}`;
  return (
    <Box {...{ width, height }} flexDirection="column" flexShrink={0}>
      <Row gap={1} backgroundColor={theme.backgrounds.panel}>
        <Cell {...theme.text} bold width="fill">
          {heading}
        </Cell>
        <Cell {...theme.muted}>{worth}</Cell>
      </Row>
      <Box flexDirection="column" flexShrink={0} marginY={gap}>
        {props.field.question?.id === side ? (
          <AmountField currency={table.rules.currency} label="Cash" field={props.field} />
        ) : (
          <Buttons
            groups={[extras]}
            selected={props.selected}
            width={width}
            maxRows={extraRows}
            onChoose={props.onChoose}
          />
        )}
      </Box>
      <Box flexShrink={0} flexWrap="wrap" columnGap={1} rowGap={size.gap}>
        {shown.map((deed) => {
          if (size === FULL_CARD)
            return <DeedCard key={deed.index} table={table} deed={deed} width={size.width} height={size.height} />;
          if (size === SMALL_CARD) return <SmallDeed key={deed.index} table={table} deed={deed} />;
          return (
            <Row key={deed.index} width={rowWidth}>
              <DeedLabel
                table={table}
                deed={deed}
                style={deed.mortgaged ? theme.muted : theme.text}
                nameWidth={Math.min(rowWidth - (deed.mortgaged ? 7 : 3), 18)}
                hasColor={rowWidth > 30}
              />
              {deed.mortgaged && <Cell {...theme.warning}>mtg</Cell>}
            </Row>
          );
        })}
        {shown.length < deeds.length && <Cell {...theme.muted}>{`and ${deeds.length - shown.length} more`}</Cell>}
      </Box>
    </Box>
  );
}

function SmallDeed({ table, deed }: { readonly table: Table; readonly deed: BuyableSquare }): ReactElement {
  const theme = useTheme();
  const { width, height } = SMALL_CARD;
  const rent = deed.mortgaged ? 'Mortgaged' : `Rent ${currentRent(table, deed)}`;
  return (
    <Card
      width={width}
      height={height}
      color={squareColor(theme, deed)}
      title={oneLineName(table, deed.index, width - 2)}
      footer={<Cell {...theme.onPaper.muted}>{nameOfSet(deed)}</Cell>}
    >
      <Cell {...theme.onPaper.text}>{` Price ${money(table, deed.price)}`}</Cell>
      <Cell {...theme.onPaper[deed.mortgaged ? 'warning' : 'text']}>{` ${rent}`}</Cell>
    </Card>
  );
}
