import { Box, Text } from 'ink';
import { memo, type ReactElement, useMemo } from 'react';
import { clamp } from '../../core/lists.ts';
import { wrap } from '../../core/width.ts';
import type { ChatMessage, RoomSnapshot } from '../../lobby/protocol/snapshot.ts';
import { Clickable } from '../components/controls/clickable.tsx';
import { KeyHint } from '../components/controls/footer.tsx';
import { Backdrop } from '../components/layout/backdrop.tsx';
import { Cell } from '../components/layout/cell.tsx';
import { Placed } from '../components/layout/placed.tsx';
import { Row } from '../components/layout/row.tsx';
import type { BoxSize } from '../hooks/use-box-size.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { useResettingState } from '../hooks/use-resetting-state.ts';
import { useScroll } from '../hooks/use-scroll.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { useIsTouch } from '../hooks/use-touch.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { seatColor } from '../theme.ts';
import { REACTIONS } from './reactions.ts';

/** The narrowest terminal, in columns, in which a game keeps its large layout with the chat history beside it. */
const MIN_COLUMNS_FOR_PANE = 148;
const MAX_OVERLAY_ROWS = 10;

/** Returns the width of the chat pane beside a game, or 0 if the terminal is too narrow to have one. */
export function chatPaneWidth(columns: number): number {
  return columns < MIN_COLUMNS_FOR_PANE ? 0 : clamp(Math.round(0.21 * columns), 32, 48);
}

interface Props extends BoxSize {
  readonly messages: readonly ChatMessage[];
  /** The players' names in seat order, used to show each speaker's name in their seat's colour. */
  readonly names: readonly string[];
  /** Whether a chat message is being typed. While typing, the arrow keys, page keys and wheel scroll the history. */
  readonly isTyping: boolean;
  /** Sends a reaction that was clicked. Its identity must be stable. */
  onReact(text: string): void;
}

/** One screen row of the chat history. The first row of a message starts with the speaker's name. */
interface ChatRow {
  readonly key: string;
  readonly message: ChatMessage;
  readonly name: string;
  readonly text: string;
}

/** Renders a room's chat history, newest message last, with the quick-reaction shortcuts below if they fit. */
export const ChatPane = memo(
  function ChatPane({ messages, names, isTyping, width, height, onReact }: Props): ReactElement {
    const theme = useTheme();
    const isTouch = useIsTouch();
    const rows = useMemo(() => messages.flatMap((message) => rowsOf(message, width - 3)), [messages, width]);
    const hintRows = isTouch ? 0 : width >= 70 ? 1 : height >= 20 ? 3 : width >= 44 ? 2 : 0;
    const shown = Math.max(1, height - 1 - hintRows - 2 * Number(hintRows > 2));
    const [wanted, setBack] = useResettingState(isTyping, 0);
    const back = clamp(wanted, 0, rows.length - shown);
    const scroll = (by: number): void => (isTyping ? setBack(clamp(back - by, 0, rows.length - shown)) : undefined);
    useScroll({ notch: 1, page: shown }, scroll);
    useKeys((key) => key.kind === 'key' && ['↑', '↓'].includes(key.name) && scroll(key.name === '↑' ? -1 : 1));
    const above = rows.length - back - shown;
    const canScroll = above > 0 || back > 0;
    const keysHint = isTyping ? `${canScroll ? '↑↓ scroll  ' : ''}Enter sends` : 'm to talk';
    const hint = !isTouch ? keysHint : isTyping && canScroll ? 'Swipe for more' : '';
    const edge = { borderStyle: 'single', borderTop: false, borderRight: false, borderBottom: false } as const;
    return (
      <Box
        {...{ width, height }}
        {...(theme.isPainted ? {} : edge)}
        flexDirection="column"
        flexShrink={0}
        backgroundColor={theme.backgrounds.screen}
      >
        <Row paddingX={1} backgroundColor={theme.backgrounds.raised}>
          <Cell {...theme.accent} width="fill">
            {theme.isPainted ? 'Chat' : 'Chat '.padEnd(width - hint.length - 4, '─')}
          </Cell>
          <Cell {...theme.muted}>{hint}</Cell>
        </Row>
        <Box flexDirection="column" height={shown} flexShrink={0} justifyContent="flex-end" paddingLeft={1}>
          {rows.slice(Math.max(0, above), rows.length - back).map(({ key, message: { speaker }, name, text }) => {
            const seat = names.indexOf(speaker ?? '');
            return (
              <Text key={key}>
                <Text {...(seat < 0 ? theme.text : { color: seatColor(theme, seat) })} bold>
                  {name}
                </Text>
                <Text {...(speaker === null ? theme.muted : theme.text)}>{text}</Text>
              </Text>
            );
          })}
        </Box>
        {hintRows > 0 && (
          <Box flexWrap="wrap" flexShrink={0} marginTop={Number(hintRows > 2)} paddingLeft={1}>
            {Object.entries(REACTIONS).map(([key, words]) => (
              <Clickable
                key={key}
                width={hintRows < 3 ? words.length + 4 : Math.floor((width - 2) / 2)}
                onClick={() => onReact(words)}
              >
                <KeyHint name={key} label={words} />
              </Clickable>
            ))}
          </Box>
        )}
      </Box>
    );
  },
  ({ names: oldNames, messages: oldMessages, ...before }, { names, messages, ...after }) =>
    oldMessages === messages && JSON.stringify([oldNames, before]) === JSON.stringify([names, after]),
);

/** Wraps a chat message into rows. Continuation rows are indented, so that a player cannot fake another's message. */
function rowsOf(message: ChatMessage, width: number): ChatRow[] {
  const lead = message.speaker === null ? '' : `${message.speaker}:`;
  return wrap(`${lead} ${message.text}`.trim(), width - 1).map((row, place) => {
    const name = place === 0 ? row.slice(0, lead.length) : '';
    return { key: `${message.id} ${place}`, message, name, text: place === 0 ? row.slice(name.length) : ` ${row}` };
  });
}

/** Renders the chat history over the bottom of the screen, for typing in a terminal too narrow for the chat pane. */
export function ChatOverlay({ room, onReact }: { readonly room: RoomSnapshot } & Pick<Props, 'onReact'>): ReactElement {
  const { columns: width, rows } = useViewport();
  const height = Math.min(MAX_OVERLAY_ROWS, Math.floor(rows / 2));
  return (
    <Placed area={{ x: 0, y: rows - 1 - height, width, height }}>
      <Backdrop {...{ width, height }} />
      <ChatPane messages={room.chat} names={room.names} isTyping {...{ width, height, onReact }} />
    </Placed>
  );
}
