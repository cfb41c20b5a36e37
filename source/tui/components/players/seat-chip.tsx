import { memo, type ReactElement } from 'react';
import { useTheme } from '../../hooks/use-theme.ts';
import { filledStyle, seatColor } from '../../theme.ts';
import { Cell } from '../layout/cell.tsx';

interface Props {
  readonly seat: number;
  readonly letter: string;
  /** Whether the player's badge is one column wide instead of three. */
  readonly isNarrow?: boolean;
}

/** Renders a player's badge: their letter on their colour. The badge is also their piece on the board. */
export const SeatChip = memo(function SeatChip({ seat, letter, isNarrow = false }: Props): ReactElement {
  const theme = useTheme();
  const wide = theme.isPainted ? ` ${letter} ` : `(${letter})`;
  return <Cell {...filledStyle(theme, seatColor(theme, seat))}>{isNarrow ? letter : wide}</Cell>;
});
