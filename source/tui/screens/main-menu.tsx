import { type ReactElement, useContext, useState } from 'react';
import { cleanText } from '../../core/text.ts';
import type { Family } from '../../games/ways.ts';
import type { MenuPage } from '../../lobby/protocol/archive.ts';
import type { OnAnswer } from '../../lobby/protocol/client.ts';
import type { Command } from '../../lobby/protocol/commands.ts';
import { defaultPerson, knownName, withName } from '../../lobby/protocol/defaults.ts';
import {
  FEATURED,
  type MenuEntry,
  menuEntries,
  NEW_TABLE,
  openFirstGame,
  openWay,
  suggestedId,
  TAGLINE,
} from '../../lobby/protocol/wording/main-menu.ts';
import { nextTable } from '../../lobby/protocol/wording/tour-words.ts';
import { wayMenuOf } from '../../lobby/protocol/wording/ways.ts';
import type { Settings } from '../../storage/settings.ts';
import { TerminalContext } from '../../terminal/context.ts';
import type { ClientProps } from '../client-props.ts';
import { Menu, type MenuAside } from '../components/controls/menu.tsx';
import type { MenuItem } from '../components/controls/menu-item.ts';
import { Pane } from '../components/layout/pane.tsx';
import { useTextField } from '../hooks/use-text-field.ts';
import { KeptRoomsScreen } from '../hosting/kept-rooms-screen.tsx';
import { StreakCard } from '../today/streak-card.tsx';
import { TableCard } from '../tour/table-card.tsx';
import { BoxLid } from './box-lid.tsx';
import { GamePreview } from './game-preview.tsx';
import { NameScreen, nameQuestion } from './name-screen.tsx';
import { WaysScreen } from './ways-screen.tsx';

interface Props extends ClientProps {
  readonly menu: MenuPage;
  /** The id of the main menu item that the player has just come back from, so that the menu opens with it selected. */
  readonly backFrom: string | undefined;
  onOpen(page: 'today' | 'tour' | 'saves' | 'records' | 'settings'): void;
}

/** Renders the main menu, which says what is new today and who is next on the Tour, and opens on what to play now. */
export function MainMenu({ snapshot, send, menu, backFrom, onOpen }: Props): ReactElement {
  const { settings } = snapshot;
  const { keptRooms, today, tour } = menu;
  const [isPickingRoom, setPickingRoom] = useState(false);
  const [family, setFamily] = useState<Family | null>(null);
  const { leave } = useContext(TerminalContext);
  const [problem, setProblem] = useState(menu.problem ?? undefined);
  const field = useTextField();
  const run = (command: Command): void => send(command, ({ reason }) => setProblem(reason));
  const withKnownName = (begin: (settings: Settings) => void, isNeeded = true): void => {
    const answer = (text: string, reply: OnAnswer): void => {
      const name = cleanText(text) || defaultPerson(settings).name;
      send({ type: 'set-name', name }, (named) => {
        if (named.ok) begin(withName(settings, name));
        reply(named);
      });
    };
    if (isNeeded && knownName(settings) === null) field.ask(nameQuestion('', answer));
    else begin(settings);
  };
  const openRoom = (): void => {
    setPickingRoom(false);
    withKnownName(() => run(NEW_TABLE));
  };
  const select = (entry: MenuEntry): void => {
    if (entry.kind === 'continue') run({ type: 'resume', saveId: entry.saveId, withFriends: true });
    else if (entry.kind === 'first-game') withKnownName((known) => run(openFirstGame(known)));
    // The Tour's stars go by name.
    else if (entry.kind === 'tour') withKnownName(() => onOpen('tour'));
    else if (entry.kind === 'ways') setFamily(entry.family);
    else if (entry.kind === 'quit') leave();
    else if (entry.kind !== 'friends') onOpen(entry.kind);
    else if (keptRooms.length > 0) setPickingRoom(true);
    else openRoom();
  };

  const items = menuEntries(menu).map((entry): MenuItem => {
    const { id, label, value, about, game } = entry;
    return { id, label, value, about, game, onSelect: () => select(entry) };
  });
  const renderAside: MenuAside['render'] = (game, id) => {
    if (id === 'today') return <StreakCard today={today} />;
    return id === 'tour' ? <TableCard table={nextTable(tour)} /> : <GamePreview game={game} />;
  };
  return (
    <>
      <Pane isHidden={field.question !== null || isPickingRoom || family !== null}>
        <Menu
          title={TAGLINE}
          frame={BoxLid}
          game={FEATURED}
          aside={{ listWidth: 43, render: renderAside }}
          items={items}
          firstId={backFrom ?? suggestedId(menu)}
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
          onChoose={(way) => withKnownName((known) => run(openWay(way, known)), way.game.seats.max > 1)}
          onMove={() => setProblem(undefined)}
          onBack={() => setFamily(null)}
        />
      )}
      {isPickingRoom && (
        <KeptRoomsScreen {...{ keptRooms, send }} onNew={openRoom} onBack={() => setPickingRoom(false)} />
      )}
      {field.question !== null && (
        <NameScreen title={TAGLINE} field={field} about="You can leave it empty. Settings can change it later" />
      )}
    </>
  );
}
