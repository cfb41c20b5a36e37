import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { isPuzzle } from '../../bots/catalog.ts';
import { rankOf } from '../../core/game.ts';
import { at } from '../../core/lists.ts';
import { formatList, plural } from '../../core/text.ts';
import { describePar, type Review } from '../../match/aids.ts';
import type { History } from '../../match/history.ts';
import type { Snapshot } from '../../match/seat.ts';
import type { Sitting } from '../../match/sitting.ts';
import { describeHelpUsed } from '../../storage/records.ts';
import { Menu, type MenuItem, menuWidth } from '../components/menu.tsx';
import { Pane } from '../components/pane.tsx';
import { useViewport } from '../hooks/use-viewport.ts';
import { beside, paragraph } from '../text/block.ts';
import { bold, columnsOf, dim, fit, type Line, line, styled } from '../text/line.ts';
import { ACCENT, ADVICE, seatColor } from '../theme.ts';
import { resultPicture } from './play-area.tsx';
import { ReplayScreen } from './replay-screen.tsx';

interface Props {
  readonly sitting: Sitting;
  readonly snapshot: Snapshot;
  readonly isAnimated: boolean;
  /** The ways to play on, and last the way out. */
  readonly again: readonly MenuItem[];
  readonly exit: MenuItem;
  readonly problem: string | null;
  share?(review: Review): string | null;
  onTable(): void;
}

/** The end screen: who won, the standings, the game's own picture, and what to do next. */
export function Results({ sitting, snapshot, isAnimated, again, exit, problem, share, onTable }: Props): ReactElement {
  const { columns, rows } = useViewport();
  const [solved, setSolved] = useState<{ readonly review: Review; readonly shared: string | null } | null>(null);
  const [replay, setReplay] = useState<{ readonly history: History; readonly isPlaying: boolean } | null>(null);
  const onSolved = useEffectEvent((review: Review) => setSolved({ review, shared: share?.(review) ?? null }));
  useEffect(() => {
    let isWanted = true;
    sitting.review(() => isWanted).then((review) => review !== null && onSolved(review));
    return () => {
      isWanted = false;
    };
  }, [sitting]);

  const { game, view, marks, seed } = snapshot;
  const show = (history: History | null, isPlaying: boolean): void => setReplay(history && { history, isPlaying });
  const items: MenuItem[] = [...again];
  if (isPuzzle(game)) {
    const label =
      solved !== null && solved.review.atLeast < solved.review.atMost
        ? 'Watch the best line found'
        : 'Watch the best line';
    items.push({ id: 'best', label, onSelect: () => show(solved?.review.bestLine ?? null, true) });
  }
  items.push({ id: 'replay', label: 'Replay this game', onSelect: () => show(sitting.history(), false) }, exit);

  const width = menuWidth(columns);
  const help = describeHelpUsed(marks);
  const notes = [...(help === '' ? [] : [`Played with ${help}.`]), ...(seed === null ? [] : [`Seed ${seed}`])];
  const verdict =
    solved === null
      ? dim('Working out par…')
      : styled(ADVICE, describePar(solved.review, at(game.standings(view), 0).points));
  const summary = [
    ...(isPuzzle(game) ? [[], verdict] : []),
    ...(solved?.shared ? [[], ...paragraph(solved.shared, width)] : []),
  ];
  const standings = standingsLines(snapshot);
  const room = Math.min(24, rows - 8 - items.length - summary.length);
  const picture = resultPicture(snapshot, width - Math.max(...standings.map(columnsOf)) - 2, room);
  const heading = [
    styled(ACCENT, `Game over. ${headline(snapshot)}`),
    dim(snapshot.goal),
    [],
    ...beside([standings, picture], '  '),
    ...summary,
    [],
  ];
  return (
    <>
      <Pane isHidden={replay !== null}>
        <Menu
          game={game}
          heading={heading}
          items={items.map((item) => ({ about: notes.join(' '), ...item }))}
          problem={problem}
          keys={{ back: onTable }}
        />
      </Pane>
      {replay !== null && <ReplayScreen {...replay} isAnimated={isAnimated} onClose={() => setReplay(null)} />}
    </>
  );
}

function headline({ winners, players, calledOff }: Snapshot): string {
  const names = formatList(winners.map((seat) => at(players, seat).name));
  if (players.length === 1) return 'You win!';
  if (calledOff) return `The bots were stopped, with ${names} ahead.`;
  return `${names} ${plural(winners.length, 'wins', 'share the win')}!`;
}

function standingsLines({ game, view, players, winners }: Snapshot): Line[] {
  const standings = game.standings(view);
  const nameWidth = Math.max(...players.map(({ name }) => columnsOf(name)));
  const scoreWidth = Math.max(...standings.map(({ text }) => text.length));
  return standings.map((score) => {
    const { seat, text } = score;
    const isWinner = winners.includes(seat);
    const name = styled({ color: seatColor(seat) }, fit(at(players, seat).name, nameWidth));
    const row = line(
      fit(`${rankOf(score, standings)}. `, players.length > 9 ? 4 : 3, 'right'),
      name,
      '  ',
      fit(text, scoreWidth, 'right'),
    );
    return isWinner ? bold(row) : row;
  });
}
