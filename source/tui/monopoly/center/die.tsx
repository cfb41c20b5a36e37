import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { at } from '../../../core/lists.ts';
import { useTheme } from '../../hooks/use-theme.ts';

/** The pip pattern of each die face from one to six, as three rows separated by spaces. */
const FACES = ['... .#. ...', '#.. ... ..#', '#.. .#. ..#', '#.# ... #.#', '#.# .#. #.#', '#.# #.# #.#'];

/** The dimensions of a small and a large die, in terminal cells. */
export const DIE_SIZES = { small: { width: 7, height: 3 }, large: { width: 14, height: 7 } } as const;

interface Props {
  readonly value: number;
  readonly size: keyof typeof DIE_SIZES;
  /** Whether to darken the die, to distinguish it from another die that it touches. */
  readonly isShaded?: boolean;
}

/** Renders one die, showing the pips of a value. */
export const Die = memo(function Die({ value, size, isShaded = false }: Props): ReactElement {
  const theme = useTheme();
  const rows = at(FACES, value - 1).split(' ');
  const [pip, gap] = size === 'large' ? ['██', '  '] : ['●', ' '];
  const drawn = rows.map((row) => gap + [...row].map((dot) => (dot === '#' ? pip : gap)).join(gap) + gap);
  const blank = gap.repeat(7);
  const lines = size === 'large' ? [blank, ...drawn.flatMap((row) => [row, blank])] : drawn;
  return (
    <Box flexShrink={0} backgroundColor={isShaded ? theme.backgrounds.otherTile : theme.backgrounds.paper}>
      <Text {...theme.onPaper.text} inverse={!theme.isPainted}>
        {lines.join('\n')}
      </Text>
    </Box>
  );
});
