import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Style } from '../../theme.ts';

interface Props extends Style {
  /** Without one it is as wide as its text. With `fill` it takes what its row has left. */
  readonly width?: number | 'fill';
  readonly align?: keyof typeof ALIGNMENTS;
  readonly children: ReactNode;
}

const ALIGNMENTS = { left: 'flex-start', center: 'center', right: 'flex-end' } as const;

/** One column of a row: text that is cut short, and never wraps or pushes its neighbours aside. */
export function Cell({ width, align = 'left', children, ...style }: Props): ReactElement {
  const size = width === 'fill' ? { flexGrow: 1, flexBasis: 0 } : { width, flexShrink: 0 };
  return (
    <Box {...size} justifyContent={ALIGNMENTS[align]}>
      <Text {...style} wrap="truncate">
        {children}
      </Text>
    </Box>
  );
}
