import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { RoomSnapshot } from '../../lobby/protocol/snapshot.ts';
import { Placed } from '../components/layout/placed.tsx';
import { useViewport } from '../hooks/use-viewport.ts';
import { ChatPane } from './chat-pane.tsx';

const MAX_ROWS = 10;

/** The chat's history in front of the foot of a screen, while a message is typed where the chat has no pane. */
export function ChatOverlay({ room }: { readonly room: RoomSnapshot }): ReactElement {
  const { columns: width, rows } = useViewport();
  const height = Math.min(MAX_ROWS, Math.floor(rows / 2));
  return (
    <Placed area={{ x: 0, y: rows - 1 - height, width, height }}>
      {/* Where grounds are not painted, only spaces hide what is behind. */}
      <Box position="absolute">
        <Text>{Array(height).fill(' '.repeat(width)).join('\n')}</Text>
      </Box>
      <ChatPane messages={room.chat} names={room.names} isTyping {...{ width, height }} />
    </Placed>
  );
}
