import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { clamp } from '../../core/lists.ts';
import { BigText } from '../components/big-text.tsx';
import { Die } from '../components/die.tsx';
import { type Mark, Picture, twoPixels } from '../components/picture.tsx';
import type { BoxSize } from '../hooks/use-box-size.ts';
import { useTheme } from '../hooks/use-theme.ts';
import type { Hue } from '../theme.ts';

const TILES = 11;

/** The streets of the standard board, a side at a time in reading order. */
const SIDES = { top: '.r.rr.yy.y.', left: '.oo.o.pp.p.', right: '.gg.g..b.b.', bottom: '.cc.c..u.u.' };
const HUES: Readonly<Record<string, Hue>> = {
  r: 'red',
  y: 'yellow',
  o: 'orange',
  p: 'pink',
  g: 'green',
  b: 'blue',
  c: 'cyan',
  u: 'purple',
};

/** A Monopoly board in miniature, with dice on it, or for the quick rules the cash that wins them. */
export function BoardPreview({ width, height, isClassic }: BoxSize & { readonly isClassic: boolean }): ReactElement {
  const theme = useTheme();
  const rows = Math.min(height, Math.floor(width / 2.4));
  const size = { width: Math.min(width, Math.round(3 * rows)), height: rows };
  // How deep the ring is, in pixels, of which a cell has two.
  const deep = Math.max(2, Math.round(rows / 4.5));
  const [pixelsAcross, pixelsDown] = [size.width, 2 * rows];
  const tileAt = (pixel: number, length: number): number =>
    clamp(1 + Math.floor(((pixel - deep) * (TILES - 2)) / (length - 2 * deep)), 0, TILES - 1);

  const pixel = (x: number, y: number): string | undefined => {
    const [column, row] = [tileAt(x, pixelsAcross), tileAt(y, pixelsDown)];
    const [isAcross, isDown] = [row % (TILES - 1) === 0, column % (TILES - 1) === 0];
    if (!isAcross && !isDown) return theme.grounds.panel;
    if (isAcross && isDown) return theme.grounds.corner;
    const side = isAcross ? (row === 0 ? SIDES.top : SIDES.bottom) : column === 0 ? SIDES.left : SIDES.right;
    const hue = HUES[side.charAt(isAcross ? column : row)];
    const fromEdge = isAcross ? Math.min(y, pixelsDown - 1 - y) : Math.min(x, pixelsAcross - 1 - x);
    if (hue !== undefined && fromEdge >= Math.floor(0.7 * deep)) return theme.hues[hue];
    return (column + row) % 2 === 0 ? theme.grounds.tile : theme.grounds.otherTile;
  };
  const shaded = (x: number, y: number): Mark => {
    const [column, row] = [tileAt(x, pixelsAcross), tileAt(2 * y + Number(2 * y > rows), pixelsDown)];
    if (column % (TILES - 1) !== 0 && row % (TILES - 1) !== 0) return { text: ' ' };
    return { text: (column + row) % 2 === 0 ? '▒' : '░', color: pixel(x, 2 * y) ?? pixel(x, 2 * y + 1) };
  };
  return (
    <Box {...size} flexShrink={0}>
      <Picture
        {...size}
        markAt={theme.isPainted ? (x, y) => twoPixels(pixel(x, 2 * y), pixel(x, 2 * y + 1)) : shaded}
      />
      <Box position="absolute" {...size} justifyContent="center" alignItems="center">
        <Box
          flexDirection="column"
          alignItems="center"
          gap={Number(size.height > 8)}
          backgroundColor={theme.grounds.panel}
        >
          {isClassic ? (
            <Box gap={size.width > 44 ? 2 : 1}>
              {[5, 2].map((value) => (
                <Die key={value} value={value} size={size.width > 44 && size.height > 16 ? 'large' : 'small'} />
              ))}
            </Box>
          ) : (
            <BigText {...theme.good} width={size.width - 2 * deep - 2} height={size.height - deep - 4}>
              Cash
            </BigText>
          )}
          {size.height > 6 && <Text {...theme.accent}>{isClassic ? 'Buy, build, trade' : 'Only cash counts'}</Text>}
        </Box>
      </Box>
    </Box>
  );
}
