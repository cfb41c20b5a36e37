import type { ReactElement } from 'react';
import type { BuyableSquare } from '../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../games/monopoly/squares/property-square.ts';
import { Cell } from '../components/cell.tsx';
import { useTheme } from '../hooks/use-theme.ts';
import { band, type Style } from '../theme.ts';
import { shortName } from './board/short-names.ts';
import { squareColor, squareSign } from './square-look.ts';

interface Props {
  readonly deed: BuyableSquare;
  readonly style: Style;
  readonly isShort: boolean;
}

/** A deed in a list: a patch of its colour, and its name with the colour in words. It fills its row. */
export function DeedLabel({ deed, style, isShort }: Props): ReactElement {
  const theme = useTheme();
  const { ground, ink } = band(theme, squareColor(theme, deed));
  return (
    <>
      <Cell {...ink} backgroundColor={ground}>
        {(squareSign(deed) || (theme.isPainted ? ' ' : '■')).repeat(2)}
      </Cell>
      <Cell {...style} width="fill">
        {` ${isShort ? shortName(deed.name, 13, 1).join('') : deed.name}${deed instanceof PropertySquare ? `, ${deed.color}` : ''}`}
      </Cell>
    </>
  );
}
