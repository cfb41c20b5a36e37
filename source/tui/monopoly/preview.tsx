import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { HUES } from '../../core/colors.ts';
import { clamp } from '../../core/lists.ts';
import { shorten } from '../../core/width.ts';
import { BigText } from '../components/text/big-text.tsx';
import { halfBlockCell, type Mark, Picture } from '../components/text/picture.tsx';
import { useTheme } from '../hooks/use-theme.ts';
import type { PreviewProps } from '../play/game-screens.ts';
import { themedColor } from '../theme.ts';
import { Die } from './center/die.tsx';

const STREET_COLORS: Readonly<Record<string, string>> = {
  u: HUES.purple,
  c: HUES.cyan,
  p: HUES.pink,
  o: HUES.orange,
  r: HUES.red,
  y: HUES.yellow,
  g: HUES.green,
  b: HUES.blue,
};

/** The colour of each square on the standard board, in order from GO, or null for a square that is not a street. */
const STANDARD = [...'.u.u..c.cc.p.pp.o.oo.r.rr.yy.y.gg.g..b.b'].map((letter) => STREET_COLORS[letter] ?? null);

interface Props extends PreviewProps {
  readonly isClassic: boolean;
}

/** Renders a miniature Monopoly board for menus, with dice in the middle, or the word "Cash" for the quick rules. */
export function BoardPreview({ width, height, isClassic, title, colors = STANDARD }: Props): ReactElement {
  const edge = colors.length / 4;
  const theme = useTheme();
  const motto = isClassic ? 'Buy, build, trade' : 'Only cash counts';
  const rows = Math.min(height, Math.floor(width / 2.4));
  const size = { width: Math.min(width, Math.round(3 * rows)), height: rows };
  // The thickness of the miniature board's border of squares, in pixels. Each terminal cell is two pixels high.
  const thickness = Math.max(2, Math.round(rows / 4.5));
  const [pixelsAcross, pixelsDown] = [size.width, 2 * rows];
  const tileAt = (pixel: number, length: number): number =>
    clamp(1 + Math.floor(((pixel - thickness) * (edge - 1)) / (length - 2 * thickness)), 0, edge);

  const pixel = (x: number, y: number): string | undefined => {
    const [column, row] = [tileAt(x, pixelsAcross), tileAt(y, pixelsDown)];
    const [isAcross, isDown] = [row % edge === 0, column % edge === 0];
    if (!isAcross && !isDown) return theme.backgrounds.panel;
    if (isAcross && isDown) return theme.backgrounds.corner;
    // Convert the grid position to a square index: GO is at the bottom right, and play goes clockwise.
    const square = row === edge ? edge - column : column === 0 ? 2 * edge - row : 2 * edge + column + row;
    const color = colors[square];
    const fromEdge = isAcross ? Math.min(y, pixelsDown - 1 - y) : Math.min(x, pixelsAcross - 1 - x);
    if (color && fromEdge >= Math.floor(0.7 * thickness)) return themedColor(theme, color);
    return (column + row) % 2 === 0 ? theme.backgrounds.tile : theme.backgrounds.otherTile;
  };
  const shaded = (x: number, y: number): Mark => {
    const [column, row] = [tileAt(x, pixelsAcross), tileAt(2 * y + Number(2 * y > rows), pixelsDown)];
    if (column % edge !== 0 && row % edge !== 0) return { text: ' ' };
    return { text: (column + row) % 2 === 0 ? '▒' : '░', color: pixel(x, 2 * y) ?? pixel(x, 2 * y + 1) };
  };
  return (
    <Box {...size} flexShrink={0}>
      <Picture
        {...size}
        markAt={theme.isPainted ? (x, y) => halfBlockCell(pixel(x, 2 * y), pixel(x, 2 * y + 1)) : shaded}
      />
      <Box position="absolute" {...size} justifyContent="center" alignItems="center">
        <Box
          flexDirection="column"
          alignItems="center"
          gap={Number(size.height > 8)}
          backgroundColor={theme.backgrounds.panel}
        >
          {isClassic ? (
            <Box gap={size.width > 44 ? 2 : 1}>
              {[5, 2].map((value) => (
                <Die key={value} value={value} size={size.width > 44 && size.height > 16 ? 'large' : 'small'} />
              ))}
            </Box>
          ) : (
            <BigText {...theme.good} width={size.width - 2 * thickness - 2} height={size.height - thickness - 4}>
              Cash
            </BigText>
          )}
          {size.height > 6 && <Text {...theme.accent}>{shorten(title ?? motto, size.width - 2 * thickness)}</Text>}
        </Box>
      </Box>
    </Box>
  );
}
