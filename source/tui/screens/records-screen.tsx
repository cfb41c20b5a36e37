import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { formatCount } from '../../core/text.ts';
import { utcDate } from '../../match/seeds.ts';
import { finishedGames, recordsOf, streakOn } from '../../storage/records.ts';
import type { Saves } from '../../storage/saves.ts';
import { Cell } from '../components/cell.tsx';
import { Menu } from '../components/menu.tsx';
import { Row } from '../components/row.tsx';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { keyed } from '../keyed.ts';
import type { Style } from '../theme.ts';

interface Props {
  readonly saves: Saves;
  onReplays(): void;
  onBack(): void;
}

/** Games, wins and best results by rule set, and the daily streak. */
export function RecordsScreen({ saves, onReplays, onBack }: Props): ReactElement {
  const [finished] = useState(() => finishedGames(saves));
  const theme = useTheme();
  const isWide = useViewport().columns >= 80;
  const row = (style: Style, title: string, figures: readonly string[], best: string): ReactElement => (
    <Row>
      <Cell {...style} bold width={17}>
        {title}
      </Cell>
      {keyed(figures).map(([key, figure]) => (
        <Cell key={key} {...style} width={8} align="right">
          {figure}
        </Cell>
      ))}
      <Cell {...theme.muted} width="fill">
        {best && `   ${best}`}
      </Cell>
    </Row>
  );
  const about = 'Wins are by people, not bots. A game is helped if undo or a hint was used.';
  return (
    <Menu
      title="Records"
      keys={{ back: onBack }}
      items={[
        { id: 'replays', label: 'Replay a finished game', about, onSelect: onReplays },
        { id: 'back', label: 'Back', about, onSelect: onBack },
      ]}
    >
      <Box flexDirection="column" flexShrink={0} marginBottom={1}>
        {row(theme.muted, '', ['Games', 'Wins', 'Helped'], isWide ? 'Best' : '')}
        {recordsOf(finished).map(({ game, games, wins, helped, best }) => (
          <Box key={game.id} flexDirection="column">
            {row(theme.text, game.title, [games, wins, helped].map(String), isWide ? (best ?? '') : '')}
            {!isWide && best !== null && <Cell {...theme.muted}>{`  Best: ${best}`}</Cell>}
          </Box>
        ))}
        {row(theme.accent, 'Daily streak', [formatCount(streakOn(utcDate(Date.now()), finished), 'day')], '')}
      </Box>
    </Menu>
  );
}
