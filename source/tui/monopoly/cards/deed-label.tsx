import type { ReactElement } from 'react';
import type { Table } from '../../../games/monopoly/model/table.ts';
import type { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { bandStyle, type Style } from '../../theme.ts';
import { oneLineName } from '../board/short-names.ts';
import { squareColor, squareSymbol } from '../board/square-style.ts';

interface Props {
  readonly table: Table;
  readonly deed: BuyableSquare;
  readonly style: Style;
  /** The width to abbreviate the deed's name to. */
  readonly nameWidth: number;
  /** Whether to add the name of a street's colour after the street's name. */
  readonly hasColor: boolean;
}

/** Renders a deed as a list item that fills its row: a colour swatch, the deed's name and the colour's name. */
export function DeedLabel({ table, deed, style, nameWidth, hasColor }: Props): ReactElement {
  const theme = useTheme();
  const { background, ink } = bandStyle(theme, squareColor(theme, deed));
  return (
    <>
      <Cell {...ink} backgroundColor={background}>
        {(squareSymbol(deed) || (theme.isPainted ? ' ' : '■')).repeat(2)}
      </Cell>
      <Cell {...style} width="fill">
        {` ${oneLineName(table, deed.index, nameWidth)}${hasColor && deed instanceof PropertySquare ? `, ${deed.style.name}` : ''}`}
      </Cell>
    </>
  );
}
