import { type ReactElement, useMemo, useState } from 'react';
import { isPuzzle } from '../../bots/catalog.ts';
import { rankOf } from '../../core/game.ts';
import { at } from '../../core/lists.ts';
import { formatList, plural } from '../../core/text.ts';
import { gameById } from '../../games/catalog.ts';
import type { GameResult } from '../../lobby/snapshot.ts';
import { describePar } from '../../match/par.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import { describeHelpUsed } from '../../storage/records.ts';
import { Menu, type MenuItem, menuHeading, menuWidth } from '../components/menu.tsx';
import { Pane } from '../components/pane.tsx';
import { useViewport } from '../hooks/use-viewport.ts';
import { beside, paragraph } from '../text/block.ts';
import { bold, columnsOf, dim, fit, type Line, line, styled } from '../text/line.ts';
import { ACCENT, ADVICE, seatColor } from '../theme.ts';
import { resultPicture } from './play-area.tsx';
import { ReplayScreen } from './replay-screen.tsx';

interface Props {
  readonly result: GameResult;
  readonly snapshot: MatchSnapshot;
  readonly isAnimated: boolean;
  /** The ways to play on, and the way out. */
  readonly playAgainItems: readonly MenuItem[];
  readonly exitItem: MenuItem;
  readonly problem: string | undefined;
  onBack(): void;
}

/** The end screen: who won, the standings, the game's own picture, and what to do next. */
export function Results({
  snapshot,
  result,
  isAnimated,
  playAgainItems,
  exitItem,
  problem,
  onBack,
}: Props): ReactElement {
  const { columns, rows } = useViewport();
  const { view, helpUsed, seed } = snapshot;
  const { history, par, share } = result;
  const game = gameById(snapshot.gameId);
  const [replay, setReplay] = useState<'this game' | 'best line' | null>(null);
  const moves = replay === 'best line' ? par?.bestLine : history.moves;
  const replayed = useMemo(() => moves && { ...history, game, moves }, [history, game, moves]);
  const close = (): void => setReplay(null);

  const items: MenuItem[] = [...playAgainItems];
  if (isPuzzle(game)) {
    const label = par !== null && par.atLeast < par.atMost ? 'Watch the best line found' : 'Watch the best line';
    items.push({ id: 'best', label, onSelect: () => setReplay('best line') });
  }
  items.push({ id: 'replay', label: 'Replay this game', onSelect: () => setReplay('this game') }, exitItem);

  const width = menuWidth(columns);
  const help = describeHelpUsed(helpUsed);
  const notes = [...(help === '' ? [] : [`Played with ${help}.`]), ...(seed === null ? [] : [`Seed ${seed}`])];
  const verdict =
    par === null ? dim('Working out par…') : styled(ADVICE, describePar(par, at(game.standings(view), 0).points));
  const summary = [...(isPuzzle(game) ? [[], verdict] : []), ...(share ? [[], ...paragraph(share, width)] : [])];
  const standings = standingsLines(snapshot);
  const height = Math.min(24, rows - 8 - items.length - summary.length);
  const picture = resultPicture(snapshot, width - Math.max(...standings.map(columnsOf)) - 2, height);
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
          keys={{ back: onBack }}
        />
      </Pane>
      {replay !== null && replayed !== undefined && (
        <ReplayScreen
          history={replayed}
          startsPlaying={replay === 'best line'}
          isAnimated={isAnimated}
          onClose={close}
        />
      )}
      {replayed === undefined && (
        <Menu
          game={game}
          heading={menuHeading('Working out the best line…', columns, 'It starts playing as soon as it is found.')}
          items={[{ id: 'back', label: 'Back', onSelect: close }]}
          keys={{ back: close }}
        />
      )}
    </>
  );
}

function headline({ winners, players, calledOff }: MatchSnapshot): string {
  const names = formatList(winners.map((seat) => at(players, seat).name));
  if (players.length === 1) return 'You win!';
  if (calledOff) return `The bots were stopped, with ${names} ahead.`;
  return `${names} ${plural(winners.length, 'wins', 'share the win')}!`;
}

function standingsLines({ gameId, view, players, winners }: MatchSnapshot): Line[] {
  const standings = gameById(gameId).standings(view);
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
