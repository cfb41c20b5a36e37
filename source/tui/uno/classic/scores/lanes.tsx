import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { PlayerConfig } from '../../../../core/game/config.ts';
import { at } from '../../../../core/lists.ts';
import { Cell } from '../../../components/layout/cell.tsx';
import { Row } from '../../../components/layout/row.tsx';
import { SeatChip } from '../../../components/players/seat-chip.tsx';
import { seatLetters } from '../../../components/players/seat-letters.ts';
import { useTheme } from '../../../hooks/use-theme.ts';

/** The columns at the start of each lane that its player's badge takes. */
export const BADGE_WIDTH = 4;

interface Props {
  readonly players: readonly PlayerConfig[];
  readonly seats: readonly number[];
  readonly width: number;
  readonly gap: number;
  readonly caption: string;
  children(seat: number): ReactNode;
}

/** Renders a picture with a lane for each player, which begins with their badge, above a caption. */
export function Lanes({ players, seats, width, gap, caption, children }: Props): ReactElement {
  const theme = useTheme();
  const letters = seatLetters(players);
  return (
    <Box width={width} flexDirection="column" flexShrink={0}>
      <Box flexDirection="column" flexShrink={0} gap={gap}>
        {seats.map((seat) => (
          <Box key={seat} flexShrink={0} gap={1} alignItems="center">
            <Row>
              <SeatChip seat={seat} letter={at(letters, seat)} />
            </Row>
            {children(seat)}
          </Box>
        ))}
      </Box>
      <Row paddingLeft={BADGE_WIDTH}>
        <Cell {...theme.muted} width="fill">
          {caption}
        </Cell>
      </Row>
    </Box>
  );
}
