import { type ReactElement, useContext, useState } from 'react';
import { isPuzzle } from '../../bots/catalog.ts';
import { at } from '../../core/lists.ts';
import { initialOptions } from '../../core/options.ts';
import { asSentence } from '../../core/text.ts';
import { CATALOG } from '../../games/catalog.ts';
import type { GameRequest } from '../../lobby/client.ts';
import { againstBots, defaultPerson, defaultRequest } from '../../lobby/defaults.ts';
import type { Saves } from '../../storage/saves.ts';
import { TerminalContext } from '../../terminal/context.ts';
import type { ClientProps } from '../client-props.ts';
import { Menu, type MenuItem, menuWidth } from '../components/menu.tsx';
import { useViewport } from '../hooks/use-viewport.ts';
import { dim, styled, truncate } from '../text/line.ts';
import { WARNING } from '../theme.ts';
import { logo } from './logo.ts';
import { describeSave } from './saves-screen.tsx';

interface Props extends ClientProps {
  readonly saves: Saves;
  /** The item whose screen the player has just backed out of. */
  readonly backFrom: string | undefined;
  onOpen(page: 'saves' | 'records' | 'settings'): void;
}

/** The first screen. It opens on "Continue" if there is an unfinished game, and otherwise on a game against bots. */
export function MainMenu({ snapshot: { settings }, send, saves, backFrom, onOpen }: Props): ReactElement {
  const { columns } = useViewport();
  const { leave } = useContext(TerminalContext);
  const [{ id, saved, problems }] = useState(() => saves.latest('listed'));
  const [problem, setProblem] = useState<string>();
  const open =
    (request: GameRequest, start: boolean = true) =>
    (): void =>
      setProblem(send({ type: 'open-local', request, start }).reason);
  const first = at(CATALOG, 0);

  const items: MenuItem[] = [
    {
      id: 'bots',
      label: 'Play against bots',
      value: dim(first.title),
      about: `Starts at once, against two bots. ${first.goal(initialOptions(first))}`,
      game: first,
      onSelect: open({
        gameId: first.id,
        players: againstBots(first, defaultPerson(settings)),
        options: initialOptions(first),
      }),
    },
    ...CATALOG.map((game): MenuItem => {
      const { min, max } = game.seats;
      const value = dim(max === 1 ? '1 player' : `${min}-${max} players`);
      return {
        id: game.id,
        label: game.title,
        value,
        about: game.summary,
        game,
        onSelect: open(defaultRequest(game, settings), max === 1),
      };
    }),
    ...CATALOG.filter(isPuzzle).map((game) => ({
      id: `daily ${game.id}`,
      label: `Daily ${game.title}`,
      about: 'The same deal for everyone today. Keep your streak going.',
      game,
      onSelect: open({ ...defaultRequest(game, settings), daily: true }),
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
      about: 'Wins, best results and finished games.',
      onSelect: () => onOpen('records'),
    },
    { id: 'settings', label: 'Settings', about: "The bots' pace, and animation.", onSelect: () => onOpen('settings') },
    { id: 'quit', label: 'Quit', onSelect: leave },
  ];
  if (saved !== null) {
    const { game } = saved;
    items.unshift({
      id: 'continue',
      label: 'Continue',
      value: `${game.title}, ${saved.progress}`,
      about: describeSave(saved),
      game,
      onSelect: () => setProblem(send({ type: 'resume', saveId: id }).reason),
    });
  }
  const heading = logo('Monopoly and Uno in a terminal');
  if (problems[0] !== undefined)
    heading[heading.length - 1] = truncate(styled(WARNING, asSentence(problems[0])), menuWidth(columns));
  return (
    <Menu
      heading={heading}
      items={items}
      firstId={backFrom}
      problem={problem}
      onMove={() => setProblem(undefined)}
      keys={{ quit: leave }}
    />
  );
}
