import type { ReactElement } from 'react';
import { useTheme } from '../../hooks/use-theme.ts';
import { filled, seatColor } from '../../theme.ts';
import { Cell } from '../layout/cell.tsx';

interface Props {
  readonly seat: number;
  readonly letter: string;
  /** One column wide, in place of three. */
  readonly isNarrow?: boolean;
}

/** A player's letter on their colour. It stands for them everywhere, and is their piece on the board. */
export function SeatChip({ seat, letter, isNarrow = false }: Props): ReactElement {
  const theme = useTheme();
  const wide = theme.isPainted ? ` ${letter} ` : `(${letter})`;
  return <Cell {...filled(theme, seatColor(theme, seat))}>{isNarrow ? letter : wide}</Cell>;
}
