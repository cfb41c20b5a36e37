import { Box } from 'ink';
import type { ReactElement } from 'react';
import { formatPoints } from '../../bots/review.ts';
import { rankOf, type Score } from '../../core/game/outcome.ts';
import { at } from '../../core/lists.ts';
import { shorten } from '../../core/width.ts';
import { Cell } from '../components/layout/cell.tsx';
import { Row } from '../components/layout/row.tsx';
import { SeatChip } from '../components/players/seat-chip.tsx';
import { useTheme } from '../hooks/use-theme.ts';

/** The post-game review lists how lucky each player was. An entry needs this width, or more to include a name. */
const ENTRY_WIDTH = 18;
const NAMED_ENTRY_WIDTH = 25;

interface Props {
  readonly standings: readonly Score[];
  readonly luck: readonly number[];
  readonly names: readonly string[];
  readonly letters: readonly string[];
  readonly width: number;
}

/** Returns how many rows the post-game review needs in order to list how lucky each player was. */
export function luckRows(players: number, width: number): number {
  return Math.ceil(players / Math.max(1, Math.floor(width / ENTRY_WIDTH)));
}

/** Renders each player's final rank and luck, which is the win probability that dice and cards gave or cost them. */
export function LuckList({ standings, luck, names, letters, width }: Props): ReactElement {
  const theme = useTheme();
  const entryWidth = Math.floor(width / Math.ceil(standings.length / luckRows(standings.length, width)));
  return (
    <Box flexWrap="wrap" flexShrink={0}>
      {standings.map((score) => {
        const { seat } = score;
        const rank = rankOf(score, standings);
        const points = formatPoints(at(luck, seat));
        return (
          <Row key={seat} width={entryWidth} gap={1}>
            <SeatChip seat={seat} letter={at(letters, seat)} />
            <Cell
              {...theme.text}
            >{`${rank}${['st', 'nd', 'rd'][rank - 1] ?? 'th'}${entryWidth >= NAMED_ENTRY_WIDTH ? '' : ','}`}</Cell>
            {entryWidth >= NAMED_ENTRY_WIDTH && (
              <Cell {...theme.text}>{shorten(at(names, seat), entryWidth - ENTRY_WIDTH - 1)}</Cell>
            )}
            <Cell {...theme.muted}>luck</Cell>
            <Cell {...(points === '0' ? theme.text : points.startsWith('+') ? theme.good : theme.warning)}>
              {points}
            </Cell>
          </Row>
        );
      })}
    </Box>
  );
}
