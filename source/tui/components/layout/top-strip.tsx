import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { Pane } from './pane.tsx';

interface Props {
  readonly rows: number;
  readonly strip: ReactNode;
  readonly children: ReactNode;
}

/** Renders a few rows above a screen, and gives the screen the rest. */
export function TopStrip({ rows, strip, children }: Props): ReactElement {
  const theme = useTheme();
  const { columns } = useViewport();
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Box
        width={columns}
        height={rows}
        flexShrink={0}
        justifyContent="center"
        backgroundColor={theme.backgrounds.panel}
      >
        {strip}
      </Box>
      <Pane reservedRows={rows}>{children}</Pane>
    </Box>
  );
}
