import type { ReactElement } from 'react';
import { asSentence } from '../../core/text.ts';
import type { Guest } from '../../ssh/guest.ts';
import type { Room } from '../../ssh/room.ts';
import { Confirm } from '../components/confirm.tsx';
import { Lines } from '../components/lines.tsx';
import type { MenuItem } from '../components/menu.tsx';
import { Pager } from '../components/pager.tsx';
import { Pane } from '../components/pane.tsx';
import { SharedKeys } from '../components/screen.tsx';
import { useResettingState } from '../hooks/use-resetting-state.ts';
import { useTextField } from '../hooks/use-text-field.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { GameScreen } from '../play/game-screen.tsx';
import type { PreferenceStore } from '../screens/preference-items.ts';
import { bold, columnsOf, dim, line, styled } from '../text/line.ts';
import { WARNING } from '../theme.ts';
import { StatusLine } from './status-line.tsx';
import { remarkLine, tableLines } from './table-lines.ts';
import { WaitingRoom } from './waiting-room.tsx';

interface Props {
  readonly room: Room;
  readonly guest: Guest;
  readonly store: PreferenceStore;
  readonly chatLength: number;
}

/** A shared table, before or during its game, with one row below it for the chat. */
export function RoomScreen({ room, guest, store, chatLength }: Props): ReactElement {
  const { columns } = useViewport();
  const chat = useTextField();
  const { play } = room;
  const [page, setPage] = useResettingState<'table' | 'leave' | null>(play, null);
  const [problem, setProblem] = useResettingState<string | null>(play, null);
  const chair = room.chairOf(guest);
  const sitting = play?.sittingFor(chair === undefined ? null : room.chairs.indexOf(chair));

  const openChat = (): void =>
    chat.ask({ id: 'chat', initial: '', maxLength: chatLength, answer: (text) => room.say(guest, text) });
  const leave = (isForGood: boolean) => (): void => room.leave(guest, isForGood);
  const toLobby: MenuItem = { id: 'leave', label: 'Leave the table', onSelect: leave(true) };
  const social: MenuItem[] = [
    { id: 'chat', label: 'Say something', onSelect: openChat },
    { id: 'table', label: 'Codes, players and chat', onSelect: () => setPage('table') },
  ];
  const ways: MenuItem[] = [
    { id: 'away', label: 'Go to the lobby, keeping your seat', onSelect: leave(false) },
    { id: 'leave', label: 'Leave for good', onSelect: () => setPage('leave') },
  ];
  const hosting: MenuItem[] = [
    {
      id: 'again',
      label: play?.isSolo ? 'Play again' : 'Rematch: play again',
      onSelect: () => setProblem(room.start()),
    },
    ...(play?.isSolo
      ? [
          {
            id: 'same',
            label: 'Restart the same deal',
            onSelect: () => setProblem(room.start(sitting?.history()?.seed)),
          },
        ]
      : []),
    { id: 'change', label: 'Change the game or the seats', onSelect: () => room.reopen('The table is open again.') },
  ];
  const asking: MenuItem = {
    id: 'ask',
    label: 'Ask the host to play again',
    onSelect: () => setProblem(room.say(guest, 'Play again?')),
  };

  const latest = room.chat.remarks.at(-1);
  const trouble = chat.problem === null ? dim(' Enter sends') : styled(WARNING, ` ${asSentence(chat.problem)}`);
  return (
    <>
      <Pane leaving={1} isFrozen={chat.question !== null}>
        <SharedKeys value={{ chat: openChat }}>
          <Pane isHidden={page !== null}>
            {sitting === undefined ? (
              <WaitingRoom
                room={room}
                guest={guest}
                extras={[...social, { ...toLobby, onSelect: () => setPage('leave') }]}
              />
            ) : (
              <GameScreen
                key={room.gamesBegun}
                {...store}
                sitting={sitting}
                extras={[...social, ...(chair === undefined ? [toLobby] : ways)]}
                again={room.host === guest ? hosting : [asking]}
                exit={toLobby}
                problem={problem}
              />
            )}
          </Pane>
        </SharedKeys>
        {page === 'table' && (
          <Pager title="This table" lines={tableLines(room, guest, columns - 2)} onClose={() => setPage(null)} />
        )}
        {page === 'leave' && (
          <Confirm
            question="Leave this table for good?"
            detail={costOfLeaving(room)}
            yes="Yes, leave"
            onYes={leave(true)}
            onNo={() => setPage(null)}
          />
        )}
      </Pane>
      {chat.question === null ? (
        <StatusLine room={room} seat={sitting?.seat} logStrip={latest === undefined ? [] : remarkLine(latest)} />
      ) : (
        <Lines lines={[line(bold(' Say: '), chat.draw(columns - 7 - columnsOf(trouble)), trouble)]} width={columns} />
      )}
    </>
  );
}

function costOfLeaving({ play }: Room): string {
  if (play === null) return 'A table closes when its last player leaves.';
  return play.isSolo ? 'The game will be deleted.' : 'A bot will take your seat, and you cannot have it back.';
}
