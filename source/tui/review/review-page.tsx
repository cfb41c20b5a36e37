import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import type { Moment } from '../../bots/review.ts';
import type { PlayerConfig } from '../../core/game/config.ts';
import { at, clamp, maxBy } from '../../core/lists.ts';
import { asSentence, formatCount, formatPercent } from '../../core/text.ts';
import { widthOf } from '../../core/width.ts';
import type { OnAnswer } from '../../lobby/protocol/client.ts';
import type { History } from '../../match/history.ts';
import type { GameReview } from '../../match/review.ts';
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
import { useViewport } from '../hooks/use-viewport.ts';
import { seatColor } from '../theme.ts';
import { ChanceChart } from './chance-chart.tsx';
import { LuckList, luckRows } from './luck-list.tsx';
import { MomentList, sentenceWidth } from './moment-list.tsx';

/** The minimum height of the post-game review's win probability chart, including the caption and the axis. */
const MIN_CHART_ROWS = 5;

const FIGURES_NOTE =
  'Figures are points of chance to win. Luck is what the dice and cards gave, and ? marks a mistake.';

interface Props {
  readonly history: History;
  readonly review: GameReview;
  /** Opens a move-by-move replay of the game, starting just before `moment`, or from the start if none is given. */
  onWatch(moment?: Moment): void;
  onSecondTry(moveNumber: number, onAnswer: OnAnswer): void;
  onClose(): void;
}

/** Renders the post-game review: a win probability chart, the game's decisive moments and each player's luck. */
export function ReviewPage({ history, review, onWatch, onSecondTry, onClose }: Props): ReactElement {
  const { game, config } = history;
  const { players } = config;
  const { moments, status } = review;
  const theme = useTheme();
  const { columns, rows } = useViewport();
  const letters = useMemo(() => seatLetters(players), [players]);
  const [index, setIndex] = useState(() => initialMomentIndex(moments));
  const { problem, onAnswer } = useRefusal(index);
  const moment = moments[index];
  const width = pageWidth(columns);
  const isWide = width >= 72;
  const choices: Choice[] = [
    ...(moment ? [{ label: isWide ? 'Watch this moment' : 'Watch', run: () => onWatch(moment) }] : []),
    ...(moment && players.some(({ bot }) => bot === null)
      ? [
          {
            id: 'second-try',
            label: isWide ? 'Try it again from here' : 'Try again',
            run: () => onSecondTry(moment.from, onAnswer),
          },
        ]
      : []),
    { id: 'replay', label: isWide ? 'Replay it all' : 'Replay', run: () => onWatch() },
    { label: 'Back', run: onClose },
  ];
  // Up and down belong to the list of moments, so left and right go on from one row of buttons to the next.
  const cursor = useChoiceCursor(placeButtons([choices], Number.POSITIVE_INFINITY, 1), choices[0], null);
  const step = (by: number) => (): void => setIndex(clamp(index + by, 0, moments.length - 1));

  const legend = players.map(({ name }, seat) => `${letters[seat]} ${name}`).join(' · ');
  const gap = Number(rows >= 24);
  const noteRows = isWide || rows < 30 ? 2 : 4;
  const buttonRows = widthOfButtons(choices) > width ? 2 : 1;
  const space =
    pageHeight(rows) - noteRows - luckRows(players.length, width) - buttonRows - gap - Number(rows >= 30) * 4;
  const listRows = clamp(space - MIN_CHART_ROWS, Math.min(2, space), moments.length);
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
        note={formatCount(review.chances.length - 1, 'round')}
        color={seatColor(theme, status.winners[0] ?? 0)}
      >
        <Box flexDirection="column" flexShrink={0} gap={Number(rows >= 30)}>
          {chartRows >= MIN_CHART_ROWS && (
            <Box flexDirection="column" flexShrink={0}>
              <Row>
                <Cell {...theme.muted} width="fill">
                  Chance to win, by round
                </Cell>
                {widthOf(legend) <= width - 25 && <Cell {...theme.muted}>{legend}</Cell>}
              </Row>
              <ChanceChart {...{ review, letters, width }} selected={index} height={chartRows - 1} />
            </Box>
          )}
          <MomentList {...{ moments, players, width }} selected={index} height={listRows} onSelect={setIndex} />
          <Box height={noteRows} flexShrink={0} paddingLeft={2}>
            <Paragraph
              {...(problem || moment?.better ? theme.warning : theme.muted)}
              width={width - 2}
              maxRows={noteRows}
            >
              {problem === undefined
                ? noteOn(moment, cursor.selected, players, sentenceWidth(moments, players, width))
                : asSentence(problem)}
            </Paragraph>
          </Box>
          <Box flexDirection="column" flexShrink={0} gap={gap}>
            <LuckList
              {...{ letters, width }}
              standings={game.rules.standings(review.view)}
              luck={review.luck}
              names={players.map(({ name }) => name)}
            />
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
  players: readonly PlayerConfig[],
  space: number,
): string {
  if (moment === undefined) return 'Nothing happened that changed the chances.';
  if (choice?.id === 'replay') return FIGURES_NOTE;
  if (choice?.id === 'second-try') return 'A new game from just before this, with new dice. The records will mark it.';
  const { text, better, seat, chance, change } = moment;
  const { name } = at(players, seat);
  // Round the change in win probability first, so that the before and after figures differ by exactly the change shown.
  const [without, after] = [chance - Math.round(100 * change) / 100, chance].map((share) =>
    formatPercent(clamp(share, 0, 1)),
  );
  const effect =
    better === null
      ? `${name} went from ${without} to ${after}.`
      : `Better: ${better}. ${name} was left with ${after}, not ${without}.`;
  if (widthOf(text) <= space) return effect;
  return better === null ? `${text} ${effect}` : `${text} Better: ${better}.`;
}

/**
 * Returns the index of the moment that the post-game review selects when it opens. That is the worst mistake or, if
 * nobody made one, the moment that most changed a player's chance of winning.
 */
function initialMomentIndex(moments: readonly Moment[]): number {
  const first = maxBy(moments, ({ better, change }) => Number(better !== null) + Math.abs(change));
  return first === undefined ? 0 : moments.indexOf(first);
}
