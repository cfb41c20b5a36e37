import { Box } from 'ink';
import type { ReactElement } from 'react';
import { money } from '../../../games/monopoly/model/money.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { type BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { currentRent, nameOfSet } from '../../../games/monopoly/text/describe.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { Row } from '../../components/layout/row.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { oneLineName } from '../board/short-names.ts';
import { squareColor } from '../board/square-style.ts';
import { Card } from '../cards/card.tsx';
import { DeedCard } from '../cards/deed-card.tsx';
import { DeedLabel } from '../cards/deed-label.tsx';

const FULL_CARD = { width: 26, height: 12, gap: 1 };
const SMALL_CARD = { width: 19, height: 4, gap: 1 };
const NAME_ONLY = { width: 19, height: 1, gap: 0 };
/** The sizes at which a trade's deeds can be drawn, largest first. */
const DEED_SIZES = [FULL_CARD, SMALL_CARD, NAME_ONLY];

/** The height of the smallest card on which a deed is drawn. */
export const SMALL_CARD_ROWS = SMALL_CARD.height;

interface Props extends BoxSize {
  readonly table: Table;
  readonly squares: readonly number[];
}

/** Renders the deeds on one side of a trade, at the largest size at which they all fit. */
export function OfferedDeeds({ table, squares, width, height: rows }: Props): ReactElement {
  const theme = useTheme();
  const deeds = squares.map((index) => deedAt(table.squares, index));
  const capacity = (size: (typeof DEED_SIZES)[number]): number =>
    Math.max(Number(size === NAME_ONLY), Math.floor((width + 1) / (size.width + 1))) *
    Math.floor((rows + size.gap) / (size.height + size.gap));
  const size = DEED_SIZES.find((one) => capacity(one) >= deeds.length) ?? NAME_ONLY;
  const shown = deeds.length > capacity(size) ? deeds.slice(0, capacity(size) - 1) : deeds;
  const rowWidth = width > 2 * size.width && deeds.length > rows ? size.width : width;
  return (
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
