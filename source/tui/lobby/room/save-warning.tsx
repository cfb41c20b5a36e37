import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { pad } from '../../../core/width.ts';
import { describeSaveFailure } from '../../../lobby/protocol/describe.ts';
import type { SaveFailure } from '../../../lobby/protocol/snapshot.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { Pane } from '../../components/layout/pane.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';

interface Props {
  readonly failure: SaveFailure | null;
  readonly children: ReactNode;
}

/** Renders a warning row above a room's screen for as long as saving the room keeps failing. */
export function SaveWarning({ failure, children }: Props): ReactElement {
  const theme = useTheme();
  const { columns } = useViewport();
  const whole = failure === null ? '' : describeSaveFailure(failure);
  const text = whole.length < columns ? whole : `Could not save: ${failure?.cause}.`;
  return (
    <Box flexDirection="column" flexShrink={0}>
      {failure !== null && (
        <Cell {...theme.warning} inverse bold width={columns}>
          {pad(` ${text}`, columns)}
        </Cell>
      )}
      <Pane reservedRows={Number(failure !== null)}>{children}</Pane>
    </Box>
  );
}
