import { type ReactElement, useContext, useEffect, useReducer } from 'react';
import { asSentence, formatList } from '../../../core/text.ts';
import { clip } from '../../../core/width.ts';
import type { RoomSnapshot } from '../../../lobby/protocol/snapshot.ts';
import {
  describeRequest,
  describeScore,
  describeWait,
  secondsUntil,
} from '../../../lobby/protocol/wording/describe.ts';
import { inputDeviceOf } from '../../../terminal/capabilities.ts';
import { TerminalContext } from '../../../terminal/context.ts';
import { Clickable } from '../../components/controls/clickable.tsx';
import { FieldText } from '../../components/controls/field-text.tsx';
import { Cell } from '../../components/layout/cell.tsx';
import { LeftoverSpace } from '../../components/layout/leftover-space.tsx';
import type { TextField } from '../../hooks/use-text-field.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { useLobbyClock } from '../../remote/use-lobby-clock.ts';
import type { Style } from '../../theme.ts';

/** The turn timer changes to the warning colour when this many seconds are left. */
const LAST_SECONDS = 10;
const BAR_WIDTH = 8;

/** How the status line tells a player to act, by what they play with. On a touch screen it is too low to be tapped. */
const WORDS = {
  keys: { answer: 'Press p', takeSeat: 'p: take a seat', wake: 'Press any key', chat: '' },
  mouse: { answer: 'Click here', takeSeat: 'Take a seat', wake: 'Press any key', chat: 'Chat' },
  touch: { answer: 'Tap Players', takeSeat: 'Players: take a seat', wake: 'Tap', chat: '' },
};

interface Props {
  readonly room: RoomSnapshot;
  readonly hasChatPane: boolean;
  /** The chat's text field. While open, it replaces the status text, but not the turn timer or "Your turn". */
  readonly field: TextField;
  /** The reason why the player's last one-key chat message, such as "Wow!", was refused, if it was. */
  readonly problem: string | undefined;
  /**
   * Opens the chat when the status line is clicked. The click calls `onRoomMenu` rather than this function while the
   * line is about seating, such as inviting a spectator to take a seat, or telling the host that someone wants to join.
   */
  onChat(): void;
  onRoomMenu(): void;
}

/** Renders a shared room's bottom row: an alert or the latest chat, absent players, the turn timer and "Your turn". */
export function StatusLine({ room, hasChatPane, field, problem, onChat, onRoomMenu }: Props): ReactElement {
  const { game, seats, chat } = room;
  const { columns, rows } = useViewport();
  const theme = useTheme();
  const { ringBell, capabilities } = useContext(TerminalContext);
  const isWaitedFor = game?.isMyTurn === true && !game.isAlone;
  const words = WORDS[inputDeviceOf(capabilities)];
  const alert = alertFor(room, words);
  useEffect(() => (isWaitedFor ? ringBell() : undefined), [isWaitedFor, ringBell]);
  useEffect(() => (alert === null ? undefined : ringBell()), [alert, ringBell]);

  const latest = chat.findLast(({ speaker }) => !hasChatPane || speaker === null);
  const score = hasChatPane ? describeScore(room) : null;
  const news = latest?.speaker
    ? `${latest.speaker}: ${latest.text}`
    : (describeWait(room) ?? score ?? latest?.text ?? '');
  const away = seats.filter(({ status }) => ['away', 'covered', 'idle'].includes(status)).map(({ name }) => name);
  const refusal = field.problem ?? problem;
  const [text, style]: [string, Style] =
    alert !== null
      ? [` ${alert} `, theme.selected]
      : refusal !== undefined
        ? [asSentence(refusal), theme.warning]
        : [news, latest?.speaker ? theme.text : theme.muted];
  const isTyping = field.question !== null && !capabilities.isTouch;
  const seatHint = seatHintFor(room, words.takeSeat);
  const isAsked = seatHint !== null || (room.isHost && room.requests.length > 0);
  return (
    <Clickable
      {...(capabilities.isTouch && { position: 'absolute', marginTop: rows - 1, width: columns })}
      height={1}
      paddingX={1}
      gap={isTyping ? 1 : 2}
      backgroundColor={theme.backgrounds.raised}
      onClick={isTyping || capabilities.isTouch ? undefined : isAsked ? onRoomMenu : onChat}
    >
      {isTyping ? (
        <ChatInput field={field} />
      ) : (
        <Cell {...style} width="fill">
          {text}
        </Cell>
      )}
      {!isTyping && seatHint !== null && <Cell {...theme.accent}>{seatHint}</Cell>}
      {!isTyping && away.length > 0 && alert === null && seatHint === null && (
        <Cell {...theme.warning}>{clip(`Away: ${formatList(away)}`, Math.floor(columns / 3))}</Cell>
      )}
      {game?.isPaused && <Cell {...theme.selected}>{' Paused '}</Cell>}
      {game !== null && game.deadline !== null && (
        <Countdown
          name={isWaitedFor || columns < 76 ? '' : (seats[game.toAct ?? -1]?.name ?? '')}
          deadline={game.deadline}
          budget={room.turnSeconds}
          hasBar={columns >= 76 && alert === null && !isTyping}
        />
      )}
      {words.chat !== '' && !hasChatPane && !isTyping && !isAsked && <Cell {...theme.accent}>{words.chat}</Cell>}
      {isWaitedFor && <Cell {...theme.selected}>{' Your turn '}</Cell>}
    </Clickable>
  );
}

/** Returns the alert that a bot has taken over the player's seat, or that a request awaits the host, or else null. */
function alertFor({ game, requests, isHost }: RoomSnapshot, words: typeof WORDS.keys): string | null {
  if (game?.isIdle && game.toAct !== null) return `A bot plays for you. ${words.wake} to take over.`;
  const request = isHost ? requests[0] : undefined;
  return request === undefined ? null : `${words.answer}: ${describeRequest(request)}.`;
}

function seatHintFor({ spectators, requests, seats }: RoomSnapshot, offer: string): string | null {
  if (requests.some(({ isMine }) => isMine)) return 'Asking…';
  const own = spectators.find(({ isMe }) => isMe);
  return own !== undefined && (!own.wantsToPlay || seats.some(({ isGivable, isKeptForMe }) => isGivable || isKeptForMe))
    ? offer
    : null;
}

function Countdown(props: { name: string; deadline: number; budget: number; hasBar: boolean }): ReactElement {
  const { name, deadline, budget, hasBar } = props;
  const theme = useTheme();
  const now = useLobbyClock();
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.min(budget, secondsUntil(deadline, now()));
  const bar = '━'.repeat(Math.ceil((BAR_WIDTH * seconds) / budget)).padEnd(BAR_WIDTH, '·');
  const words = [name, hasBar ? bar : '', `${seconds} s`].filter((word) => word !== '');
  return <Cell {...(seconds <= LAST_SECONDS ? theme.warning : theme.good)}>{words.join(' ')}</Cell>;
}

/** Renders the text field for typing a chat message, filling the rest of the status line. */
function ChatInput({ field }: { readonly field: TextField }): ReactElement {
  const theme = useTheme();
  return (
    <>
      <Cell {...theme.accent}>Say:</Cell>
      <LeftoverSpace>{({ width }) => <FieldText field={field} width={Math.max(4, width)} />}</LeftoverSpace>
      {field.problem !== undefined && <Cell {...theme.warning}>{asSentence(field.problem)}</Cell>}
    </>
  );
}
