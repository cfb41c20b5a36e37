import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { pad } from '../../../core/width.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { Cell } from './cell.tsx';
import { Pane } from './pane.tsx';

interface Props {
  /** The warning, or null to leave the row to the children. */
  readonly text: string | null;
  readonly children: ReactNode;
}

/** Renders a warning in a row of its own above a screen. */
export function WarningRow({ text, children }: Props): ReactElement {
  const theme = useTheme();
  const { columns } = useViewport();
  return (
    <Box flexDirection="column" flexShrink={0}>
      {text !== null && (
        <Cell {...theme.warning} inverse bold width={columns}>
          {pad(` ${text}`, columns)}
        </Cell>
      )}
      <Pane reservedRows={Number(text !== null)}>{children}</Pane>
    </Box>
  );
}
