import type { ReactElement } from 'react';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import type { Square } from '../../../games/monopoly/squares/square.ts';
import { Outline } from '../../components/layout/outline.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { squareColor } from '../board/square-style.ts';

const LINES = { top: '─', bottom: '─', left: '│', right: '│' };

/** Renders the border of a square in the board's top or bottom row. The next square's left border closes its right. */
export function RowOutline({ square, isTop }: { readonly square: Square; readonly isTop: boolean }): ReactElement {
  const theme = useTheme();
  const joints = { topLeft: '┬', topRight: '┬', bottomLeft: '┴', bottomRight: '┴' };
  const color = square instanceof PropertySquare ? squareColor(theme, square) : undefined;
  const stripe = color === undefined ? {} : isTop ? { bottom: '━' } : { top: '━' };
  return (
    <Outline
      borderStyle={{ ...LINES, ...joints, ...stripe }}
      borderRight={false}
      {...(isTop ? { borderBottomColor: color } : { borderTopColor: color })}
    />
  );
}

/** Renders the border of a square on the board's left or right side. `isRuled` adds a line below the square. */
export function SideOutline(props: {
  readonly square: Square;
  readonly isLeft: boolean;
  readonly isRuled: boolean;
}): ReactElement {
  const { square, isLeft, isRuled } = props;
  const theme = useTheme();
  const joints = { topLeft: '├', topRight: '┤', bottomLeft: '├', bottomRight: '┤' };
  const color = square instanceof PropertySquare ? squareColor(theme, square) : undefined;
  const stripe = color === undefined ? {} : isLeft ? { right: '┃' } : { left: '┃' };
  return (
    <Outline
      // A new React key remounts the box, because Ink cannot add a border to a box that it has already laid out.
      key={String(isRuled)}
      borderStyle={{ ...LINES, ...joints, ...stripe }}
      borderTop={false}
      borderBottom={isRuled}
      {...(isLeft ? { borderRightColor: color } : { borderLeftColor: color })}
    />
  );
}

/** Renders the border of a board's corner square. A left-hand corner shares its right border with the next square. */
export function CornerOutline({ isTop, isLeft }: { readonly isTop: boolean; readonly isLeft: boolean }): ReactElement {
  const joints = {
    topLeft: isLeft ? (isTop ? '┌' : '├') : '┬',
    bottomLeft: isLeft ? (isTop ? '├' : '└') : '┴',
    topRight: isTop ? '┐' : '┤',
    bottomRight: isTop ? '┤' : '┘',
  };
  return <Outline borderStyle={{ ...LINES, ...joints }} borderRight={!isLeft} />;
}
