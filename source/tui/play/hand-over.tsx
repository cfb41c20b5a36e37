import { Box } from 'ink';
import type { ReactElement } from 'react';
import { at } from '../../core/lists.ts';
import { gameById } from '../../games/catalog.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import { Menu } from '../components/menu.tsx';
import { pageWidth } from '../components/page.tsx';
import { useViewport } from '../hooks/use-viewport.ts';
import { LogStrip } from './log-strip.tsx';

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
  const { columns, rows } = useViewport();
  const { handOverEvents, players, view, log } = snapshot;
  const game = gameById(snapshot.gameId);

  const reader = handOverEvents[0]?.only;
  if (reader !== undefined && !isRead) {
    return (
      <Menu
        game={game}
        title={`For ${at(players, reader).name} only`}
        intro={handOverEvents.map(({ text }) => text)}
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
      title={`Pass the keyboard to ${name}`}
      items={[{ id: 'show', label: `Show ${name}'s hand`, about: 'Everyone else, look away.', onSelect: onReady }]}
    >
      <Box flexShrink={0} marginBottom={1}>
        <LogStrip
          snapshot={{ log: lately, players }}
          message={null}
          width={pageWidth(columns)}
          height={Math.min(8, rows - 8)}
        />
      </Box>
    </Menu>
  );
}
