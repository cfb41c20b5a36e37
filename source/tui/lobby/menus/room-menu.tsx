import { type ReactElement, type ReactNode, useState } from 'react';
import { gameById } from '../../../games/catalog.ts';
import { TURN_SECONDS } from '../../../lobby/protocol/commands.ts';
import { describeScore, describeSeatStatus, describeTimer } from '../../../lobby/protocol/wording/describe.ts';
import type { RoomProps } from '../../client-props.ts';
import { Menu } from '../../components/controls/menu.tsx';
import type { MenuItem } from '../../components/controls/menu-item.ts';
import { Pane } from '../../components/layout/pane.tsx';
import { useRefusal } from '../../hooks/use-refusal.ts';
import { ConfirmFinish } from '../../play/finishing.tsx';
import { type Person, PersonMenu } from './person-menu.tsx';
import { type RunCommand, requestItems, stalledTurnItems, timerItem } from './room-items.ts';
import { seatsAside } from './seats-aside.tsx';

interface Props extends RoomProps {
  /** The room's invitation, which is shown above the menu items. */
  readonly invitation: ReactNode;
  /** Extra items for a room's menu, to list below its players and spectators. */
  readonly moreItems: readonly MenuItem[];
  onClose(): void;
}

/** Renders a shared room's menu: pending requests, the host's controls, the players and spectators, and the score. */
export function RoomMenu({ invitation, moreItems, onClose, ...props }: Props): ReactElement {
  const { room, send } = props;
  const [person, setPerson] = useState<Person | null>(null);
  const { game } = room;
  // This menu lets the host have a bot play the turn of a slow player. Remember whose turn it was when the menu opened.
  // Otherwise, if the slow player moved just before the host pressed Enter, the bot would play the next player's turn.
  const [awaited] = useState(game?.toAct ?? -1);
  const [asking, setAsking] = useState<'timer' | 'end' | null>(null);
  const [backFrom, setBackFrom] = useState<string>();
  const { problem, onAnswer, clear } = useRefusal();
  const run: RunCommand = (command) => send(command, onAnswer);
  const runAndClose: RunCommand = (command) =>
    send(command, (answer) => {
      onAnswer(answer);
      if (answer.ok) onClose();
    });
  if (person !== null) return <PersonMenu {...props} person={person} onDone={onClose} onBack={() => setPerson(null)} />;
  const back = (): void => setAsking(null);
  if (asking === 'timer') {
    const choices = TURN_SECONDS.map((seconds) => ({
      id: String(seconds),
      label: describeTimer(seconds),
      onSelect: () => runAndClose({ type: 'set-timer', seconds }),
    }));
    return (
      <Menu
        key="timer"
        title="The time for a turn"
        intro={['A new time counts from now.']}
        items={choices}
        firstId={String(room.turnSeconds)}
        problem={problem}
        keys={{ back }}
      />
    );
  }

  const timer = timerItem(room, run);
  const hostItems: MenuItem[] =
    game === null || game.toAct === null
      ? [timer]
      : [
          {
            id: 'pause',
            label: game.isPaused ? 'Resume the game' : 'Pause the game',
            about: 'While it is paused, nobody can move and the timers stand still.',
            onSelect: () => runAndClose({ type: 'pause-game', isPaused: !game.isPaused }),
          },
          // The left and right arrow keys normally change a menu item's value one step at a time. Every change to the
          // time limit restarts the current turn's clock, so during a game the host picks the limit from a list.
          { ...timer, onStep: undefined, onSelect: () => setAsking('timer') },
          ...stalledTurnItems(room, awaited, runAndClose),
        ];
  const canEnd = room.isHost && game?.result === null && gameById(game.gameId).multiplayer !== undefined;
  const personItem = (id: string, chosen: Person): Pick<MenuItem, 'id' | 'onSelect'> => ({
    id,
    onSelect: () => {
      setBackFrom(id);
      setPerson(chosen);
    },
  });
  const items: MenuItem[] = [
    ...requestItems(room, runAndClose),
    ...(room.isHost ? hostItems : []),
    ...room.seats.map(({ name }, seat) => ({
      ...personItem(`seat ${name}`, { name }),
      label: name,
      value: describeSeatStatus(room, seat) + (game?.mutedSeats.includes(seat) ? ', muted' : ''),
      keysNote: room.isHost ? 'Enter shows what you can do about this seat.' : undefined,
      seat,
    })),
    ...room.spectators.map(({ id, name, wantsToPlay }) => ({
      ...personItem(`spectator ${id}`, { name, memberId: id }),
      label: name,
      value: wantsToPlay ? 'watching, plays next' : 'watching',
    })),
    ...(canEnd ? [{ id: 'end', label: 'End the game now', onSelect: () => setAsking('end') }] : []),
    ...moreItems,
    { id: 'back', label: 'Back', onSelect: onClose },
  ];
  const score = describeScore(room);
  const isEnding = asking === 'end' && game !== null;
  return (
    <>
      <Pane isFrozen={isEnding}>
        <Menu
          {...{ items, problem }}
          title="This table"
          intro={score === null ? [] : [`${score}.`]}
          game={gameById(room.gameId)}
          aside={seatsAside(room, [...room.seats.keys()], items)}
          firstId={backFrom}
          onMove={clear}
          keys={{ back: onClose, room: onClose }}
        >
          {invitation}
        </Menu>
      </Pane>
      {isEnding && (
        <ConfirmFinish finish="end" gameSnapshot={game} isHost={room.isHost} run={runAndClose} onNo={back} />
      )}
    </>
  );
}
