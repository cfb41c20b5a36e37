import type { ReactElement } from 'react';
import { at } from '../../core/lists.ts';
import { gameById } from '../../games/catalog.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import { Menu, menuHeading, menuWidth } from '../components/menu.tsx';
import { useViewport } from '../hooks/use-viewport.ts';
import { logTail } from './log-lines.ts';

interface Props {
  readonly snapshot: MatchSnapshot;
  /** Whether the last player has hidden what only they may know. It must outlive this screen, or that would show again. */
  readonly isRead: boolean;
  onRead(): void;
  onReady(): void;
  onMenu(): void;
}

/** Covers the hands while the keyboard passes between people. First, whoever had it reads what only they may know. */
export function HandOver({ snapshot, isRead, onRead, onReady, onMenu }: Props): ReactElement {
  const { columns } = useViewport();
  const { handOverEvents, players, view, log } = snapshot;
  const game = gameById(snapshot.gameId);

  const reader = handOverEvents[0]?.only;
  if (reader !== undefined && !isRead) {
    return (
      <Menu
        game={game}
        heading={menuHeading(
          `For ${at(players, reader).name} only`,
          columns,
          ...handOverEvents.map(({ text }) => text),
        )}
        items={[{ id: 'hide', label: 'Hide this', onSelect: onRead }]}
      />
    );
  }
  const { name } = at(players, view.seat ?? 0);
  const lately = log.slice(-8).map((events) => events.filter(({ only }) => only === undefined));
  return (
    <Menu
      game={game}
      keys={{ back: onMenu }}
      heading={[
        ...menuHeading(`Pass the keyboard to ${name}`, columns),
        ...logTail({ log: lately, players }, menuWidth(columns), 8, 0),
        [],
      ]}
      items={[{ id: 'show', label: `Show ${name}'s hand`, about: 'Everyone else, look away.', onSelect: onReady }]}
    />
  );
}
