import { Box, Text } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';
import type { Style } from '../../theme.ts';

interface Props extends Style {
  /** The width of one cell in a row of text. By default the cell fits its text, and `fill` takes the rest of the row. */
  readonly width?: number | 'fill';
  readonly align?: keyof typeof ALIGNMENTS;
  readonly children: ReactNode;
}

const ALIGNMENTS = { left: 'flex-start', center: 'center', right: 'flex-end' } as const;

/** Renders one column of a row. Its text is truncated, so it never wraps or pushes other columns aside. */
export const Cell = memo(function Cell({ width, align = 'left', children, ...style }: Props): ReactElement {
  const size = width === 'fill' ? { flexGrow: 1, flexBasis: 0 } : { width, flexShrink: 0 };
  return (
    <Box justifyContent={ALIGNMENTS[align]} {...size}>
      <Text wrap="truncate" {...style}>
        {children}
      </Text>
    </Box>
  );
});
