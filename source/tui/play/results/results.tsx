import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { isPuzzle } from '../../../bots/catalog.ts';
import { at } from '../../../core/lists.ts';
import { gameById } from '../../../games/catalog.ts';
import type { OnAnswer } from '../../../lobby/protocol/client.ts';
import type { GameResult } from '../../../lobby/protocol/snapshot.ts';
import { describeHelpUsed } from '../../../match/help-used.ts';
import { describePar } from '../../../match/par.ts';
import { hasReview } from '../../../match/review.ts';
import { describeOutcome, type MatchSnapshot } from '../../../match/snapshot.ts';
import { Menu } from '../../components/controls/menu.tsx';
import type { MenuItem } from '../../components/controls/menu-item.ts';
import { pageHeight, pageWidth } from '../../components/layout/page.tsx';
import { Pane } from '../../components/layout/pane.tsx';
import { Banner } from '../../components/text/banner.tsx';
import { Paragraph } from '../../components/text/paragraph.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { ReviewScreen } from '../../review/review-screen.tsx';
import { seatColor } from '../../theme.ts';
import { ReplayScreen } from '../replay-screen.tsx';
import { ResultSummary } from './result-summary.tsx';

/** The parts of the results screen that the room supplies, rather than the game. */
export interface RoomResultsProps {
  /** The menu items for playing again. `exitItem` is the item for leaving the room. */
  readonly playAgainItems: readonly MenuItem[];
  readonly exitItem: MenuItem;
  /** The reason why the player's last request to play again was refused, if it was. */
  readonly problem?: string;
  /** The running score of the games played in the room, or null to show none. */
  readonly score: string | null;
}

interface Props extends RoomResultsProps {
  readonly result: GameResult;
  readonly snapshot: MatchSnapshot;
  readonly isAnimated: boolean;
  /** Starts a new game from the position after the given move of the finished game. */
  onSecondTry(moveNumber: number, onAnswer: OnAnswer): void;
  onBack(): void;
}

/** Renders the results screen: the winner, a summary of the game, and a menu to play again, review, replay or leave. */
export function Results({
  snapshot,
  result,
  isAnimated,
  playAgainItems,
  exitItem,
  problem,
  score: runningScore,
  onSecondTry,
  onBack,
}: Props): ReactElement {
  const { columns, rows } = useViewport();
  const theme = useTheme();
  const { view, helpUsed, seed } = snapshot;
  const { history, par, share } = result;
  const game = gameById(snapshot.gameId);
  const [replay, setReplay] = useState<'this game' | 'best line' | 'review' | null>(null);
  const moves = replay === 'best line' ? par?.bestLine : history.moves;
  const replayed = useMemo(() => moves && { ...history, game, moves }, [history, game, moves]);
  const close = (): void => setReplay(null);

  const items: MenuItem[] = [...playAgainItems];
  if (hasReview(game))
    items.splice(1, 0, { id: 'review', label: 'Review: where the game turned', onSelect: () => setReplay('review') });
  if (isPuzzle(game)) {
    const label = par !== null && par.atLeast < par.atMost ? 'Watch the best line found' : 'Watch the best line';
    items.push({ id: 'best', label, onSelect: () => setReplay('best line') });
  }
  items.push({ id: 'replay', label: 'Replay this game', onSelect: () => setReplay('this game') }, exitItem);

  const width = pageWidth(columns);
  const score = at(game.rules.standings(view), 0);
  const outcome = describeOutcome(snapshot);
  const isSolved = snapshot.winners.length > 0;
  const help = describeHelpUsed(helpUsed);
  const ending = snapshot.log.at(-1)?.find(game.text.explainsCallOff);
  const notes = [
    ...(snapshot.calledOff && ending ? [ending.text] : []),
    ...(help === '' ? [] : [`Played with ${help}.`]),
    ...(share !== null && helpUsed.retried ? ['Only your first attempt counts.'] : []),
    ...(seed === null ? [] : [`Seed ${seed}`]),
  ];
  const gap = Number(rows >= 16);
  const color = seatColor(theme, snapshot.winners[0] ?? 0);
  const bannerRows = !isSolved || rows < 34 ? 0 : rows < 44 ? 6 : 12;
  const height =
    pageHeight(rows) -
    bannerRows -
    (runningScore === null ? 0 : 1 + gap) -
    Math.sign(bannerRows) -
    Math.min(items.length, rows >= 22 ? 5 : 3 + gap) -
    1 -
    3 * gap;
  return (
    <>
      <Pane isHidden={replay !== null}>
        <Menu
          game={game}
          title={`Game over. ${outcome}`}
          color={color}
          note={width >= 76 && !snapshot.calledOff ? snapshot.goal : ''}
          items={items.map((item) => ({ about: notes.join(' '), ...item }))}
          problem={problem}
          keys={{ back: onBack }}
        >
          <Box flexDirection="column" flexShrink={0} marginBottom={gap} gap={gap}>
            {bannerRows > 0 && (
              <Banner color={color} title={outcome} text={score.text} width={width} height={bannerRows} tick={0} />
            )}
            {!isPuzzle(game) && <ResultSummary snapshot={snapshot} width={width} height={height} />}
            {runningScore !== null && (
              <Paragraph {...theme.accent} width={width} maxRows={1}>
                {`${runningScore}.`}
              </Paragraph>
            )}
            {isPuzzle(game) && (
              <Paragraph {...(par === null ? theme.muted : theme.accent)} width={width}>
                {`${isSolved ? `You took ${score.text}. ` : ''}${par === null ? 'Working out par…' : describePar(par, isSolved ? score.points : null)}`}
              </Paragraph>
            )}
            {share !== null && (
              <Box flexDirection="column" flexShrink={0}>
                {share.split('\n').map((line) => (
                  <Paragraph key={line} {...theme.text} width={width}>
                    {line}
                  </Paragraph>
                ))}
              </Box>
            )}
          </Box>
        </Menu>
      </Pane>
      {replay === 'review' && replayed !== undefined && (
        <ReviewScreen history={replayed} {...{ isAnimated, onSecondTry }} onClose={close} />
      )}
      {replay !== null && replay !== 'review' && replayed !== undefined && (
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
          title="Working out the best line…"
          intro={['It starts playing as soon as it is found.']}
          items={[{ id: 'back', label: 'Back', onSelect: close }]}
          keys={{ back: close }}
        />
      )}
    </>
  );
}
