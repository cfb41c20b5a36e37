import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { clamp } from '../../../core/lists.ts';
import { gameById } from '../../../games/catalog.ts';
import type { MatchSnapshot } from '../../../match/snapshot.ts';
import { screensOf } from '../../catalog.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { Row } from '../../components/layout/row.tsx';
import { type BoxSize, useBoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { Standings } from './standings.tsx';

const MIN_PICTURE_WIDTH = 24;
const MAX_LANE_ROWS = 7;

/** Renders a finished game's standings, its chart or score sheet, and as many of its statistics as fit. */
export function ResultSummary({
  snapshot,
  width,
  height,
}: BoxSize & { readonly snapshot: MatchSnapshot }): ReactElement {
  const theme = useTheme();
  const [ref, space] = useBoxSize();
  const game = gameById(snapshot.gameId);
  const { ResultPicture, resultFacts } = screensOf(game);
  const allFacts = useMemo(() => resultFacts(snapshot), [resultFacts, snapshot]);
  const seats = game.rules.standings(snapshot.view).map(({ seat }) => seat);
  const players = snapshot.players.length;
  const isStacked = width < 56;
  // Divide up the height of the results screen. The chart of the players' results gets one row for its caption, plus
  // `lane` rows for each player. The remaining rows list statistics about the game.
  const fixed = 1 + (isStacked ? players + 1 : 0);
  const lane =
    allFacts.length === 0
      ? 1
      : clamp(Math.floor((height - fixed - 3 - Number(height > 16) * 3) / players), 1, MAX_LANE_ROWS);
  const rows = Math.min(fixed + lane * players, height);
  const gap = Number(allFacts.length > 0 && height - rows > 2);
  const facts = allFacts.slice(0, height - rows - gap);
  return (
    <Box flexDirection="column" flexShrink={0} gap={gap}>
      <Box height={rows} flexDirection={isStacked ? 'column' : 'row'} columnGap={3} rowGap={1}>
        <Standings snapshot={snapshot} maxRows={rows} />
        <Box ref={ref} flexGrow={1} flexBasis={0}>
          <Box position="absolute">
            {space.width >= MIN_PICTURE_WIDTH && <ResultPicture {...{ snapshot, seats }} {...space} />}
          </Box>
        </Box>
      </Box>
      <Box flexDirection="column">
        {facts.map(({ label, text }) => (
          <Row key={label}>
            <Cell {...theme.accent} width={14}>
              {label}
            </Cell>
            <Cell {...theme.text} width="fill">
              {text}
            </Cell>
          </Row>
        ))}
      </Box>
    </Box>
  );
}
