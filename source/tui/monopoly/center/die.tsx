import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { at, range } from '../../../core/lists.ts';
import { center } from '../../../core/width.ts';
import type { SpeedFace } from '../../../games/monopoly/model/dice.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { filledStyle } from '../../theme.ts';

/** The pip pattern of each die face from one to six, as three rows separated by spaces. */
const FACES = ['... .#. ...', '#.. ... ..#', '#.. .#. ..#', '#.# ... #.#', '#.# .#. #.#', '#.# #.# #.#'];

/** The dimensions of each size of die in terminal cells, with its pip and the columns between pips. */
export const DIE_SIZES = {
  tiny: { width: 3, height: 3, pip: '●', gap: 0 },
  slim: { width: 5, height: 3, pip: '●', gap: 1 },
  small: { width: 7, height: 3, pip: '●', gap: 1 },
  medium: { width: 9, height: 5, pip: '●', gap: 2 },
  large: { width: 14, height: 7, pip: '██', gap: 2 },
} as const;

/** The name of a size of die. */
export type DieSize = keyof typeof DIE_SIZES;

interface Props {
  readonly value: number;
  readonly size: DieSize;
  /** Whether to darken the die, to distinguish it from another die that it touches. */
  readonly isShaded?: boolean;
}

/** Renders one white die, showing the pips of a value. */
export const Die = memo(function Die({ value, size, isShaded = false }: Props): ReactElement {
  const theme = useTheme();
  return (
    <Box flexShrink={0} backgroundColor={isShaded ? theme.backgrounds.otherTile : theme.backgrounds.paper}>
      <Text {...theme.onPaper.text} inverse={!theme.isPainted}>
        {centered(pipsOf(value, size), size)}
      </Text>
    </Box>
  );
});

/** Renders the red speed die. Without background colours it is an outline, to tell it from the white dice. */
export const SpeedDie = memo(function SpeedDie({ face, size }: { face: SpeedFace; size: DieSize }): ReactElement {
  const theme = useTheme();
  const { width, height } = DIE_SIZES[size];
  const words = { bus: ['BUS'], advance: width > 8 ? ['► ► ►', 'ADVANCE'] : ['►►►'] };
  if (theme.isPainted) {
    const rows = typeof face === 'number' ? pipsOf(face, size) : words[face];
    return (
      <Box flexShrink={0}>
        <Text {...filledStyle(theme, theme.cards.red)}>{centered(rows, size)}</Text>
      </Box>
    );
  }
  return (
    <Box
      {...{ width, height }}
      flexShrink={0}
      borderStyle="single"
      borderColor={theme.hues.red}
      alignItems="center"
      justifyContent="center"
    >
      <Text color={theme.hues.red} bold>
        {typeof face === 'number' ? `+${face}` : words[face].at(-1)}
      </Text>
    </Box>
  );
});

function pipsOf(value: number, size: DieSize): string[] {
  const { height, pip, gap } = DIE_SIZES[size];
  const rows = at(FACES, value - 1)
    .split(' ')
    .map((row) => [...row].map((dot) => (dot === '#' ? pip : ' '.repeat(pip.length))).join(' '.repeat(gap)));
  return height > rows.length ? rows.flatMap((row) => ['', row]).slice(1) : rows;
}

/** Pads rows of single-width characters to the whole face of a die, so that all of it takes the text's style. */
function centered(rows: readonly string[], size: DieSize): string {
  const { width, height } = DIE_SIZES[size];
  const top = Math.floor((height - rows.length) / 2);
  return range(height)
    .map((y) => rows[y - top] ?? '')
    .map((row) => center(row, width))
    .join('\n');
}
