import { Box, Text } from 'ink';
import { createContext, type ReactElement, type ReactNode, useContext } from 'react';
import { range } from '../../../core/lists.ts';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import type { Style } from '../../theme.ts';

/** How a card is emphasised: drawn normally, dimmed, or marked as selected. */
export type CardLook = 'plain' | 'faded' | 'selected';

/** The characters of a card's border, row by row. Ink's built-in borders would leave gaps in the background colour. */
const EDGES: Readonly<Record<CardLook | 'painted' | 'dark', readonly [top: string, sides: string, bottom: string]>> = {
  painted: [' ▄ ', '▐ ▌', ' ▀ '],
  plain: ['╭─╮', '│ │', '╰─╯'],
  dark: ['╔═╗', '║ ║', '╚═╝'],
  faded: ['╭╌╮', '╎ ╎', '╰╌╯'],
  selected: ['┏━┓', '┃ ┃', '┗━┛'],
};

/** Provides how wide cards look while they are being turned over, from 0 when seen edge on to 1 when lying flat. */
export const TurningContext = createContext(1);

/** A card's size, and whether the next card overlaps its right side. */
export interface CardShape extends BoxSize {
  readonly isCovered?: boolean;
}

/** Returns the size of the area inside an Uno card's border. Cards under 7 rows high have no top or bottom border. */
export function innerSizeOf({ width, height, isCovered }: CardShape): BoxSize {
  return { width: width - (isCovered ? 1 : 2), height: height < 7 ? height : height - 2 };
}

interface Props extends CardShape {
  readonly look: CardLook;
  /** Whether the card shows Uno Flip's dark side, which has double lines where there are no backgrounds. */
  readonly isDark?: boolean;
  readonly edge: Style;
  readonly background: string | undefined;
  readonly children: ReactNode;
}

/** Renders a card's border, with the children spaced out vertically inside it. */
export function CardFrame({ look, isDark, edge, background, children, ...flat }: Props): ReactElement {
  const { isPainted } = useTheme();
  const breadth = useContext(TurningContext);
  const shape = breadth === 1 ? flat : { width: Math.max(3, Math.round(breadth * flat.width)), height: flat.height };
  const inside = innerSizeOf(shape);
  const [top, sides, bottom] = EDGES[isPainted ? 'painted' : isDark && look === 'plain' ? 'dark' : look];
  const isWhole = inside.height < shape.height;
  const hasCorners = !isWhole && !isPainted && shape.height > 1;
  const across = (row: string): ReactElement => (
    <Text {...edge}>{row.charAt(0) + row.charAt(1).repeat(inside.width) + (shape.isCovered ? '' : row.charAt(2))}</Text>
  );
  const down = (column: number): ReactElement => (
    <Text {...edge}>
      {range(inside.height)
        .map((y) =>
          (hasCorners && y === 0 ? top : hasCorners && y === inside.height - 1 ? bottom : sides).charAt(column),
        )
        .join('\n')}
    </Text>
  );
  return (
    <Box
      flexDirection="column"
      flexShrink={0}
      width={flat.width}
      height={flat.height}
      paddingLeft={Math.floor((flat.width - shape.width) / 2)}
    >
      {isWhole && across(top)}
      <Box flexShrink={0}>
        {down(0)}
        <Box
          {...inside}
          flexDirection="column"
          flexShrink={0}
          justifyContent="space-between"
          backgroundColor={background}
        >
          {breadth === 1 && children}
        </Box>
        {!shape.isCovered && down(2)}
      </Box>
      {isWhole && across(bottom)}
    </Box>
  );
}
