import type { ReactElement } from 'react';
import { LEVELS } from '../../core/game.ts';
import { CATALOG } from '../../games/catalog.ts';
import { initialOptions } from '../../local/wishes.ts';
import type { Chair } from '../../ssh/chair.ts';
import type { Guest } from '../../ssh/guest.ts';
import type { Room } from '../../ssh/room.ts';
import { Menu, type MenuItem } from '../components/menu.tsx';
import { useResettingState } from '../hooks/use-resetting-state.ts';
import { useTextField } from '../hooks/use-text-field.ts';
import { optionItems } from '../screens/option-items.ts';
import { cycleItem, switchItem } from '../screens/preference-items.ts';
import { dim, line, styled } from '../text/line.ts';
import { ACCENT } from '../theme.ts';
import { codeLines, describeChair } from './table-lines.ts';

const TURN_SECONDS = [0, 15, 30, 60, 120];

interface Props {
  readonly room: Room;
  readonly guest: Guest;
  /** What everyone can do: chat, and leave. */
  readonly extras: readonly MenuItem[];
}

/** A table before its game. Everyone sees the settings, and the host changes them and starts. */
export function WaitingRoom({ room, guest, extras }: Props): ReactElement {
  const field = useTextField();
  const [problem, setProblem] = useResettingState<string | null>(guest.revision, null);
  const { game, options, isPrivate, turnSeconds } = room.settings;
  const isHost = room.host === guest;
  const hostName = room.host === null ? 'the host' : room.chairOf(room.host)?.name;

  const chairItem = (chair: Chair, seat: number): MenuItem => {
    const item = { id: `seat ${seat}`, label: `Seat ${seat + 1}`, value: describeChair(room, chair) };
    if (chair.bot === null) return { ...item, onSelect: () => undefined };
    const about = "←→ changes the bot's level; past hard, it gets up.";
    return {
      ...cycleItem({ ...item, about }, [...LEVELS, null], chair.bot, (level) => room.setBot(level, chair)),
      onRemove: () => room.setBot(null, chair),
    };
  };
  const people = room.chairs.filter(({ bot }) => bot === null).length;
  const games = CATALOG.filter(({ seats }) => seats.max >= people);
  const settings: MenuItem[] = [
    {
      id: 'start',
      label: isHost ? 'Start the game' : `Waiting for ${hostName} to start`,
      onSelect: () => setProblem(room.start()),
    },
    cycleItem({ id: 'game', label: 'Game', value: game.title, about: game.summary }, games, game, (next) =>
      room.configure({ game: next, options: initialOptions(next) }),
    ),
    ...room.chairs.map(chairItem),
    ...(isHost && room.joinRefusal === null
      ? [{ id: 'bot', label: 'Add a bot', onSelect: () => setProblem(room.setBot('normal')) }]
      : []),
    // A folder would be a path on the server.
    ...optionItems(
      game.options.filter(({ kind }) => kind !== 'folder'),
      options,
      field,
      (next) => room.configure({ options: next }),
    ),
    cycleItem(
      {
        id: 'timer',
        label: 'Turn timer',
        value: turnSeconds === 0 ? 'off' : `${turnSeconds} s`,
        about: 'The time for each move, after which a bot makes it.',
      },
      TURN_SECONDS,
      turnSeconds,
      (next) => room.configure({ turnSeconds: next }),
    ),
    switchItem(
      { id: 'private', label: 'Private', about: 'A private table is not listed. Only its code leads to it.' },
      isPrivate,
      (next) => room.configure({ isPrivate: next }),
    ),
  ];
  const readOnly = ({ id, label, value }: MenuItem): MenuItem => ({
    id,
    label,
    value,
    onSelect: () => setProblem(`only ${hostName} can do that`),
  });
  return (
    <Menu
      game={game}
      field={field}
      problem={problem}
      onMove={() => setProblem(null)}
      heading={[line(styled(ACCENT, game.title), dim(` · ${game.goal(options)}`)), ...codeLines(room, guest), []]}
      items={[...(isHost ? settings : settings.map(readOnly)), ...extras]}
      keys={{ back: extras.at(-1)?.onSelect }}
    />
  );
}
