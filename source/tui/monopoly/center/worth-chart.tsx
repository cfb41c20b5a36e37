import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { at, clamp, range } from '../../../core/lists.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { MonopolyView } from '../../../games/monopoly/model/table.ts';
import type { MatchSnapshot } from '../../../match/snapshot.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { Row } from '../../components/layout/row.tsx';
import { SeatChip } from '../../components/players/seat-chip.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { seatColor } from '../../theme.ts';
import { lettersOf } from '../player-chip.tsx';

/** The block characters that fill a cell from the bottom, in steps of one eighth. */
const EIGHTHS = ' ▁▂▃▄▅▆▇█';

interface Props extends BoxSize {
  readonly snapshot: MatchSnapshot<MonopolyView>;
  /** The order of the players in the net worth chart, from the top. The default is the order of play. */
  readonly seats?: readonly number[];
}

/**
 * Renders an area chart of each player's cash or worth by round, all on one scale. The chart needs at least one row for
 * each player, and is redrawn only when a round ends.
 */
export const WorthChart = memo(function WorthChart({ snapshot, seats, width, height }: Props): ReactElement | null {
  const { table } = snapshot.view;
  const theme = useTheme();
  const letters = lettersOf(table);
  const rows = Math.floor(Math.max(height - 1, Math.min(height, letters.length)) / letters.length);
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
      {(seats ?? range(letters.length)).map((seat) => (
        <Box key={seat} gap={1} alignItems="flex-end">
          <SeatChip seat={seat} letter={at(letters, seat)} />
          <Text color={seatColor(theme, seat)}>{shape(seat)}</Text>
        </Box>
      ))}
      {height > letters.length && (
        <Row paddingLeft={4}>
          <Cell {...theme.muted} width="fill">
            {`${table.rules.score === 'cash' ? 'Cash' : 'Worth'} by round`}
          </Cell>
          {width > 36 && <Cell {...theme.muted}>{`${money(table, bottom)} to ${money(table, top)}`}</Cell>}
        </Row>
      )}
    </Box>
  );
}, isSameChart);

function isSameChart(a: Props, b: Props): boolean {
  const [before, after] = [a.snapshot.view.table, b.snapshot.view.table];
  return a.width === b.width && a.height === b.height && before.round === after.round && before.ending === after.ending;
}

/** Returns a seat's score at a fractional round number, by linear interpolation. */
function scoreAt(rounds: readonly (readonly number[])[], seat: number, round: number): number {
  const [from = 0, to = 0] = [Math.floor(round), Math.ceil(round)].map((whole) => at(rounds, whole)[seat]);
  return from + (round % 1) * (to - from);
}
