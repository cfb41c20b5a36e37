import type { ReactElement, ReactNode } from 'react';
import type { SaveFailure } from '../../../lobby/protocol/snapshot.ts';
import { describeSaveFailure } from '../../../lobby/protocol/wording/describe.ts';
import { WarningRow } from '../../components/layout/warning-row.tsx';
import { useViewport } from '../../hooks/use-viewport.ts';

interface Props {
  readonly failure: SaveFailure | null;
  readonly children: ReactNode;
}

/** Renders a warning row above a room's screen for as long as saving the room keeps failing. */
export function SaveWarning({ failure, children }: Props): ReactElement {
  const { columns } = useViewport();
  const whole = failure === null ? '' : describeSaveFailure(failure);
  const text = whole.length < columns ? whole : `Could not save: ${failure?.cause}.`;
  return <WarningRow text={failure && text}>{children}</WarningRow>;
}
