import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { at, clamp, range } from '../../../core/lists.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { MonopolyView } from '../../../games/monopoly/model/table.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { Row } from '../../components/layout/row.tsx';
import { SeatChip } from '../../components/players/seat-chip.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import type { ResultPictureProps } from '../../play/game-screens.ts';
import { EIGHTHS } from '../../proportions.ts';
import { seatColor } from '../../theme.ts';
import { lettersOf } from '../player-chip.tsx';

/**
 * Renders an area chart of each player's cash or worth by round, all on one scale, for the results of a game. The
 * chart is left out unless there is a row for each player and one for its caption.
 */
export function WorthChart({ snapshot, seats, width, height }: ResultPictureProps<MonopolyView>): ReactElement | null {
  const { table } = snapshot.view;
  const theme = useTheme();
  const letters = lettersOf(table);
  const rows = Math.floor((height - 1) / letters.length);
  if (rows < 1) return null;
  const rounds = snapshot.log.flatMap((events) =>
    events.flatMap((event) => (event.type === 'round' || event.type === 'ended' ? [event.scores] : [])),
  );
  if (rounds.length === 0) return null;

  const top = rounds.flat().reduce((a, b) => Math.max(a, b));
  const bottom = rounds.flat().reduce((a, b) => Math.min(a, b));
  const columns = width - 4;
  const shape = (seat: number): string => {
    const eighths = range(columns).map((x) => {
      const score = scoreAt(rounds, seat, (x * (rounds.length - 1)) / (columns - 1));
      // Scale each chart bar so that the lowest score stays visible and the highest does not touch the chart above.
      return 1 + Math.round(((score - bottom) / Math.max(1, top - bottom)) * (8 * rows - 2));
    });
    const row = (y: number): string =>
      eighths.map((filled) => EIGHTHS.charAt(clamp(filled - 8 * (rows - 1 - y), 0, 8))).join('');
    return range(rows).map(row).join('\n');
  };
  return (
    <Box flexDirection="column" flexShrink={0} width={width}>
      {seats.map((seat) => (
        <Box key={seat} gap={1} alignItems="flex-end">
          <SeatChip seat={seat} letter={at(letters, seat)} />
          <Text color={seatColor(theme, seat)}>{shape(seat)}</Text>
        </Box>
      ))}
      <Row paddingLeft={4}>
        <Cell {...theme.muted} width="fill">
          {`${table.rules.score === 'cash' ? 'Cash' : 'Worth'} by round`}
        </Cell>
        {width > 36 && <Cell {...theme.muted}>{`${money(table, bottom)} to ${money(table, top)}`}</Cell>}
      </Row>
    </Box>
  );
}

/** Returns a seat's score at a fractional round number, by linear interpolation. */
function scoreAt(rounds: readonly (readonly number[])[], seat: number, round: number): number {
  const [from = 0, to = 0] = [Math.floor(round), Math.ceil(round)].map((whole) => at(rounds, whole)[seat]);
  return from + (round % 1) * (to - from);
}
