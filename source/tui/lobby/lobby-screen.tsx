import { type ReactElement, useContext, useState } from 'react';
import { at } from '../../core/lists.ts';
import { CATALOG, gameById } from '../../games/catalog.ts';
import { FAMILIES, type Family } from '../../games/ways.ts';
import type { OnAnswer } from '../../lobby/protocol/client.ts';
import type { Command } from '../../lobby/protocol/commands.ts';
import type { Snapshot } from '../../lobby/protocol/snapshot.ts';
import { describeRoom } from '../../lobby/protocol/wording/describe.ts';
import { familyEntry } from '../../lobby/protocol/wording/main-menu.ts';
import { describeGame, openAlone, wayMenuOf } from '../../lobby/protocol/wording/ways.ts';
import { TerminalContext } from '../../terminal/context.ts';
import type { ClientProps } from '../client-props.ts';
import { Menu } from '../components/controls/menu.tsx';
import type { MenuItem } from '../components/controls/menu-item.ts';
import { useRefusal } from '../hooks/use-refusal.ts';
import { useTextField } from '../hooks/use-text-field.ts';
import { RecordsScreen } from '../records/records-screen.tsx';
import { BoxLid } from '../screens/box-lid.tsx';
import { previewAside } from '../screens/game-preview.tsx';
import { NameScreen, nameQuestion } from '../screens/name-screen.tsx';
import { preferenceItems } from '../screens/preference-items.ts';
import { WaysScreen } from '../screens/ways-screen.tsx';

/** Renders a server's lobby, the first screen after connecting: rooms to join or watch, and games to start. */
export function LobbyScreen({ snapshot, send }: ClientProps): ReactElement {
  const { name, notice, listedRooms, heldSeats, archive } = snapshot;
  const { leave, capabilities } = useContext(TerminalContext);
  const [chosenId, choose] = useState<string>();
  const [family, setFamily] = useState<Family | null>(null);
  const [showsRecords, setShowsRecords] = useState(false);
  const [backFrom, setBackFrom] = useState<string>();
  const { problem, onAnswer, clear } = useRefusal();
  const dismiss = (): void => {
    clear();
    if (notice !== null) send({ type: 'set-notice' });
  };
  const submit = (command: Command, reply: OnAnswer): void => {
    dismiss();
    send(command, reply);
  };
  const run = (command: Command) => (): void => submit(command, onAnswer);

  const rename = (text: string, reply: OnAnswer): void => submit({ type: 'set-name', name: text }, reply);
  // A browser supplies no login name as ssh does, so a new player in a browser is asked for a name.
  const isNameless = capabilities.isBrowser === true && snapshot.settings.name === null;
  const field = useTextField(undefined, isNameless ? { ...nameQuestion('', rename), id: 'first name' } : null);
  if (field.question?.id === 'first name')
    return <NameScreen title="Welcome" field={field} about={`${notice ?? ''} Next comes the lobby`.trim()} />;

  const chosen = listedRooms.find(({ id }) => id === chosenId);
  if (chosen !== undefined) {
    const game = gameById(chosen.gameId);
    const back = (): void => choose(undefined);
    const join = (watch: boolean): (() => void) => run({ type: 'join', roomId: chosen.id, watch });
    return (
      <Menu
        key={chosen.id}
        game={game}
        title={describeGame(chosen)}
        intro={[describeRoom(chosen)]}
        aside={previewAside(30)}
        problem={problem}
        keys={{ back }}
        items={[
          chosen.isJoinable
            ? { id: 'join', label: 'Sit down', onSelect: join(false) }
            : {
                id: 'join',
                label: 'Watch, and play next',
                about: 'You get a seat in the next game, and can ask for one sooner.',
                onSelect: join(false),
              },
          { id: 'watch', label: chosen.isJoinable ? 'Watch' : 'Only watch', onSelect: join(true) },
          { id: 'back', label: 'Back', onSelect: back },
        ]}
      />
    );
  }

  if (showsRecords && archive?.page === 'records')
    return <RecordsScreen records={archive} send={send} onBack={() => setShowsRecords(false)} />;

  if (family !== null)
    return (
      <WaysScreen
        {...wayMenuOf(family, snapshot.settings)}
        title={family.title}
        problem={problem}
        onChoose={(way) => submit(openAlone(way, way.game.seats.max === 1), onAnswer)}
        onMove={clear}
        onBack={() => {
          setBackFrom(family.title);
          setFamily(null);
        }}
      />
    );

  const joinByCode = (code: string, reply: OnAnswer): void =>
    submit({ type: 'join-by-code', code, watch: false }, reply);
  const seatItem = ({ room, seat, isAway }: Snapshot['heldSeats'][number]): MenuItem => ({
    id: `seat ${room.id} ${seat}`,
    label: isAway ? 'Back to your seat' : 'Take over your seat',
    value: `${room.names[seat]}, ${gameById(room.gameId).title}`,
    about: isAway ? describeRoom(room) : 'Another connection of yours is in it, and will be sent to the lobby.',
    onSelect: run({ type: 'rejoin', roomId: room.id, seat }),
  });
  const items: MenuItem[] = [
    ...heldSeats.filter(({ isAway }) => isAway).map(seatItem),
    ...listedRooms.map((room) => ({
      id: `room ${room.id}`,
      label: `${room.isJoinable ? 'Join' : 'Watch'} ${describeGame(room)}`,
      value: describeRoom(room),
      game: gameById(room.gameId),
      onSelect: () => choose(room.id),
    })),
    {
      id: 'open',
      label: 'Open a table',
      about: 'You pick the game, and friends join by its invitation, or from this list.',
      onSelect: run({ type: 'open', gameId: at(CATALOG, 0).id, bots: [], isPrivate: false, start: false }),
    },
    {
      id: 'code',
      label: 'Join by code',
      value: '',
      about: "A table's code or link, or the rejoin code of your seat.",
      onSelect: () => field.ask({ id: 'code', initial: '', maxLength: 400, answer: joinByCode }),
    },
    // The server recognises a player by their ssh key, so friends who share a key are offered each other's seats. Put
    // seats that are in use far down the lobby's menu, so that nobody takes over a friend's seat by accident.
    ...heldSeats.filter(({ isAway }) => !isAway).map(seatItem),
    ...FAMILIES.map(familyEntry).map(({ id, label, value, game, about, family: one }) => ({
      ...{ id, label, value, game },
      about: `Against bots: ${about}`,
      onSelect: () => setFamily(one),
    })),
    {
      id: 'records',
      label: 'Records and leaders',
      about: 'Your ratings and head-to-head scores on this server.',
      onSelect: () =>
        submit({ type: 'read-archive', request: { page: 'records' } }, (answer) => {
          onAnswer(answer);
          setBackFrom('records');
          setShowsRecords(answer.ok);
        }),
    },
    {
      id: 'name',
      label: 'Your name',
      value: name,
      onSelect: () => field.ask(nameQuestion(name, rename)),
    },
    ...preferenceItems({ snapshot, send }),
    { id: 'quit', label: 'Quit', onSelect: leave },
  ];
  return (
    <Menu
      title={`Lobby. Welcome, ${name}.`}
      frame={BoxLid}
      game={at(CATALOG, 0)}
      aside={previewAside(listedRooms.length + heldSeats.length > 0 ? 66 : 43)}
      items={items}
      firstId={backFrom}
      field={field}
      problem={problem ?? notice ?? undefined}
      onMove={dismiss}
      keys={{ quit: leave }}
    />
  );
}
