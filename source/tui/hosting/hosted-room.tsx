import { type ReactElement, useState } from 'react';
import type { Hosting } from '../../lobby/protocol/hosting.ts';
import type { RoomProps } from '../client-props.ts';
import { Confirm } from '../components/controls/confirm.tsx';
import type { MenuItem } from '../components/controls/menu-item.ts';
import { Pane } from '../components/layout/pane.tsx';
import { SharedRoom } from '../lobby/room/shared-room.tsx';
import { NetworkScreen } from './network-screen.tsx';
import { RelayWarning } from './relay-warning.tsx';

interface Props extends RoomProps {
  readonly hosting: Hosting;
  onLeave(): void;
}

/**
 * Renders a room that the player hosts on their own machine. The player is first asked which network friends will
 * connect from, such as the local Wi-Fi. A server then accepts connections until the player closes the room.
 */
export function HostedRoom({ hosting, onLeave, ...props }: Props): ReactElement {
  const { room, send } = props;
  const [notes, setNotes] = useState<readonly string[] | null>(null);
  const [isChanging, setChanging] = useState(false);
  const [isLeaving, setLeaving] = useState(false);
  const close = (): void => {
    onLeave();
    void hosting.stop();
  };

  if (notes !== null && !isChanging) {
    const change: MenuItem = {
      id: 'network',
      label: 'Change the network',
      about: 'For friends who cannot reach you. Those who are here must then connect again.',
      onSelect: () => setChanging(true),
    };
    return (
      <RelayWarning room={room}>
        <SharedRoom {...props} owner={{ notes, items: [change], close }} />
      </RelayWarning>
    );
  }
  const saveId = notes === null ? room.saveId : null;
  const alone: MenuItem[] =
    saveId === null
      ? []
      : [
          {
            id: 'keyboard',
            label: 'Nobody',
            value: 'go on at this keyboard',
            about: 'Everyone takes their turns here.',
            onSelect: () => setLeaving(true),
          },
        ];
  // The host key shows that the ports are open. The links do not, since a relay may have given none yet.
  const isListening = room.fingerprint !== null;
  return (
    <>
      <Pane isFrozen={isLeaving}>
        <NetworkScreen
          {...{ ...props, hosting }}
          moreItems={alone}
          onBack={isListening ? () => setChanging(false) : close}
          onListening={(next) => {
            setNotes(next);
            setChanging(false);
          }}
        />
      </Pane>
      {isLeaving && saveId !== null && (
        <Confirm
          question="Go on at this keyboard?"
          detail="Whoever is here can then see every hand and move for everyone, so this game cannot be hosted again."
          yes="Yes, finish it here"
          onYes={() => {
            close();
            send({ type: 'resume', saveId });
          }}
          onNo={() => setLeaving(false)}
        />
      )}
    </>
  );
}
