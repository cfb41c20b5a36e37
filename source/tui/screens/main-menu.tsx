import { type ReactElement, useContext, useState } from 'react';
import { cleanText } from '../../core/text.ts';
import type { Family } from '../../games/ways.ts';
import type { MenuPage } from '../../lobby/protocol/archive.ts';
import type { OnAnswer } from '../../lobby/protocol/client.ts';
import type { Command } from '../../lobby/protocol/commands.ts';
import { defaultPerson, knownName, withName } from '../../lobby/protocol/defaults.ts';
import { FEATURED, type MenuEntry, menuEntries, NEW_TABLE, openWay, TAGLINE } from '../../lobby/protocol/main-menu.ts';
import { wayMenuOf } from '../../lobby/protocol/ways.ts';
import type { Settings } from '../../storage/settings.ts';
import { TerminalContext } from '../../terminal/context.ts';
import type { ClientProps } from '../client-props.ts';
import { Menu } from '../components/controls/menu.tsx';
import type { MenuItem } from '../components/controls/menu-item.ts';
import { Pane } from '../components/layout/pane.tsx';
import { useTextField } from '../hooks/use-text-field.ts';
import { KeptRoomsScreen } from '../hosting/kept-rooms-screen.tsx';
import { BoxLid } from './box-lid.tsx';
import { previewAside } from './game-preview.tsx';
import { NameScreen, nameQuestion } from './name-screen.tsx';
import { WaysScreen } from './ways-screen.tsx';

interface Props extends ClientProps {
  readonly menu: MenuPage;
  /** The id of the main menu item that the player has just come back from, so that the menu opens with it selected. */
  readonly backFrom: string | undefined;
  onOpen(page: 'saves' | 'records' | 'settings'): void;
}

/** Renders the main menu. The cursor starts on "Continue" if a game is unfinished, or else on "Play against bots". */
export function MainMenu({ snapshot, send, menu, backFrom, onOpen }: Props): ReactElement {
  const { settings } = snapshot;
  const { latest, keptRooms } = menu;
  const [isPickingRoom, setPickingRoom] = useState(false);
  const [family, setFamily] = useState<Family | null>(null);
  const { leave } = useContext(TerminalContext);
  const [problem, setProblem] = useState(menu.problem ?? undefined);
  const field = useTextField();
  const run = (command: Command): void => send(command, ({ reason }) => setProblem(reason));
  const sendWithName = (commandFor: (settings: Settings) => Command, hasOthers: boolean): void => {
    const begin = (known: Settings): void => run(commandFor(known));
    const answer = (text: string, reply: OnAnswer): void => {
      const name = cleanText(text) || defaultPerson(settings).name;
      send({ type: 'set-name', name }, (named) => {
        if (named.ok) begin(withName(settings, name));
        reply(named);
      });
    };
    if (hasOthers && knownName(settings) === null) field.ask(nameQuestion('', answer));
    else begin(settings);
  };
  const openRoom = (): void => {
    setPickingRoom(false);
    sendWithName(() => NEW_TABLE, true);
  };
  const select = (entry: MenuEntry): void => {
    if (entry.kind === 'continue') run({ type: 'resume', saveId: entry.saveId, withFriends: true });
    else if (entry.kind === 'game')
      sendWithName(
        (known) => ({ type: 'open-local', request: entry.requestFor(known), start: true }),
        entry.requestFor(settings).players.length > 1,
      );
    else if (entry.kind === 'ways') setFamily(entry.family);
    else if (entry.kind === 'quit') leave();
    else if (entry.kind !== 'friends') onOpen(entry.kind);
    else if (keptRooms.length > 0) setPickingRoom(true);
    else openRoom();
  };

  const items = menuEntries(latest).map((entry): MenuItem => {
    const { id, label, value, about, game } = entry;
    return { id, label, value, about, game, onSelect: () => select(entry) };
  });
  return (
    <>
      <Pane isHidden={field.question !== null || isPickingRoom || family !== null}>
        <Menu
          title={TAGLINE}
          frame={BoxLid}
          game={FEATURED}
          aside={previewAside(43)}
          items={items}
          firstId={backFrom}
          problem={problem}
          onMove={() => setProblem(undefined)}
          keys={{ quit: leave }}
        />
      </Pane>
      {family !== null && field.question === null && (
        <WaysScreen
          {...wayMenuOf(family, settings)}
          title={family.title}
          problem={problem}
          onChoose={(way) => sendWithName((known) => openWay(way, known), way.game.seats.max > 1)}
          onMove={() => setProblem(undefined)}
          onBack={() => setFamily(null)}
        />
      )}
      {isPickingRoom && (
        <KeptRoomsScreen {...{ keptRooms, send }} onNew={openRoom} onBack={() => setPickingRoom(false)} />
      )}
      {field.question !== null && (
        <NameScreen
          title={TAGLINE}
          field={field}
          about="Enter goes on, with or without one. Settings can change it later"
        />
      )}
    </>
  );
}
