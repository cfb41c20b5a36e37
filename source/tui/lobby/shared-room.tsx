import type { ReactElement } from 'react';
import type { RoomSnapshot } from '../../lobby/snapshot.ts';
import type { RoomProps } from '../client-props.ts';
import { Confirm } from '../components/confirm.tsx';
import type { MenuItem } from '../components/menu-list.tsx';
import { Pane } from '../components/pane.tsx';
import { SharedKeys } from '../components/screen.tsx';
import { useResettingState } from '../hooks/use-resetting-state.ts';
import { useTextField } from '../hooks/use-text-field.ts';
import { ChatField } from './chat-field.tsx';
import { RoomInfo } from './room-info.tsx';
import { RoomScreen } from './room-screen.tsx';
import { StatusLine } from './status-line.tsx';

/** What a shared room adds around its screen: a row for the chat, the codes, and the ways to leave. */
export function SharedRoom(props: RoomProps): ReactElement {
  const { room, send } = props;
  const chat = useTextField();
  const [page, setPage] = useResettingState<'about' | 'leave' | null>(room.game?.id, null);

  const openChat = (): void =>
    chat.ask({ id: 'chat', initial: '', maxLength: room.maxChatLength, answer: (text) => send({ type: 'say', text }) });
  const leave = (keepSeat: boolean) => (): void => void send({ type: 'leave', keepSeat });
  const exitItem: MenuItem = { id: 'leave', label: 'Leave the table', onSelect: leave(false) };
  const askFirst: MenuItem = { ...exitItem, onSelect: () => setPage('leave') };
  const playerExits: MenuItem[] = [
    { id: 'away', label: 'Go to the lobby, keeping your seat', onSelect: leave(true) },
    { ...askFirst, label: 'Leave for good' },
  ];
  const menuItems: MenuItem[] = [
    { id: 'chat', label: 'Say something', onSelect: openChat },
    { id: 'about', label: 'Codes, players and chat', onSelect: () => setPage('about') },
    ...(room.game === null ? [askFirst] : room.game.seats.length === 0 || room.game.isOut ? [exitItem] : playerExits),
  ];

  return (
    <>
      <Pane reservedRows={1} isFrozen={chat.question !== null}>
        <SharedKeys value={{ chat: openChat }}>
          <Pane isHidden={page !== null}>
            <RoomScreen {...props} menuItems={menuItems} exitItem={exitItem} />
          </Pane>
        </SharedKeys>
        {page === 'about' && <RoomInfo room={room} onClose={() => setPage(null)} />}
        {page === 'leave' && (
          <Confirm
            question="Leave this table for good?"
            detail={costOfLeaving(room)}
            yes="Yes, leave"
            onYes={leave(false)}
            onNo={() => setPage(null)}
          />
        )}
      </Pane>
      {chat.question === null ? <StatusLine room={room} /> : <ChatField field={chat} />}
    </>
  );
}

function costOfLeaving({ game, seats }: RoomSnapshot): string {
  if (game === null) return 'A table closes when its last player leaves.';
  const isLastPlayer = seats.filter(({ status }) => status !== 'bot' && status !== 'left').length === 1;
  return isLastPlayer ? 'The game will be deleted.' : 'A bot will take your seat, and you cannot have it back.';
}
