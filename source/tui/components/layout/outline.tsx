import { Box, type BoxProps } from 'ink';
import type { ReactElement } from 'react';
import { useTheme } from '../../hooks/use-theme.ts';

/** Draws a border along its parent's edge, in themes without background colours. Later siblings can draw over it. */
export function Outline(border: BoxProps): ReactElement | null {
  const { isPainted } = useTheme();
  return isPainted ? null : <Box position="absolute" width="100%" height="100%" borderStyle="round" {...border} />;
}
