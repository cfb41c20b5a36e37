import { Box } from 'ink';
import type { ReactElement } from 'react';
import { formatPoints, type Moment } from '../../bots/review.ts';
import type { PlayerConfig } from '../../core/game/config.ts';
import { at, windowStart } from '../../core/lists.ts';
import { pad, shorten, widthOf } from '../../core/width.ts';
import { Clickable } from '../components/controls/clickable.tsx';
import { Cell } from '../components/layout/cell.tsx';
import type { BoxSize } from '../hooks/use-box-size.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { seatColor } from '../theme.ts';

const MAX_NAME_WIDTH = 10;
const MIN_WIDE = 70;

interface Props extends BoxSize {
  readonly moments: readonly Moment[];
  readonly players: readonly PlayerConfig[];
  readonly selected: number;
  onSelect(place: number): void;
}

/** The columns that a moment's sentence has in a list of some width. */
export function sentenceWidth(moments: readonly Moment[], players: readonly PlayerConfig[], width: number): number {
  const widest = (textOf: (moment: Moment) => string): number =>
    Math.max(...moments.map((one) => widthOf(textOf(one))));
  return width - widest((one) => startOf(one, 0, false, width)) - widest((one) => changeOf(one, players)) - 3;
}

/** The turning points, a row each. A mistake has a question mark, as in chess, and the better choice where that fits. */
export function MomentList({ moments, players, selected, width, height, onSelect }: Props): ReactElement {
  const theme = useTheme();
  const first = windowStart(moments.length, height, selected);
  const room = sentenceWidth(moments, players, width);
  const startWidth = Math.max(...moments.map((one) => startOf(one, 0, false, width).length));
  const row = (moment: Moment, place: number): ReactElement => {
    const { number, seat, text, better } = moment;
    const chosen = place === selected ? theme.selected : undefined;
    const whole = better === null ? text : `${text} Better: ${better}.`;
    const sentence = widthOf(whole) <= room ? whole : shorten(text, room);
    const change = changeOf(moment, players);
    return (
      <Clickable key={number} height={1} onClick={() => onSelect(place)}>
        <Cell {...(chosen ?? theme.muted)}>{pad(startOf(moment, place, place === selected, width), startWidth)}</Cell>
        <Cell {...(chosen ?? (better === null ? theme.text : theme.warning))}>
          {pad(`${better === null ? '  ' : '? '}${sentence}`, width - startWidth - widthOf(change))}
        </Cell>
        <Cell {...(chosen ?? { color: seatColor(theme, seat) })}>{change}</Cell>
      </Clickable>
    );
  };
  return (
    <Box flexDirection="column" flexShrink={0}>
      {moments.map(row).slice(first, first + height)}
    </Box>
  );
}

function startOf({ round }: Moment, place: number, isSelected: boolean, width: number): string {
  return `${isSelected ? '❯' : ' '} ${place + 1}  ${width < MIN_WIDE ? 'R' : 'Round '}${round} `;
}

function changeOf({ seat, change }: Moment, players: readonly PlayerConfig[]): string {
  return `${shorten(at(players, seat).name, MAX_NAME_WIDTH)} ${formatPoints(change).padStart(3)} `;
}
