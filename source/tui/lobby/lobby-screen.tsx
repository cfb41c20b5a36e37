import { type ReactElement, useContext, useState } from 'react';
import { at } from '../../core/lists.ts';
import { type AnyGame, CATALOG } from '../../games/catalog.ts';
import { againstBots, initialOptions } from '../../local/wishes.ts';
import { checkName, MAX_NAME_LENGTH } from '../../match/players.ts';
import { isAway } from '../../ssh/chair.ts';
import type { Guest } from '../../ssh/guest.ts';
import type { HeldSeat, Lobby } from '../../ssh/lobby.ts';
import type { Room } from '../../ssh/room.ts';
import { TerminalContext } from '../../terminal/context.ts';
import { Menu, type MenuItem, menuHeading } from '../components/menu.tsx';
import { useTextField } from '../hooks/use-text-field.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { logo } from '../screens/logo.ts';
import { type PreferenceStore, preferenceItems } from '../screens/preference-items.ts';
import { dim } from '../text/line.ts';

interface Props {
  readonly lobby: Lobby;
  readonly guest: Guest;
  readonly store: PreferenceStore;
}

/** Where a connection lands: tables to join or watch, and games to start. */
export function LobbyScreen({ lobby, guest, store }: Props): ReactElement {
  const { columns } = useViewport();
  const { leave } = useContext(TerminalContext);
  const field = useTextField();
  const [chosen, setChosen] = useState<Room | null>(null);
  const report = (notice: string | null): void => guest.update({ notice });
  const listed = [...lobby.rooms].filter(({ settings, emptySince }) => !settings.isPrivate && emptySince === null);

  if (chosen !== null && listed.includes(chosen)) {
    const back = (): void => setChosen(null);
    const go = (isWatching: boolean) => (): void => lobby.join(guest, chosen, isWatching);
    return (
      <Menu
        key={chosen.id}
        game={chosen.settings.game}
        heading={menuHeading(chosen.settings.game.title, columns, describeRoom(chosen))}
        keys={{ back }}
        items={[
          ...(chosen.joinRefusal === null ? [{ id: 'join', label: 'Sit down', onSelect: go(false) }] : []),
          { id: 'watch', label: 'Watch', onSelect: go(true) },
          { id: 'back', label: 'Back', onSelect: back },
        ]}
      />
    );
  }

  const open = (game: AnyGame, isAlone: boolean) => (): void => {
    const room = lobby.open(guest, { game, options: initialOptions(game), isPrivate: isAlone, turnSeconds: 0 });
    report(room.ok ? null : room.reason);
    if (!room.ok || !isAlone) return;
    for (const { bot } of againstBots(game, { name: guest.name, bot: null }).slice(1)) room.value.setBot(bot);
    if (game.seats.max === 1) room.value.start();
  };
  const rename = (text: string): string | null => {
    const name = checkName(text, []);
    if (name.ok) guest.update({ name: name.value, notice: null });
    return name.ok ? null : name.reason;
  };
  const enter = (code: string): string | null => {
    report(null);
    return lobby.enter(guest, code, false);
  };
  const held = lobby.seatsOf(guest);
  const seatItem = ({ room, chair }: HeldSeat): MenuItem => ({
    id: `seat ${chair.claim?.rejoinCode}`,
    label: isAway(chair) ? 'Back to your seat' : 'Take over your seat',
    value: `${chair.name}, ${room.settings.game.title}`,
    about: isAway(chair)
      ? describeRoom(room)
      : 'Another connection with your key is in it, and will be sent to the lobby.',
    onSelect: () => room.seat(guest, chair),
  });
  const items: MenuItem[] = [
    ...held.filter(({ chair }) => isAway(chair)).map(seatItem),
    ...listed.map((room) => ({
      id: `table ${room.id}`,
      label: `${room.joinRefusal === null ? 'Join' : 'Watch'} ${room.settings.game.title}`,
      value: describeRoom(room),
      game: room.settings.game,
      onSelect: () => setChosen(room),
    })),
    {
      id: 'open',
      label: 'Open a table',
      about: 'You pick the game, and friends join from this list or by its code.',
      onSelect: open(at(CATALOG, 0), false),
    },
    {
      id: 'code',
      label: 'Join by code',
      value: '',
      about: "A table's code, or the rejoin code of your seat.",
      onSelect: () => field.ask({ id: 'code', initial: '', maxLength: 20, answer: enter }),
    },
    // Not among the first: friends who share a key would take each other's seats by accident.
    ...held.filter(({ chair }) => !isAway(chair)).map(seatItem),
    ...CATALOG.map((game) => ({
      id: game.id,
      label: game.title,
      value: dim(game.seats.max === 1 ? 'alone' : 'against bots'),
      about: game.summary,
      game,
      onSelect: open(game, true),
    })),
    {
      id: 'name',
      label: 'Your name',
      value: guest.name,
      onSelect: () => field.ask({ id: 'name', initial: guest.name, maxLength: MAX_NAME_LENGTH, answer: rename }),
    },
    ...preferenceItems(store),
    { id: 'quit', label: 'Quit', onSelect: leave },
  ];
  return (
    <Menu
      heading={logo(`Lobby. Welcome, ${guest.name}.`)}
      items={items}
      field={field}
      problem={guest.notice}
      onMove={() => report(null)}
      keys={{ quit: leave }}
    />
  );
}

function describeRoom({ chairs, settings, play }: Room): string {
  const state = play === null ? `${chairs.length} of ${settings.game.seats.max} seats` : 'playing';
  return `${state}: ${chairs.map(({ name }) => name).join(', ')}`;
}
