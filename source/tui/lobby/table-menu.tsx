import { type ReactElement, type ReactNode, useState } from 'react';
import { type Command, TURN_SECONDS } from '../../lobby/client.ts';
import { describeRequest, describeScore, describeStatus, describeTimer } from '../../lobby/describe.ts';
import type { RoomSnapshot } from '../../lobby/snapshot.ts';
import type { RoomProps } from '../client-props.ts';
import { Menu } from '../components/menu.tsx';
import type { MenuItem } from '../components/menu-list.tsx';
import { cycleItem } from '../screens/preference-items.ts';
import { type Person, PersonMenu } from './person-menu.tsx';

interface Props extends RoomProps {
  /** Stands above the items. */
  readonly invitation: ReactNode;
  /** The items below the people. */
  readonly moreItems: readonly MenuItem[];
  onClose(): void;
}

type Run = (command: Command) => void;

/** A shared table apart from its game: what is being asked, the host's powers, everyone who is there, and the score. */
export function TableMenu({ invitation, moreItems, onClose, ...props }: Props): ReactElement {
  const { room, send } = props;
  const [person, setPerson] = useState<Person | null>(null);
  const [backFrom, setBackFrom] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const run: Run = (command) => setProblem(send(command).reason);
  const runAndClose: Run = (command) => {
    const done = send(command);
    setProblem(done.reason);
    if (done.ok) onClose();
  };
  if (person !== null) return <PersonMenu {...props} person={person} onDone={onClose} onBack={() => setPerson(null)} />;

  const personItem = (id: string, chosen: Person): Pick<MenuItem, 'id' | 'onSelect'> => ({
    id,
    onSelect: () => {
      setBackFrom(id);
      setPerson(chosen);
    },
  });
  const items: MenuItem[] = [
    ...requestItems(room, runAndClose),
    ...(room.isHost ? hostItems(room, run, runAndClose) : []),
    ...room.seats.map(({ name }, seat) => ({
      ...personItem(`seat ${name}`, { name }),
      label: name,
      value: describeStatus(room, seat) + (room.game?.mutedSeats.includes(seat) ? ', muted' : ''),
      about: room.isHost ? 'Enter shows what you can do about this seat.' : undefined,
      seat,
    })),
    ...room.spectators.map(({ id, name }) => ({
      ...personItem(`spectator ${id}`, { name, memberId: id }),
      label: name,
      value: 'watching',
    })),
    ...moreItems,
    { id: 'back', label: 'Back', onSelect: onClose },
  ];
  const score = describeScore(room);
  return (
    <Menu
      {...{ items, problem }}
      title="This table"
      intro={score === null ? [] : [`${score}.`]}
      firstId={backFrom}
      onMove={() => setProblem(undefined)}
      keys={{ back: onClose, table: onClose }}
    >
      {invitation}
    </Menu>
  );
}

/** The item that sets the time for a turn. */
export function timerItem({ turnSeconds }: RoomSnapshot, run: Run): MenuItem {
  const about = 'The time for a whole turn. Then a bot finishes it, and after two such turns plays at once.';
  return cycleItem(
    { id: 'timer', label: 'Turn timer', value: describeTimer(turnSeconds), about },
    TURN_SECONDS,
    turnSeconds,
    (seconds) => run({ type: 'set-timer', seconds }),
  );
}

/** The answers that a member can give to others' requests, and for a spectator the seats that they can ask for. */
export function requestItems({ requests, spectators, seats, isJoinable }: RoomSnapshot, run: Run): MenuItem[] {
  const answers = requests
    .filter(({ canAnswer }) => canAnswer)
    .flatMap((request): MenuItem[] => {
      const { memberId, name, seatName } = request;
      const answer = (isYes: boolean, label: string): MenuItem => ({
        id: `${isYes} to ${memberId} for ${seatName}`,
        label,
        about: `${describeRequest(request)}. Anyone can type a name, so be sure that it is them.`,
        onSelect: () => run({ type: 'answer-request', memberId, isYes }),
      });
      const seat = seatName === name ? 'their seat back' : `the seat of ${seatName}`;
      return [
        answer(true, seatName === null ? `Let ${name} in` : `Give ${name} ${seat}`),
        answer(false, `Say no to ${name}`),
      ];
    });
  if (!spectators.some(({ isMe }) => isMe)) return answers;
  const asked = requests.find(({ isMine }) => isMine)?.seatName;
  const wanted = seats.filter(
    ({ name, isGivable, status }) => isGivable && name !== asked && !(isJoinable && status === 'bot'),
  );
  return [
    ...(isJoinable ? [{ id: 'sit', label: 'Sit down', onSelect: () => run({ type: 'sit-down' }) }] : []),
    ...wanted.map(({ name }) => ({
      id: `ask ${name}`,
      label: `Ask for the seat of ${name}`,
      about: 'The host is asked, and for the seat of someone who is away, so are the other players.',
      onSelect: () => run({ type: 'ask-for-seat', name }),
    })),
  ];
}

function hostItems(room: RoomSnapshot, run: Run, runAndClose: Run): MenuItem[] {
  const { game, seats } = room;
  if (game === null || game.toAct === null) return [timerItem(room, run)];
  const { toAct, isPaused } = game;
  const awaited = seats[toAct];
  const isStalled = !isPaused && awaited !== undefined && ['here', 'away'].includes(awaited.status);
  const stalled: MenuItem = {
    // Its own for each seat, so that the cursor is not left on it for the next player.
    id: `play turn ${toAct}`,
    label: `Let a bot play this turn for ${awaited?.name}`,
    about: 'It counts as a missed turn. After two in a row, a bot plays until they press a key.',
    onSelect: () => runAndClose({ type: 'play-turn', seat: toAct }),
  };
  return [
    {
      id: 'pause',
      label: isPaused ? 'Resume the game' : 'Pause the game',
      about: 'While it is paused, nobody can move and the timers stand still.',
      onSelect: () => runAndClose({ type: 'pause-game', isPaused: !isPaused }),
    },
    timerItem(room, run),
    ...(isStalled ? [stalled] : []),
  ];
}
