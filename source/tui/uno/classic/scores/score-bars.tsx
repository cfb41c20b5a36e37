import type { ReactElement } from 'react';
import { clamp } from '../../../../core/lists.ts';
import { formatCount } from '../../../../core/text.ts';
import { isSameTeam, scoreOf } from '../../../../games/uno/classic/model/seats.ts';
import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import { Cell } from '../../../components/layout/cell.tsx';
import { type Mark, Picture } from '../../../components/text/picture.tsx';
import { useTheme } from '../../../hooks/use-theme.ts';
import type { ResultPictureProps } from '../../../play/game-screens.ts';
import { seatColor } from '../../../theme.ts';
import { Lanes, laneLabelWidth } from './lanes.tsx';

const MAX_BAR_ROWS = 6;

interface Props extends ResultPictureProps<UnoView> {
  /** The points of the last hand that have yet to be counted into its winner's bar. */
  readonly uncounted?: number;
}

/** Renders each player's points as a bar that runs towards the total that wins, with a piece for each hand they won. */
export function ScoreBars({ snapshot: { view, players }, seats, uncounted = 0, width, height }: Props): ReactElement {
  const theme = useTheme();
  const { table } = view;
  const target = table.rules.points ?? 0;
  const top = Math.max(1, target, ...seats.map((seat) => scoreOf(table, seat)));
  const lane = Math.floor(height / seats.length);
  const rows = clamp(lane - 1, 1, MAX_BAR_ROWS);
  const columns = width - laneLabelWidth(players, width) - `${top}`.length - 1;
  const columnOf = (points: number): number => Math.ceil((points * columns) / top);
  const sheet = table.sheet.map((hand, place) =>
    place === table.sheet.length - 1 ? { ...hand, points: hand.points - uncounted } : hand,
  );
  return (
    <Lanes
      {...{ players, seats, width, height }}
      gap={Number(lane > 1)}
      caption={`The race to ${formatCount(target, 'point')}`}
    >
      {(seat) => {
        let total = 0;
        const ends = sheet
          .filter(({ winner }) => isSameTeam(table, winner, seat))
          .map(({ points }) => {
            total += points;
            return columnOf(total);
          });
        const markAt = (x: number, y: number): Mark => {
          if (x < columnOf(total)) return { text: ends.includes(x + 1) ? '▌' : '█', color: seatColor(theme, seat) };
          return x === columnOf(target) - 1
            ? { ...theme.accent, text: '│' }
            : { ...theme.muted, text: y === Math.floor(rows / 2) ? '·' : ' ' };
        };
        return (
          <>
            <Picture width={columns} height={rows} markAt={markAt} />
            <Cell {...theme.text} bold width="fill" align="right">
              {total}
            </Cell>
          </>
        );
      }}
    </Lanes>
  );
}
