import type { ReactElement } from 'react';
import type { Client } from '../../lobby/protocol/client.ts';
import type { ClientProps } from '../client-props.ts';
import { FullScreen } from '../components/layout/full-screen.tsx';
import { useSnapshot } from '../hooks/use-snapshot.ts';
import { InvitedScreen, WaitingScreen } from '../lobby/invited-screen.tsx';
import { LobbyScreen } from '../lobby/lobby-screen.tsx';
import { SaveWarning } from '../lobby/room/save-warning.tsx';
import { SharedRoom } from '../lobby/room/shared-room.tsx';
import { DraftScopeContext } from './use-draft.ts';

/** Renders the app for an ssh or browser client: the lobby, an invitation, or the room that the client is in. */
export function RemoteApp({ client }: { readonly client: Client }): ReactElement {
  return (
    <FullScreen>
      <Router snapshot={useSnapshot(client)} send={client.send} />
    </FullScreen>
  );
}

function Router(props: ClientProps): ReactElement | null {
  const { room, waitingAt, invitedTo, isGuest } = props.snapshot;
  if (room !== null)
    return (
      <SaveWarning failure={room.saveFailure}>
        <DraftScopeContext value={room.game?.id ?? room.id}>
          <SharedRoom key={room.id} {...props} room={room} />
        </DraftScopeContext>
      </SaveWarning>
    );
  if (waitingAt !== null) return <WaitingScreen {...props} room={waitingAt} />;
  if (invitedTo !== null) return <InvitedScreen {...props} room={invitedTo} />;
  // A guest is someone who joined a room hosted on a player's own machine. Guests have no lobby, and are disconnected
  // when they leave that room, so render nothing for a guest while the connection closes.
  return isGuest ? null : <LobbyScreen {...props} />;
}
