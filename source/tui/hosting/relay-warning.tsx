import type { ReactElement, ReactNode } from 'react';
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
  const fit = (text: string, short: string): string => (text.length < columns ? text : short);
  if (link === undefined) return fit(relayNotice, 'No link. Press p to see why.');
  const isAnyoneAway = seats.some(({ status }) => status === 'away' || status === 'covered');
  return isAnyoneAway ? fit(`Send the new link: ${link}`, 'Send the new link. Press p to see it.') : null;
}
