import { type ReactElement, useState } from 'react';
import { formatCount } from '../../core/text.ts';
import { utcDate } from '../../match/seeds.ts';
import { finishedGames, recordsOf, streakOn } from '../../storage/records.ts';
import type { Saves } from '../../storage/saves.ts';
import { Menu, menuHeading } from '../components/menu.tsx';
import { useViewport } from '../hooks/use-viewport.ts';
import { bold, dim, fit, type Line, line, type Part } from '../text/line.ts';

interface Props {
  readonly saves: Saves;
  onReplays(): void;
  onBack(): void;
}

/** Games, wins and best results by rule set, and the daily streak. */
export function RecordsScreen({ saves, onReplays, onBack }: Props): ReactElement {
  const { columns } = useViewport();
  const [finished] = useState(() => finishedGames(saves));
  const row = (title: Part, ...figures: readonly string[]): Line =>
    line(fit(title, 18), ...figures.map((figure) => fit(figure, 8, 'right')));
  const heading = [
    ...menuHeading('Records', columns),
    dim(row('', 'Games', 'Wins', 'Helped')),
    ...recordsOf(finished).flatMap(({ game, games, wins, helped, best }) => [
      row(bold(game.title), String(games), String(wins), String(helped)),
      ...(best === null ? [] : [dim(`  Best: ${best}`)]),
    ]),
    line(fit(bold('Daily streak'), 18), fit(formatCount(streakOn(utcDate(Date.now()), finished), 'day'), 8, 'right')),
    [],
  ];
  const about = 'Wins are by people, not bots. A game is helped if undo or a hint was used.';
  return (
    <Menu
      heading={heading}
      keys={{ back: onBack }}
      items={[
        { id: 'replays', label: 'Replay a finished game', about, onSelect: onReplays },
        { id: 'back', label: 'Back', about, onSelect: onBack },
      ]}
    />
  );
}
