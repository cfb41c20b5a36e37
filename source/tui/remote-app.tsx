import type { ReactElement } from 'react';
import type { Client } from '../lobby/client.ts';
import { FullScreen } from './components/full-screen.tsx';
import { useSnapshot } from './hooks/use-snapshot.ts';
import { LobbyScreen } from './lobby/lobby-screen.tsx';
import { SharedRoom } from './lobby/shared-room.tsx';

/** The app for someone who has connected from elsewhere: the lobby, or the room that they are in. */
export function RemoteApp({ client }: { readonly client: Client }): ReactElement {
  const snapshot = useSnapshot(client);
  const { room } = snapshot;
  const props = { snapshot, send: client.send };
  return (
    <FullScreen>
      {room === null ? <LobbyScreen {...props} /> : <SharedRoom key={room.id} {...props} room={room} />}
    </FullScreen>
  );
}
