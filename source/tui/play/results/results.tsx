import { Box } from 'ink';
import { type ReactElement, useContext, useMemo, useState } from 'react';
import { exactPar } from '../../../bots/advisor.ts';
import { isSolitaire } from '../../../bots/catalog.ts';
import { at } from '../../../core/lists.ts';
import { formatCount, plural } from '../../../core/text.ts';
import { firstThatFits, widthOf } from '../../../core/width.ts';
import { gameById } from '../../../games/catalog.ts';
import type { GameResult, GameSnapshot, Quip } from '../../../lobby/protocol/snapshot.ts';
import { describeQuip } from '../../../lobby/protocol/wording/describe.ts';
import { describeEarnings } from '../../../lobby/protocol/wording/tour-words.ts';
import { describeHelpUsed } from '../../../match/help-used.ts';
import { describePar } from '../../../match/par.ts';
import { hasReview } from '../../../match/review.ts';
import { describeOutcome } from '../../../match/snapshot.ts';
import { TerminalContext } from '../../../terminal/context.ts';
import { screensOf } from '../../catalog.ts';
import { Menu } from '../../components/controls/menu.tsx';
import type { MenuItem } from '../../components/controls/menu-item.ts';
import { LeftoverSpace } from '../../components/layout/leftover-space.tsx';
import { pageHeight, pageWidth } from '../../components/layout/page.tsx';
import { Pane } from '../../components/layout/pane.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { ReviewScreen } from '../../review/review-screen.tsx';
import type { SecondTry } from '../../review/stage-menu.tsx';
import { seatColor } from '../../theme.ts';
import { useCopyItem } from '../../today/copy-item.ts';
import { ReplayScreen } from '../replay-screen.tsx';
import { FactList } from './fact-list.tsx';
import { ResultSummary } from './result-summary.tsx';
import { bannerRowsWithin, isDrawnLarge, UntitledPage, WinnerBanner } from './winner-banner.tsx';

const MIN_LIST_WIDTH = 24;
/** The rows of a narrow window that go to the selected item's description and to the facts, below the menu. */
const ROWS_BELOW_NARROW_MENU = 11;
/** The rows that a touch screen gives to the menu: four items above the facts, or three beside them. */
const TOUCH_MENU_ROWS = { narrow: 20, wide: 12 };
/** The fewest rows that hold a solitaire's score and a row of its cards. */
const SOLITAIRE_ROWS = 3;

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
  readonly snapshot: GameSnapshot;
  /** What the rivals have said, or nothing if the player does not want to hear it. */
  readonly quips: readonly Quip[];
  readonly isAnimated: boolean;
  /** Starts a new game from the position after the given move of the finished game, unless other people played. */
  readonly onSecondTry: SecondTry | undefined;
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
  quips,
  onSecondTry,
  onBack,
}: Props): ReactElement {
  const { columns, rows } = useViewport();
  const theme = useTheme();
  const { isBrowser, isTouch } = useContext(TerminalContext).capabilities;
  const { view, helpUsed, seed, daily, tour, news } = snapshot;
  const { history, par, share } = result;
  const game = gameById(snapshot.gameId);
  const { ResultPicture, resultFacts } = screensOf(game);
  const facts = useMemo(() => resultFacts(snapshot), [resultFacts, snapshot]);
  const copyItems = useCopyItem(share);
  const [replay, setReplay] = useState<'this game' | 'best line' | 'review' | null>(null);
  const moves = replay === 'best line' ? par?.bestLine : history.moves;
  const replayed = useMemo(() => moves && { ...history, game, moves }, [history, game, moves]);
  const close = (): void => setReplay(null);

  const items: MenuItem[] = [...playAgainItems];
  if (hasReview(game))
    items.splice(1, 0, { id: 'review', label: 'Review: where the game turned', onSelect: () => setReplay('review') });
  if (isSolitaire(game)) {
    const label = par !== null && par.atLeast < par.atMost ? 'Watch the best line found' : 'Watch the best line';
    items.push({ id: 'best', label, onSelect: () => setReplay('best line') });
  }
  const replayItem = { id: 'replay', label: 'Replay this game', onSelect: () => setReplay('this game') };
  // The seed is what deals this game again on a command line. A daily deal needs only its date for that.
  items.push(daily === null && seed !== null && !isBrowser ? { ...replayItem, about: `Seed ${seed}` } : replayItem);
  items.push(...copyItems);
  // After a table of the Tour has given a star, Enter goes on to the next.
  const stars = tour?.stars ?? 0;
  items.splice(stars > 0 ? 0 : items.length, 0, exitItem);

  const width = pageWidth(columns);
  const score = at(game.rules.standings(view), 0);
  const outcome = describeOutcome(snapshot);
  const isWon = snapshot.winners.length > 0 && !snapshot.calledOff;
  const help = describeHelpUsed(helpUsed);
  const ending = snapshot.log.at(-1)?.find(game.text.explainsCallOff);
  const notes = [
    ...(help === '' ? [] : [`Played with ${help}.`]),
    ...(share !== null && helpUsed.retried ? ['Only your first attempt counts.'] : []),
  ];
  // The meter compares the score with a known par, so only an unknown par needs a sentence.
  const knownPar = par && exactPar(par);
  const lead = [
    ...(tour === null ? [] : [describeEarnings(tour, helpUsed)]),
    ...news,
    ...(snapshot.calledOff && ending ? [ending.text] : []),
    ...[
      quips.findLast(({ isKnockout }) => isKnockout),
      quips.findLast(({ moveNumber }) => moveNumber === snapshot.moveNumber),
    ].flatMap((quip) => (quip ? describeQuip(quip, snapshot.players) : [])),
    ...(runningScore === null ? [] : [`${runningScore}.`]),
    ...(isSolitaire(game) && knownPar === null
      ? [par === null ? 'Working out par…' : describePar(par, isWon ? score.points : null)]
      : []),
    ...(share?.split('\n') ?? []),
  ];
  const isPerfect = isWon && par?.atLeast === score.points;
  const color = isPerfect || stars > 0 ? theme.cards.yellow : seatColor(theme, snapshot.winners[0] ?? 0);
  const title = `Game over. ${outcome}`;
  // The banner's caption gives the outcome, so its title repeats that only as a picture, in block letters.
  const cheer = isDrawnLarge(outcome, width, theme) ? outcome : `${plural(snapshot.winners.length, 'Winner')}!`;
  const listWidth = Math.max(MIN_LIST_WIDTH, ...items.map(({ label }) => widthOf(label) + 2));
  const gap = Number(rows >= 16);
  const isNarrow = columns < 60;
  const keyedRows = isNarrow
    ? items.length + ROWS_BELOW_NARROW_MENU
    : Math.min(items.length, rows >= 19 ? 6 : 4) + 2 + 2 * gap;
  const menuRows = isTouch ? TOUCH_MENU_ROWS[isNarrow ? 'narrow' : 'wide'] : keyedRows;
  // The banner may not crowd out the picture, which needs a row for each player and one for its caption.
  const summaryRows = isSolitaire(game) ? SOLITAIRE_ROWS : (snapshot.players.length + 1) * (isNarrow ? 2 : 1);
  const spareRows = rows - 1 - menuRows - summaryRows;
  // If no banner fits with blank rows around the summary, those rows go to the banner.
  const bannerRows = isWon ? bannerRowsWithin(spareRows - 2 * gap) || bannerRowsWithin(spareRows) : 0;
  const margin = bannerRows > 0 && bannerRows + 2 * gap > spareRows ? 0 : gap;
  const height = (bannerRows > 0 ? rows - 1 - bannerRows - margin : pageHeight(rows)) - menuRows - margin;
  const renderFacts = (): ReactElement => (
    <LeftoverSpace>{(space) => <FactList {...{ lead, facts }} {...space} />}</LeftoverSpace>
  );
  return (
    <>
      <Pane isHidden={replay !== null}>
        <Menu
          {...{ game, title, color, problem }}
          frame={bannerRows > 0 ? UntitledPage : undefined}
          note={width >= 76 && !snapshot.calledOff ? snapshot.goal : ''}
          items={items.map((item) => ({ about: notes.join(' '), ...item }))}
          aside={{ listWidth, isTall: true, render: renderFacts }}
          keys={{ back: onBack }}
          backLabel="table"
        >
          <Box flexDirection="column" flexShrink={0} marginBottom={margin} gap={margin}>
            {bannerRows > 0 && (
              <WinnerBanner
                {...{ color, width, isAnimated }}
                title={
                  stars > 0
                    ? `${formatCount(stars, 'star')}!`
                    : isPerfect
                      ? 'Perfect!'
                      : isSolitaire(game)
                        ? 'Solved!'
                        : cheer
                }
                text={firstThatFits([`${title} ${snapshot.goal}`, title], width - 2)}
                height={bannerRows}
              />
            )}
            <ResultSummary
              {...{ snapshot, width, height }}
              Picture={ResultPicture}
              par={isSolitaire(game) ? knownPar : undefined}
            />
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
