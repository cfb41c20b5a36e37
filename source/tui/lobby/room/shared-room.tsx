import { Box } from 'ink';
import { type ReactElement, useContext, useEffect, useState } from 'react';
import { TerminalContext } from '../../../terminal/context.ts';
import { Bubbles } from '../../chat/bubbles.tsx';
import { ChatPage } from '../../chat/chat-page.tsx';
import { ChatOverlay, ChatPane, chatPaneWidth } from '../../chat/chat-pane.tsx';
import { expandReaction } from '../../chat/reactions.ts';
import { useChatField } from '../../chat/use-chat-field.ts';
import type { RoomProps } from '../../client-props.ts';
import type { MenuItem } from '../../components/controls/menu-item.ts';
import { LeftoverSpace } from '../../components/layout/leftover-space.tsx';
import { Pane } from '../../components/layout/pane.tsx';
import { SharedKeysContext } from '../../components/layout/screen.tsx';
import { useClipboard } from '../../hooks/use-clipboard.ts';
import { useInputEvents } from '../../hooks/use-keys.ts';
import { useRefusal } from '../../hooks/use-refusal.ts';
import { useResettingState } from '../../hooks/use-resetting-state.ts';
import { useStableHandler } from '../../hooks/use-stable-handler.ts';
import { useIsTouch } from '../../hooks/use-touch.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import type { Handlers } from '../../keymap.ts';
import { copyItems, Invitation, invitationLines } from '../invitation/invitation.tsx';
import { QrCodePage } from '../invitation/link-qr-code.tsx';
import { RoomMenu } from '../menus/room-menu.tsx';
import { ConfirmLeaving, exitItemsFor } from './leaving.tsx';
import { RoomScreen } from './room-screen.tsx';
import { StatusLine } from './status-line.tsx';
import { useAlertItems } from './use-alert-items.ts';

type Page = 'room' | 'link' | 'leave' | null;

interface Props extends RoomProps {
  /** For the player whose machine hosts the room: network warnings, extra menu items, and a way to close the room. */
  readonly owner?: { readonly notes: readonly string[]; readonly items: readonly MenuItem[]; close(): void };
}

/** Renders a shared room: the set-up or game screen, plus the chat, status line, invitation and room menu. */
export function SharedRoom({ owner, ...props }: Props): ReactElement {
  const { room, send } = props;
  const { game, links, chat: messages, names } = room;
  const terminal = useContext(TerminalContext);
  const { columns, rows } = useViewport();
  const isTouch = useIsTouch();
  const alertItems = useAlertItems();
  const chat = useChatField(props);
  const { problem, onAnswer } = useRefusal(room);
  const clipboard = useClipboard();
  // A player who reopens a saved game on their own server starts on the room menu, to see its links and who has joined.
  const [resumedId] = useState(owner === undefined ? undefined : game?.id);
  const [page, setPage] = useResettingState<Page>(game?.id, game !== null && game.id === resumedId ? 'room' : null);

  // A player in a browser may never have seen a terminal, so they pass on the link alone.
  const addresses = terminal.capabilities.isBrowser ? { ...room, sshLines: [] } : room;
  const [firstLine] = invitationLines(addresses);
  const copy = useStableHandler(() => firstLine !== undefined && clipboard.copy(firstLine));
  const [isInviting] = useState(
    game === null && (room.isOwner || (room.isHost && !room.isPrivate && messages.length <= 1)),
  );
  const hasLine = firstLine !== undefined;
  useEffect(() => void (isInviting && hasLine && copy()), [isInviting, hasLine, copy]);
  const wake = (): void => void (game?.isIdle && send({ type: 'wake' }));
  useInputEvents(wake);

  const react = (text: string): void => send({ type: 'say', text }, onAnswer);
  const reactOnce = useStableHandler((text: string) =>
    chat.question === null ? react(text) : chat.leave(() => react(text)),
  );
  const keys: Handlers = {
    chat: chat.open,
    react: (key) => react(expandReaction(key)),
    room: () => setPage('room'),
    copy: firstLine !== undefined && (game === null || page === 'room') ? copy : undefined,
  };
  const { exitItem, exitItems } = exitItemsFor(props, { askFirst: () => setPage('leave'), quit: terminal.leave });
  const chatItem: MenuItem = { id: 'chat', label: 'Say something', onSelect: chat.open };
  // QR codes are drawn with half-block characters, so ASCII-only terminals get none.
  const qrLinks = terminal.capabilities.glyphs === 'ascii' ? [] : links;
  const qrItems =
    qrLinks.length === 0 ? [] : [{ id: 'link', label: 'Show the QR code', onSelect: () => setPage('link') }];
  const menuItems: MenuItem[] = [
    ...(game === null ? qrItems : []),
    ...alertItems,
    chatItem,
    {
      id: 'room',
      label: room.isHost ? "Players and the host's powers" : 'Players and invitation',
      onSelect: () => setPage('room'),
    },
    ...exitItems,
  ];

  const invitation = <Invitation room={addresses} lastCopy={clipboard.lastAttempt} notes={owner?.notes ?? []} />;
  const isTyping = chat.question !== null;
  const paneWidth = isTouch ? 0 : chatPaneWidth(columns);
  const aside =
    paneWidth === 0 && messages.some(({ speaker }) => speaker !== null) ? (
      <LeftoverSpace>
        {(size) =>
          size.height > 2 && <ChatPane {...{ messages, names, ...size }} isTyping={false} onReact={reactOnce} />
        }
      </LeftoverSpace>
    ) : undefined;
  return (
    <>
      <Bubbles {...{ messages, names }} isEnabled={paneWidth === 0}>
        <Box flexShrink={0}>
          {/* A touch screen has no footer, so the status line lies in the row that the screens leave for one. */}
          <Pane reservedRows={Number(!isTouch)} reservedColumns={paneWidth} field={chat} isHidden={isTouch && isTyping}>
            <SharedKeysContext value={keys}>
              <Pane isHidden={page === 'room' || page === 'link'} isFrozen={page === 'leave'}>
                <RoomScreen {...{ ...props, menuItems, exitItem, invitation, aside }} link={qrLinks[0]} />
              </Pane>
              {page === 'room' && (
                <RoomMenu
                  {...{ ...props, invitation }}
                  moreItems={[...qrItems, ...copyItems(addresses, clipboard), ...(owner?.items ?? []), chatItem]}
                  onClose={() => setPage(null)}
                />
              )}
              {page === 'link' && qrLinks.length > 0 && <QrCodePage links={qrLinks} onClose={() => setPage(null)} />}
            </SharedKeysContext>
            {page === 'leave' && (
              <ConfirmLeaving
                room={room}
                onYes={owner?.close ?? (() => send({ type: 'leave', keepSeat: false }))}
                onNo={() => setPage(null)}
              />
            )}
          </Pane>
          {paneWidth > 0 && (
            <ChatPane {...{ messages, names, isTyping }} width={paneWidth} height={rows - 1} onReact={reactOnce} />
          )}
        </Box>
      </Bubbles>
      {isTyping && isTouch && <ChatPage room={room} field={chat} onReact={reactOnce} />}
      {isTyping && !isTouch && paneWidth === 0 && <ChatOverlay room={room} onReact={reactOnce} />}
      <StatusLine
        room={room}
        field={chat}
        problem={problem}
        hasChatPane={paneWidth > 0}
        onChat={chat.open}
        onRoomMenu={() => setPage('room')}
      />
    </>
  );
}
