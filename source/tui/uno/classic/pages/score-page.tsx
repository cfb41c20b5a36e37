import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { at, range } from '../../../../core/lists.ts';
import { formatCount } from '../../../../core/text.ts';
import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import { describeOutcome } from '../../../../match/snapshot.ts';
import { Buttons } from '../../../components/controls/buttons.tsx';
import type { Choice } from '../../../components/controls/choices.ts';
import { Page, pageHeight, pageWidth } from '../../../components/layout/page.tsx';
import { Screen } from '../../../components/layout/screen.tsx';
import { useAnimation } from '../../../hooks/use-animation.ts';
import { useOverlay } from '../../../hooks/use-overlay.ts';
import { useTheme } from '../../../hooks/use-theme.ts';
import { useViewport } from '../../../hooks/use-viewport.ts';
import type { PlayAreaProps } from '../../../play/play-area-props.ts';
import { Standings } from '../../../play/results/standings.tsx';
import { seatColor } from '../../../theme.ts';
import { ScoreSheet } from './score-sheet.tsx';

const FACE_DOWN_MS = 700;
const TURN_MS = 160;
/** The maximum number of steps in the card-revealing animation. With more cards, each step turns over several. */
const MAX_TURNS = 18;

interface Props extends PlayAreaProps<UnoView> {
  /** Whether a hand of Uno has just ended, so the leftover cards are turned over and counted one by one. */
  readonly isCounting: boolean;
  /** The button that leaves the score page, such as "Next hand". */
  readonly next: Choice;
}

/** Renders Uno's score page, with the cards that each player had left at the end of the last hand. */
export function ScorePage({ game, snapshot, isCounting, isAnimated, isReplay, next, ...props }: Props): ReactElement {
  const { log, view, goal } = snapshot;
  const { table } = view;
  const theme = useTheme();
  const { columns, rows } = useViewport();
  // An Uno game normally ends when a player goes out and the leftover cards are scored. If the game was stopped early
  // or won by resignation, there are no cards to score, and `phase.winners` says who won.
  const earlyWinners = table.phase.kind === 'over' ? table.phase.winners : undefined;
  const ending = earlyWinners ? undefined : log.findLast((events) => events.some(({ type }) => type === 'scored'));
  const hands = useMemo(() => {
    const revealed = ending?.filter((event) => event.type === 'revealed') ?? [];
    return table.names.map((_name, seat) => revealed.find((event) => event.seat === seat)?.cards ?? []);
  }, [ending, table.names]);
  const total = hands.flat().length;
  const [frames] = useState(() => {
    const turns = isCounting && isAnimated ? Math.min(total, MAX_TURNS) : 0;
    return range(turns).map((turn) => ({
      ms: turn === 0 ? FACE_DOWN_MS : TURN_MS,
      turned: Math.round((turn * total) / turns),
    }));
  });
  const { frame } = useAnimation(frames);

  const last = earlyWinners ? undefined : table.sheet.at(-1);
  const card = ending?.find((event) => event.type === 'played')?.card;
  const isOver = table.phase.kind === 'over';
  const title =
    last &&
    `${at(table.names, last.winner)} ${isOver ? 'wins' : `wins hand ${table.sheet.length}`}${card ? ` with ${card.name}` : ''}!`;
  const width = pageWidth(columns);
  const hasButton = !isReplay && pageHeight(rows) > table.names.length + 1;
  const height = pageHeight(rows) - (hasButton ? 2 : 0);
  // Ignore Enter while the score page is counting cards, since it may be an auto-repeat from playing the last card.
  const confirm = (): void => (frame === null ? next.run() : undefined);
  return (
    <Screen
      game={game}
      keys={
        isReplay
          ? props.controls.keys
          : { confirm, scores: isOver ? undefined : next.run, log: props.controls.keys.log, back: next.run }
      }
      labels={
        isReplay ? props.controls.labels : { confirm: next.label.toLowerCase(), back: isOver ? 'results' : 'back' }
      }
    >
      {!isReplay && <Overlay />}
      <Page
        title={earlyWinners ? describeOutcome(snapshot) : (title ?? 'Score sheet')}
        note={last === undefined ? goal : frame === null && width >= 56 ? `+${formatCount(last.points, 'point')}` : ''}
        color={last && seatColor(theme, last.winner)}
      >
        {earlyWinners ? (
          <Standings snapshot={snapshot} maxRows={height} />
        ) : (
          <ScoreSheet
            table={table}
            reveal={total === 0 ? undefined : { hands, turned: frame?.turned ?? total }}
            width={width}
            height={height}
          />
        )}
        {hasButton && (
          <Box flexShrink={0} marginTop={Number(pageHeight(rows) > table.names.length + 2)}>
            <Buttons groups={[[next]]} selected={next} width={width} maxRows={1} onChoose={next.run} />
          </Box>
        )}
      </Page>
    </Screen>
  );
}

/** While mounted, reports that a page is covering the game, which pauses the bots if no other person is playing. */
function Overlay(): null {
  useOverlay();
  return null;
}
