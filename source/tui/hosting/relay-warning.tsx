import type { ReactElement, ReactNode } from 'react';
import { firstThatFits } from '../../core/width.ts';
import type { RoomSnapshot } from '../../lobby/protocol/snapshot.ts';
import { WarningRow } from '../components/layout/warning-row.tsx';
import { useViewport } from '../hooks/use-viewport.ts';

interface Props {
  readonly room: RoomSnapshot;
  readonly children: ReactNode;
}

/**
 * Renders a row above a game, which hides the invitation, while the relay is out of order or someone may need its new
 * link.
 */
export function RelayWarning({ room, children }: Props): ReactElement {
  return <WarningRow text={warningFor(room, useViewport().columns)}>{children}</WarningRow>;
}

function warningFor({ game, relayNotice, links: [link], seats }: RoomSnapshot, columns: number): string | null {
  if (game === null || relayNotice === null) return null;
  const width = columns - 1;
  if (link === undefined) return firstThatFits([relayNotice, 'No link. Press p to see why.'], width);
  if (!seats.some(({ status }) => status === 'away' || status === 'covered')) return null;
  return firstThatFits([`Send the new link: ${link}`, 'Send the new link. Press p to see it.'], width);
}
