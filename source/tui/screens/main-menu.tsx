import { type ReactElement, useContext, useState } from 'react';
import { isPuzzle } from '../../bots/catalog.ts';
import { initialOptions } from '../../core/options.ts';
import { cleanText } from '../../core/text.ts';
import { type AnyGame, CATALOG, gameById } from '../../games/catalog.ts';
import type { MenuPage } from '../../lobby/protocol/archive.ts';
import type { OnAnswer } from '../../lobby/protocol/client.ts';
import type { Command, GameRequest } from '../../lobby/protocol/commands.ts';
import { againstBots, defaultPerson, defaultRequest, knownName, withName } from '../../lobby/protocol/defaults.ts';
import type { Settings } from '../../storage/settings.ts';
import { TerminalContext } from '../../terminal/context.ts';
import { screensOf } from '../catalog.ts';
import type { ClientProps } from '../client-props.ts';
import { Menu } from '../components/controls/menu.tsx';
import type { MenuItem } from '../components/controls/menu-item.ts';
import { Pane } from '../components/layout/pane.tsx';
import { useTextField } from '../hooks/use-text-field.ts';
import { KeptRoomsScreen } from '../hosting/kept-rooms-screen.tsx';
import { BoxLid } from './box-lid.tsx';
import { previewAside } from './game-preview.tsx';
import { NameScreen, nameQuestion } from './name-screen.tsx';

const TAGLINE = 'Monopoly and Uno in a terminal';

/** The game that the main menu suggests to a newcomer, and that a new room for friends starts with. */
const FEATURED = gameById('monopoly-classic');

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
  const open = (requestFor: (settings: Settings) => GameRequest, start: boolean) => (): void =>
    sendWithName(
      (known) => ({ type: 'open-local', request: requestFor(known), start }),
      requestFor(settings).players.length > 1,
    );
  const openRoom = (): void => {
    setPickingRoom(false);
    sendWithName(() => ({ type: 'open', gameId: FEATURED.id, bots: [], isPrivate: true, start: false }), true);
  };

  const items: MenuItem[] = [
    {
      id: 'bots',
      label: 'Play against bots',
      value: 'Monopoly',
      about: 'A short classic game against two bots: 20 rounds, two deeds each to start, and most worth wins.',
      game: FEATURED,
      onSelect: open(firstGame, true),
    },
    {
      id: 'friends',
      label: 'Play with friends',
      value: 'ssh or a link',
      about: 'Host a table from here. Friends join from a terminal, a browser or a phone.',
      game: gameById('uno-classic'),
      onSelect: keptRooms.length > 0 ? () => setPickingRoom(true) : openRoom,
    },
    ...CATALOG.map(
      (game): MenuItem => ({
        id: game.id,
        label: game.title,
        value: screensOf(game).menuNote ?? describeSeats(game),
        about: game.summary,
        game,
        onSelect: open((known) => defaultRequest(game, known), game.seats.max === 1),
      }),
    ),
    ...CATALOG.filter(isPuzzle).map((game) => ({
      id: `daily ${game.id}`,
      label: `Daily ${game.title}`,
      about: 'The same deal for everyone today. Only your first attempt counts.',
      game,
      onSelect: open((known) => ({ ...defaultRequest(game, known), daily: true }), true),
    })),
    {
      id: 'saves',
      label: 'Saved games',
      about: 'Continue or delete any unfinished game.',
      onSelect: () => onOpen('saves'),
    },
    {
      id: 'records',
      label: 'Records and replays',
      about: 'Wins, streaks, draws over par and finished games.',
      onSelect: () => onOpen('records'),
    },
    {
      id: 'settings',
      label: 'Settings',
      about: "Your name, the bots' pace, animation, and what Monopoly does unasked.",
      onSelect: () => onOpen('settings'),
    },
    { id: 'quit', label: 'Quit', onSelect: leave },
  ];
  if (latest !== null) {
    const game = gameById(latest.gameId);
    items.unshift({
      id: 'continue',
      label: 'Continue',
      value: game.title,
      about: `${game.title}, ${latest.description}`,
      game,
      onSelect: () => run({ type: 'resume', saveId: latest.id, withFriends: true }),
    });
  }
  return (
    <>
      <Pane isHidden={field.question !== null || isPickingRoom}>
        <Menu
          title={TAGLINE}
          frame={BoxLid}
          game={FEATURED}
          aside={previewAside(39)}
          items={items}
          firstId={backFrom}
          problem={problem}
          onMove={() => setProblem(undefined)}
          keys={{ quit: leave }}
        />
      </Pane>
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

/** Returns the game that the main menu suggests to a newcomer: a short one, in which buying every deed is good play. */
function firstGame(settings: Settings): GameRequest {
  return {
    gameId: FEATURED.id,
    players: againstBots(FEATURED, defaultPerson(settings)),
    options: { ...initialOptions(FEATURED), rounds: '20', 'house-rules': 'dealt-deeds' },
    isShuffled: true,
    isPreset: true,
  };
}

function describeSeats({ seats: { min, max } }: AnyGame): string {
  return max === 1 ? '1 player' : `${min}-${max} players`;
}
