import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { BoxSize } from '../../hooks/use-box-size.ts';

/** Fills an area with spaces, because a box without a background colour lets what is behind it show through. */
export function Backdrop({ width, height }: BoxSize): ReactElement {
  return (
    <Box position="absolute">
      <Text>{Array(height).fill(' '.repeat(width)).join('\n')}</Text>
    </Box>
  );
}
