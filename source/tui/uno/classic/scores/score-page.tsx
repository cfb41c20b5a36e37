import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { at, range, sum } from '../../../../core/lists.ts';
import { formatCount, formatList, plural } from '../../../../core/text.ts';
import { teamOf } from '../../../../games/uno/classic/model/seats.ts';
import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import { describeOutcome } from '../../../../match/snapshot.ts';
import { Buttons } from '../../../components/controls/buttons.tsx';
import type { Choice } from '../../../components/controls/choices.ts';
import { Page, pageHeight, pageWidth } from '../../../components/layout/page.tsx';
import { Screen } from '../../../components/layout/screen.tsx';
import { useAnimation } from '../../../hooks/use-animation.ts';
import { useOverlay } from '../../../hooks/use-overlay.ts';
import { useTheme } from '../../../hooks/use-theme.ts';
import { useTargetRows } from '../../../hooks/use-touch.ts';
import { useViewport } from '../../../hooks/use-viewport.ts';
import type { PlayAreaProps } from '../../../play/play-area-props.ts';
import { ResultSummary } from '../../../play/results/result-summary.tsx';
import { bannerRowsWithin, UntitledPage, WinnerBanner } from '../../../play/results/winner-banner.tsx';
import { seatColor } from '../../../theme.ts';
import { CardValues } from './card-values.tsx';
import { lastHandOf, pointsIn } from './last-hand.ts';
import { UnoResultPicture } from './result-picture.tsx';
import { ScoreBars } from './score-bars.tsx';
import { ScoreSheet } from './score-sheet.tsx';

const FACE_DOWN_MS = 700;
const TURN_MS = 160;
/** The maximum number of steps in the card-revealing animation. With more cards, each step turns over several. */
const MAX_TURNS = 18;
/** The rows that each loser's cards must have on the sheet before the page shows anything else. */
const SHEET_LANE_ROWS = 3;
const BANNER_ROWS = 6;

interface Props extends PlayAreaProps<UnoView> {
  /** Whether a hand of Uno has just ended, so the leftover cards are turned over and counted one by one. */
  readonly isCounting: boolean;
  /** The button that leaves the score page, such as "Next hand". */
  readonly next: Choice;
}

/** Renders Uno's score page, with the cards that each player had left after the last hand and the race for points. */
export function ScorePage({ game, snapshot, isCounting, isAnimated, isReplay, next, ...props }: Props): ReactElement {
  const { log, view, goal } = snapshot;
  const { table } = view;
  const theme = useTheme();
  const { columns, rows } = useViewport();
  const lastHand = useMemo(() => lastHandOf({ log, view }), [log, view]);
  const hands = lastHand?.hands ?? [];
  const total = hands.flat().length;
  const [frames] = useState(() => {
    const turns = isCounting && isAnimated ? Math.min(total, MAX_TURNS) : 0;
    return range(turns).map((turn) => ({
      ms: turn === 0 ? FACE_DOWN_MS : TURN_MS,
      turned: Math.round((turn * total) / turns),
    }));
  });
  const { frame } = useAnimation(frames);

  const turned = frame?.turned ?? total;
  const isOver = table.phase.kind === 'over';
  // A game that was stopped, or won by resignation, has no last hand to score.
  const isEndedEarly = isOver && lastHand === null;
  const last = lastHand === null ? undefined : table.sheet.at(-1);
  const team = last ? teamOf(table, last.winner).map((seat) => at(table.names, seat)) : [];
  const winner = formatList(team);
  const uncounted = pointsIn(hands.flat().slice(turned), table);
  const how = lastHand?.card ? `with ${lastHand.card.name}` : 'as the last one in';
  const title =
    last && `${winner} ${plural(team.length, 'wins', 'win')}${isOver ? '' : ` hand ${table.sheet.length}`} ${how}!`;
  const leader = last?.winner ?? snapshot.winners[0];
  const color = leader === undefined ? undefined : seatColor(theme, leader);
  const width = pageWidth(columns);
  const seats = [...table.names.keys()];
  const hasButton = !isReplay && pageHeight(rows) > seats.length + 1;
  const targetRows = useTargetRows();
  const buttonRows = hasButton ? 1 + targetRows : 0;

  // The sheet comes first. The race for points gets what the sheet can spare, and the banner what is then left.
  const sheetRows = lastHand === null ? 0 : 1 + sum(hands, (cards) => (cards.length > 0 ? SHEET_LANE_ROWS : 1));
  const spare = pageHeight(rows) - buttonRows - sheetRows;
  const hasBars = table.rules.points !== null && spare >= seats.length + 2;
  const usualBarRows = spare >= 3 * seats.length + 9 ? 2 * seats.length + 1 : seats.length + 2;
  // A hand that was won by knockouts leaves no cards to show, so its race takes their room.
  const tallBarRows = lastHand?.card === null ? spare - BANNER_ROWS - seats.length : 0;
  const barRows = hasBars ? Math.max(usualBarRows, tallBarRows) : 0;
  const bannerRows = isCounting || isOver ? Math.min(BANNER_ROWS, bannerRowsWithin(last ? spare - barRows : 0)) : 0;
  const height = (bannerRows > 0 ? rows - 2 - bannerRows : pageHeight(rows)) - buttonRows;
  const note =
    last === undefined ? goal : frame === null && last.points > 0 ? `+${formatCount(last.points, 'point')}` : '';
  const Frame = bannerRows > 0 ? UntitledPage : Page;
  // Ignore Enter while the score page is counting cards, since it may be an auto-repeat from playing the last card.
  const confirm = (): void => (frame === null ? next.run() : undefined);
  return (
    <Screen
      game={game}
      tools={props.controls.tools}
      keys={
        isReplay
          ? props.controls.keys
          : { confirm, scores: isOver ? undefined : next.run, log: props.controls.keys.log, back: next.run }
      }
      labels={
        isReplay
          ? props.controls.labels
          : { confirm: next.label.toLowerCase(), scores: '', back: isOver ? 'results' : 'back' }
      }
    >
      {!isReplay && <Overlay />}
      <Frame
        title={isEndedEarly ? describeOutcome(snapshot) : (title ?? 'Score sheet')}
        note={width >= 56 ? note : ''}
        color={color}
      >
        {bannerRows > 0 && last && color && (
          <Box flexShrink={0} marginBottom={1}>
            <WinnerBanner
              {...{ color, width, isAnimated }}
              title={last.points === 0 ? winner : `${team.length > 1 ? 'Team' : winner} +${last.points - uncounted}`}
              text={title ?? ''}
              height={bannerRows}
            />
          </Box>
        )}
        {isEndedEarly || (lastHand?.card === null && table.rules.points === null) ? (
          <ResultSummary {...{ snapshot, width, height }} Picture={UnoResultPicture} />
        ) : (
          <Box height={height} flexDirection="column" flexShrink={0} justifyContent="space-between">
            {lastHand === null ? (
              <CardValues table={table} width={width} height={height - barRows} />
            ) : (
              <ScoreSheet table={table} reveal={{ ...lastHand, turned }} width={width} height={height - barRows} />
            )}
            {hasBars && <ScoreBars {...{ snapshot, seats, width }} uncounted={uncounted} height={barRows - 1} />}
          </Box>
        )}
        {hasButton && (
          <Box flexShrink={0} marginTop={Number(pageHeight(rows) > table.names.length + 2)}>
            <Buttons groups={[[next]]} selected={next} width={width} maxRows={1} onChoose={next.run} />
          </Box>
        )}
      </Frame>
    </Screen>
  );
}

/** While mounted, reports that a page is covering the game, which pauses the bots if no other person is playing. */
function Overlay(): null {
  useOverlay();
  return null;
}
