import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import type { Moment, Review } from '../../bots/review.ts';
import { at, clamp, range } from '../../core/lists.ts';
import { halfBlockCell, type Mark, Picture } from '../components/text/picture.tsx';
import type { BoxSize } from '../hooks/use-box-size.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { apportionCells, shareMark } from '../proportions.ts';
import { seatColor } from '../theme.ts';

/** The width of the percentage labels to the left of the win probability chart. */
const SCALE_WIDTH = 5;

/** The win probability chart labels each player's area with their initial, repeated at this interval in columns. */
const LETTER_SPACING = 24;

interface Props extends BoxSize {
  readonly review: Review;
  readonly letters: readonly string[];
  readonly moments: readonly Moment[];
  /** The index of the moment that the player has selected. */
  readonly selected: number;
}

/**
 * Renders a stacked area chart of each player's win probability by round or turn, with the first seat at the bottom. Numbered
 * arrows on the horizontal axis mark the moments that the review lists.
 */
export const ChanceChart = memo(function ChanceChart({
  review,
  letters,
  moments,
  selected,
  ...size
}: Props): ReactElement {
  const {
    chances,
    scale: { unit, first },
  } = review;
  const theme = useTheme();
  const [width, height] = [size.width - SCALE_WIDTH, size.height - 1];
  const pixelsPerCell = theme.isPainted ? 2 : 1;
  const columnOf = (round: number): number =>
    Math.min(width - 1, Math.ceil(((round - first + 1) * width) / chances.length));
  // For each column of the win probability chart, list the seat whose colour fills each pixel, from the top down. The
  // last column always shows the final round, even when several rounds map to it.
  const columns = range(width).map((x) => {
    const round = x === width - 1 ? chances.length - 1 : Math.floor((x * chances.length) / width);
    const shares = apportionCells(at(chances, round), pixelsPerCell * height);
    return shares.flatMap((pixels, seat) => Array<number>(pixels).fill(seat)).reverse();
  });
  const marked = moments[selected] && columnOf(moments[selected].round);

  const markAt = (x: number, y: number): Mark => {
    const column = at(columns, x);
    const [upper, lower] = [at(column, pixelsPerCell * y), at(column, pixelsPerCell * (y + 1) - 1)];
    if (upper !== lower) return halfBlockCell(seatColor(theme, upper), seatColor(theme, lower));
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
  // Put a numbered arrow under the win probability chart for each decisive moment of the game. An arrow that would
  // overlap an earlier one is left out, so draw the selected moment's arrow first.
  for (const index of [selected, ...moments.keys()]) {
    const arrow = `↑${index + 1}`;
    const x = moments[index] && Math.min(width - arrow.length, columnOf(moments[index].round));
    if (x !== undefined && isFree(x + 1, arrow.length - 2))
      write(arrow, x, index === selected ? theme.accent : theme.text);
  }
  const last = first + chances.length - 2;
  const end = [`${unit} ${last}`, `${last}`].find(({ length }) => isFree(width - length, length));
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
