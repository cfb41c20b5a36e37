import type { ReactElement } from 'react';
import type { Guest } from '../../ssh/guest.ts';
import type { Lobby } from '../../ssh/lobby.ts';
import { FullScreen } from '../components/full-screen.tsx';
import { useStore } from '../hooks/use-store.ts';
import type { PreferenceStore } from '../screens/preference-items.ts';
import { LobbyScreen } from './lobby-screen.tsx';
import { RoomScreen } from './room-screen.tsx';

interface Props {
  readonly lobby: Lobby;
  readonly guest: Guest;
}

/** The app of one ssh connection: the lobby, or the table that its guest is at. */
export function RemoteApp({ lobby, guest }: Props): ReactElement {
  useStore(guest.changed.subscribe, () => guest.revision);
  const room = lobby.roomOf(guest);
  const store: PreferenceStore = {
    preferences: guest.preferences,
    isCrowded: () => lobby.guests.size > lobby.limits.animatedConnections,
    prefer: (changes) => guest.update({ preferences: { ...guest.preferences, ...changes } }),
  };
  return (
    <FullScreen>
      {room === undefined ? (
        <LobbyScreen lobby={lobby} guest={guest} store={store} />
      ) : (
        <RoomScreen key={room.id} room={room} guest={guest} store={store} chatLength={lobby.limits.chatLength} />
      )}
    </FullScreen>
  );
}
