import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { describeFailure } from '../../lobby/describe.ts';
import type { SaveFailure } from '../../lobby/snapshot.ts';
import { MessageBox } from '../components/message.tsx';
import { Pane } from '../components/pane.tsx';
import { useViewport } from '../hooks/use-viewport.ts';

interface Props {
  readonly failure: SaveFailure | null;
  readonly children: ReactNode;
}

/** A row above a room's screen that stays for as long as the room is not saved. */
export function SaveWarning({ failure, children }: Props): ReactElement {
  const { columns } = useViewport();
  const whole = failure === null ? '' : describeFailure(failure);
  const text = whole.length < columns ? whole : `Could not save: ${failure?.cause}.`;
  return (
    <Box flexDirection="column" flexShrink={0}>
      {failure !== null && <MessageBox message={{ text, isWarning: true }} width={columns} maxRows={1} />}
      <Pane reservedRows={Number(failure !== null)}>{children}</Pane>
    </Box>
  );
}
