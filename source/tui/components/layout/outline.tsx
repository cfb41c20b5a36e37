import { Box, type BoxProps } from 'ink';
import type { ReactElement } from 'react';
import { useTheme } from '../../hooks/use-theme.ts';

/** Where areas are not painted, a line along the edge of the box that it is in. What follows it can write on the line. */
export function Outline(border: BoxProps): ReactElement | null {
  const { isPainted } = useTheme();
  return isPainted ? null : <Box position="absolute" width="100%" height="100%" borderStyle="round" {...border} />;
}
