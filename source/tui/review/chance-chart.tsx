import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import type { Review } from '../../bots/review.ts';
import { at, clamp, range } from '../../core/lists.ts';
import { type Mark, Picture, twoPixels } from '../components/text/picture.tsx';
import type { BoxSize } from '../hooks/use-box-size.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { cellsFor, shareMark } from '../shares.ts';
import { seatColor } from '../theme.ts';

/** The columns at the left, for the scale. */
const SCALE_WIDTH = 5;

/** A seat's letter is written in its share once in this many columns. */
const LETTER_SPACING = 24;

interface Props extends BoxSize {
  readonly review: Review;
  readonly letters: readonly string[];
  /** The place of the moment that is selected. */
  readonly selected: number;
}

/** Everyone's chance to win by round, stacked with the first seat at the bottom. Its last row has the rounds and the moments. */
export const ChanceChart = memo(function ChanceChart({ review, letters, selected, ...size }: Props): ReactElement {
  const { chances, moments } = review;
  const theme = useTheme();
  const [width, height] = [size.width - SCALE_WIDTH, size.height - 1];
  const pixelsPerCell = theme.isPainted ? 2 : 1;
  const columnOf = (round: number): number => Math.min(width - 1, Math.ceil((round * width) / chances.length));
  // For each column, the seat in each of its pixels from the top. The last shows the end, however many rounds share it.
  const columns = range(width).map((x) => {
    const round = x === width - 1 ? chances.length - 1 : Math.floor((x * chances.length) / width);
    const shares = cellsFor(at(chances, round), pixelsPerCell * height);
    return shares.flatMap((pixels, seat) => Array<number>(pixels).fill(seat)).reverse();
  });
  const marked = moments[selected] && columnOf(moments[selected].round);

  const markAt = (x: number, y: number): Mark => {
    const column = at(columns, x);
    const [upper, lower] = [at(column, pixelsPerCell * y), at(column, pixelsPerCell * (y + 1) - 1)];
    if (upper !== lower) return twoPixels(seatColor(theme, upper), seatColor(theme, lower));
    const middle = Math.floor((column.indexOf(upper) + column.lastIndexOf(upper)) / 2 / pixelsPerCell);
    if (x % LETTER_SPACING === 1 && y === middle) return shareMark(theme, upper, at(letters, upper));
    return shareMark(theme, upper, x === marked ? '│' : undefined);
  };

  const axis = range(width).map((): Mark => ({ text: ' ' }));
  const write = (text: string, x: number, style: Omit<Mark, 'text'>): void => {
    const start = clamp(x, 0, width - text.length);
    axis.splice(start, text.length, ...Array.from(text, (character) => ({ ...style, text: character })));
  };
  const isFree = (x: number, length: number): boolean =>
    axis.slice(Math.max(0, x - 1), x + length + 1).every(({ text }) => text === ' ');
  // The selected one comes first, since moments that are close have room for one number only.
  for (const place of [selected, ...moments.keys()]) {
    const x = moments[place] && Math.min(width - 2, columnOf(moments[place].round));
    if (x !== undefined && isFree(x + 1, 0)) write(`↑${place + 1}`, x, place === selected ? theme.accent : theme.text);
  }
  const last = chances.length - 1;
  const end = [`round ${last}`, `${last}`].find(({ length }) => isFree(width - length, length));
  if (isFree(0, 5)) write('start', 0, theme.muted);
  if (end !== undefined) write(end, width, theme.muted);

  const scale = range(height).map((y) => (y === 0 ? '100%' : y === height - 1 ? '  0%' : ''));
  return (
    <Box flexShrink={0}>
      <Box width={SCALE_WIDTH} flexShrink={0}>
        <Text {...theme.muted}>{scale.join('\n')}</Text>
      </Box>
      <Picture width={width} height={height + 1} markAt={(x, y) => (y < height ? markAt(x, y) : at(axis, x))} />
    </Box>
  );
});
