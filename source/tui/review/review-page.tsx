import { Box, Text } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import type { Moment } from '../../bots/review.ts';
import { describeBetter } from '../../bots/review.ts';
import { at, clamp } from '../../core/lists.ts';
import { asSentence, formatCount, formatPercent } from '../../core/text.ts';
import { packPhrases, shorten, widthOf } from '../../core/width.ts';
import type { History } from '../../match/history.ts';
import type { GameReview } from '../../match/review.ts';
import { listMoments } from '../../match/review.ts';
import { constantFieldsOf, describeOutcome } from '../../match/snapshot.ts';
import { Buttons, placeButtons, widthOfButtons } from '../components/controls/buttons.tsx';
import type { Choice } from '../components/controls/choices.ts';
import { Cell } from '../components/layout/cell.tsx';
import { Page, pageHeight, pageWidth } from '../components/layout/page.tsx';
import { Row } from '../components/layout/row.tsx';
import { Screen } from '../components/layout/screen.tsx';
import { seatLetters } from '../components/players/seat-letters.ts';
import { Paragraph } from '../components/text/paragraph.tsx';
import { useChoiceCursor } from '../hooks/use-choice-cursor.ts';
import { useRefusal } from '../hooks/use-refusal.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { useIsTouch, useTargetRows } from '../hooks/use-touch.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { seatColor } from '../theme.ts';
import { ChanceChart } from './chance-chart.tsx';
import { LuckList, luckRows } from './luck-list.tsx';
import { MomentList, sentenceWidth } from './moment-list.tsx';
import { ABOUT_SECOND_TRY, type SecondTry, StageMenu } from './stage-menu.tsx';

/** The minimum height of the post-game review's win probability chart, including the caption and the axis. */
const MIN_CHART_ROWS = 5;

const FIGURES_NOTE = 'Figures are points of chance to win, and ? marks a mistake.';
const LUCK_NOTE = 'Luck is what the dice and cards gave.';

const MAX_NAME_WIDTH = 10;

interface Props {
  readonly history: History;
  readonly review: GameReview;
  /** Opens a move-by-move replay of the game, starting just before `moment`, or from the start if none is given. */
  onWatch(moment?: Moment): void;
  readonly onSecondTry: SecondTry | undefined;
  onClose(): void;
}

/** Renders a review: a chart of the chances, each person's decisions, the turning points, and luck or other facts. */
export function ReviewPage({ history, review, onWatch, onSecondTry, onClose }: Props): ReactElement {
  const { game, config } = history;
  const { players } = config;
  const { status, scale, luck, facts, stages, lastTry } = review;
  const theme = useTheme();
  const { columns, rows } = useViewport();
  const letters = useMemo(() => seatLetters(players), [players]);
  const names = useMemo(() => players.map(({ name }) => name), [players]);
  const moments = useMemo(
    () =>
      listMoments(
        review,
        names.map((name) => shorten(name, MAX_NAME_WIDTH)),
      ),
    [review, names],
  );
  const [index, setIndex] = useState(() =>
    Math.max(
      0,
      moments.findIndex(({ from }) => from <= lastTry),
    ),
  );
  const [isPickingStage, setPickingStage] = useState(false);
  const { problem, onAnswer } = useRefusal(index);
  const moment = moments[index];
  const width = pageWidth(columns);
  const isTouch = useIsTouch();
  const itemRows = useTargetRows();
  const isWide = width >= 72;
  const stageName = scale.prize === 'game' ? 'round' : 'hand';
  const choices: Choice[] = [
    ...(moment ? [{ label: isWide ? 'Watch it' : 'Watch', run: () => onWatch(moment) }] : []),
    ...(moment && onSecondTry && stages.length > 0
      ? [
          {
            id: 'second-try',
            label: isWide ? 'Try it again' : 'Try again',
            refusal: moment.from > lastTry ? 'no person was playing by then' : undefined,
            run: () => onSecondTry(moment.from, onAnswer),
          },
        ]
      : []),
    ...(onSecondTry && stages.length > 0
      ? [{ id: 'stage', label: `Try a ${stageName}…`, run: () => setPickingStage(true) }]
      : []),
    { id: 'replay', label: isWide ? 'Replay it all' : 'Replay', run: () => onWatch() },
    ...(isTouch ? [] : [{ label: 'Back', run: onClose }]),
  ];
  // Up and down belong to the list of moments, so left and right go on from one row of buttons to the next.
  const cursor = useChoiceCursor(placeButtons([choices], Number.POSITIVE_INFINITY, 1), choices[0], null);
  if (isPickingStage && onSecondTry)
    return (
      <StageMenu {...{ history, review, onSecondTry }} near={moment?.from ?? 0} onBack={() => setPickingStage(false)} />
    );
  const step = (by: number) => (): void => setIndex(clamp(index + by, 0, moments.length - 1));

  const legend = players.map(({ name }, seat) => `${letters[seat]} ${name}`).join(' · ');
  const gap = Number(rows >= 24 && !isTouch);
  const spacing = Number(rows >= (isTouch ? 44 : 30));
  const noteRows = isWide || rows < 30 ? 2 : 4;
  const buttonRows = widthOfButtons(choices) > width ? 2 : 1;
  const factLines = packPhrases(
    facts.map(({ label, text }) => `${label}: ${text}`),
    width,
  );
  const footRows = luck.length > 0 ? luckRows(players.length, width) : factLines.length;
  const space = pageHeight(rows) - noteRows - footRows - buttonRows * itemRows - gap - 4 * spacing;
  const leastRows = isTouch ? 2 * itemRows : 3;
  const listShare =
    space < MIN_CHART_ROWS + leastRows ? space : clamp(Math.ceil(space / 2), leastRows, space - MIN_CHART_ROWS);
  const listRows = itemRows * clamp(Math.floor(listShare / itemRows), 1, moments.length);
  const chartRows = space - listRows;
  return (
    <Screen
      game={game}
      labels={{ up: 'moment', left: 'action', confirm: 'open' }}
      keys={{
        up: step(-1),
        down: step(1),
        left: () => cursor.move('left'),
        right: () => cursor.move('right'),
        confirm: () => cursor.selected?.run(),
        back: onClose,
      }}
    >
      <Page
        title={`Review. ${describeOutcome({ ...status, ...constantFieldsOf(history) })}`}
        note={formatCount(review.chances.length - 1, scale.unit)}
        color={seatColor(theme, status.winners[0] ?? 0)}
      >
        <Box flexDirection="column" flexShrink={0} gap={spacing}>
          {chartRows >= MIN_CHART_ROWS && (
            <Box flexDirection="column" flexShrink={0}>
              <Row>
                <Cell {...theme.muted} width="fill">
                  {`Chance to win${scale.prize === 'game' ? '' : ' the hand'}, by ${scale.unit}`}
                </Cell>
                {widthOf(legend) <= width - 33 && <Cell {...theme.muted}>{legend}</Cell>}
              </Row>
              <ChanceChart {...{ review, letters, moments, width }} selected={index} height={chartRows - 1} />
            </Box>
          )}
          <MomentList {...{ moments, width }} selected={index} height={listRows} onSelect={setIndex} />
          <Box height={noteRows} flexShrink={0} paddingLeft={2}>
            <Paragraph
              {...(problem || (moment?.better && cursor.selected?.id === undefined) ? theme.warning : theme.muted)}
              width={width - 2}
              maxRows={noteRows}
            >
              {problem === undefined
                ? noteOn(moment, cursor.selected, names, sentenceWidth(moments, width), luck.length > 0)
                : asSentence(problem)}
            </Paragraph>
          </Box>
          <Box flexDirection="column" flexShrink={0} gap={gap}>
            {luck.length > 0 ? (
              <LuckList {...{ letters, luck, names, width }} standings={game.rules.standings(review.view)} />
            ) : (
              <Text {...theme.text}>{factLines.join('\n')}</Text>
            )}
            <Buttons
              groups={[choices]}
              selected={cursor.selected}
              width={width}
              maxRows={buttonRows}
              onChoose={({ run }) => run()}
            />
          </Box>
        </Box>
      </Page>
    </Screen>
  );
}

/**
 * Returns the help text below the post-game review's list of decisive moments. Some buttons have their own help text.
 * Otherwise the text is about the selected moment: how it changed a player's chance of winning and, for a mistake, what
 * the player should have done. If the list had to truncate the moment's description, the text repeats it in full.
 */
function noteOn(
  moment: Moment | undefined,
  choice: Choice | undefined,
  names: readonly string[],
  space: number,
  hasLuck: boolean,
): string {
  if (moment === undefined) return 'Nothing happened that changed the chances.';
  if (choice?.id === 'replay') return hasLuck ? `${FIGURES_NOTE} ${LUCK_NOTE}` : FIGURES_NOTE;
  if (choice?.refusal) return asSentence(choice.refusal);
  if (choice?.id === 'second-try' || choice?.id === 'stage') return ABOUT_SECOND_TRY;
  const { text, better, seat, chance, change } = moment;
  const name = at(names, seat);
  // Round the change in win probability first, so that the before and after figures differ by exactly the change shown.
  const [without, after] = [chance - Math.round(100 * change) / 100, chance].map((share) =>
    formatPercent(clamp(share, 0, 1)),
  );
  const effect =
    better === null
      ? `${name} went from ${without} to ${after}.`
      : `${describeBetter(moment)} ${name} was left with ${after}, not ${without}.`;
  if (widthOf(text) <= space) return effect;
  return better === null ? `${text} ${effect}` : `${text} ${describeBetter(moment)}`;
}
