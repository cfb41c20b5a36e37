import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import { capitalize } from '../../../core/text.ts';
import { firstThatFits, widthOf } from '../../../core/width.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { Row } from '../../components/layout/row.tsx';
import { SeatChip } from '../../components/players/seat-chip.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { seatColor } from '../../theme.ts';
import type { Race } from './race.ts';

const MAX_NAME_WIDTH = 12;

/** Returns whether an area is tall enough for a race's chart, with its heading and a blank row above that. */
export function fitsRaceChart(players: number, height: number): boolean {
  return height >= players + 2;
}

/** Renders who is winning as a bar for each player, leader first, at the bottom of an area. */
export const RaceChart = memo(function RaceChart({
  race,
  width,
  height,
}: BoxSize & { readonly race: Race }): ReactElement {
  const { figure, standings, remaining } = race;
  const theme = useTheme();
  const nameWidth = Math.min(MAX_NAME_WIDTH, Math.max(...standings.map(({ name }) => widthOf(name))));
  const scoreWidth = Math.max(...standings.map(({ text }) => widthOf(text)));
  const barWidth = width - nameWidth - scoreWidth - 9;
  const top = Math.max(1, ...standings.map(({ points }) => points));
  return (
    <Box {...{ width, height }} flexDirection="column" flexShrink={0} justifyContent="center">
      <Row>
        <Cell {...theme.text} bold width="fill">
          {firstThatFits([`Who is ahead, by ${figure.toLowerCase()}`, figure], width - widthOf(remaining) - 1)}
        </Cell>
        <Cell {...theme.accent}>{capitalize(remaining)}</Cell>
      </Row>
      {standings.map(({ seat, rank, letter, name, points, text }) => (
        <Row key={seat} gap={1}>
          <Cell {...(rank === 1 ? theme.accent : theme.muted)}>{`${rank}.`}</Cell>
          <SeatChip seat={seat} letter={letter} />
          <Cell color={seatColor(theme, seat)} width={nameWidth}>
            {name}
          </Cell>
          <Cell color={seatColor(theme, seat)}>
            {'▆'.repeat(Math.max(0, Math.round(((barWidth - 1) * points) / top)))}
          </Cell>
          <Cell {...(rank === 1 ? theme.accent : theme.text)}>{text}</Cell>
        </Row>
      ))}
    </Box>
  );
});
