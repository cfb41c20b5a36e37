import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { PlayerConfig } from '../../../../core/game/config.ts';
import { at } from '../../../../core/lists.ts';
import { widthOf } from '../../../../core/width.ts';
import { Cell } from '../../../components/layout/cell.tsx';
import { Row } from '../../../components/layout/row.tsx';
import { SeatChip } from '../../../components/players/seat-chip.tsx';
import { seatLetters } from '../../../components/players/seat-letters.ts';
import type { BoxSize } from '../../../hooks/use-box-size.ts';
import { useTheme } from '../../../hooks/use-theme.ts';
import { seatColor } from '../../../theme.ts';

const BADGE_WIDTH = 4;
const WIDTH_FOR_NAMES = 56;

/** Returns the columns at the start of each lane that its player's badge takes, with their name in a wide picture. */
export function laneLabelWidth(players: readonly PlayerConfig[], width: number): number {
  return BADGE_WIDTH + (width < WIDTH_FOR_NAMES ? 0 : 1 + Math.max(...players.map(({ name }) => widthOf(name))));
}

interface Props extends BoxSize {
  readonly players: readonly PlayerConfig[];
  readonly seats: readonly number[];
  readonly gap: number;
  readonly caption: string;
  children(seat: number): ReactNode;
}

/** Renders a picture with a lane for each player, which begins with their badge, above a caption if that fits. */
export function Lanes({ players, seats, width, height, gap, caption, children }: Props): ReactElement {
  const theme = useTheme();
  const letters = seatLetters(players);
  const labelWidth = laneLabelWidth(players, width);
  return (
    <Box width={width} flexDirection="column" flexShrink={0}>
      <Box flexDirection="column" flexShrink={0} gap={gap}>
        {seats.map((seat) => (
          <Box key={seat} flexShrink={0} gap={1} alignItems="center">
            <Row width={labelWidth - 1} gap={1}>
              <SeatChip seat={seat} letter={at(letters, seat)} />
              {labelWidth > BADGE_WIDTH && (
                <Cell color={seatColor(theme, seat)} bold>
                  {at(players, seat).name}
                </Cell>
              )}
            </Row>
            {children(seat)}
          </Box>
        ))}
      </Box>
      {height > seats.length && (
        <Row paddingLeft={labelWidth}>
          <Cell {...theme.muted} width="fill">
            {caption}
          </Cell>
        </Row>
      )}
    </Box>
  );
}
