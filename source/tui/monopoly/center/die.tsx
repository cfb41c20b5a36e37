import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { at } from '../../../core/lists.ts';
import { useTheme } from '../../hooks/use-theme.ts';

/** The pips of each face from one, row by row. */
const FACES = ['... .#. ...', '#.. ... ..#', '#.. .#. ..#', '#.# ... #.#', '#.# .#. #.#', '#.# #.# #.#'];

/** The size of a die. */
export const DIE_SIZES = { small: { width: 7, height: 3 }, large: { width: 14, height: 7 } } as const;

interface Props {
  readonly value: number;
  readonly size: keyof typeof DIE_SIZES;
  /** Tells it from a die that it touches. */
  readonly isShaded?: boolean;
}

/** A die, showing its pips. */
export const Die = memo(function Die({ value, size, isShaded = false }: Props): ReactElement {
  const theme = useTheme();
  const rows = at(FACES, value - 1).split(' ');
  const [pip, gap] = size === 'large' ? ['██', '  '] : ['●', ' '];
  const drawn = rows.map((row) => gap + [...row].map((dot) => (dot === '#' ? pip : gap)).join(gap) + gap);
  const blank = gap.repeat(7);
  const lines = size === 'large' ? [blank, ...drawn.flatMap((row) => [row, blank])] : drawn;
  return (
    <Box flexShrink={0} backgroundColor={isShaded ? theme.grounds.otherTile : theme.grounds.paper}>
      <Text {...theme.onPaper.text} inverse={!theme.isPainted}>
        {lines.join('\n')}
      </Text>
    </Box>
  );
});
