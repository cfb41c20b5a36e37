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
  onSelect(index: number): void;
}

/**
 * The post-game review lists the game's decisive moments, one per row. This function returns the width that remains for
 * each moment's description, after the round number, the player's name and the change in win probability.
 */
export function sentenceWidth(moments: readonly Moment[], players: readonly PlayerConfig[], width: number): number {
  const widest = (textOf: (moment: Moment) => string): number =>
    Math.max(...moments.map((one) => widthOf(textOf(one))));
  return width - widest((one) => startOf(one, 0, false, width)) - widest((one) => changeOf(one, players)) - 3;
}

/**
 * Renders a list of the moves that most changed the players' chances of winning, one per row. A mistake is marked with
 * "?", as in chess. If there is space, the row also says what the player should have done.
 */
export function MomentList({ moments, players, selected, width, height, onSelect }: Props): ReactElement {
  const theme = useTheme();
  const first = windowStart(moments.length, height, selected);
  const space = sentenceWidth(moments, players, width);
  const startWidth = Math.max(...moments.map((one) => startOf(one, 0, false, width).length));
  const row = (moment: Moment, index: number): ReactElement => {
    const { number, seat, text, better } = moment;
    const chosen = index === selected ? theme.selected : undefined;
    const whole = better === null ? text : `${text} Better: ${better}.`;
    const sentence = widthOf(whole) <= space ? whole : shorten(text, space);
    const change = changeOf(moment, players);
    return (
      <Clickable key={number} height={1} onClick={() => onSelect(index)}>
        <Cell {...(chosen ?? theme.muted)}>{pad(startOf(moment, index, index === selected, width), startWidth)}</Cell>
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

function startOf({ round }: Moment, index: number, isSelected: boolean, width: number): string {
  return `${isSelected ? '❯' : ' '} ${index + 1}  ${width < MIN_WIDE ? 'R' : 'Round '}${round} `;
}

function changeOf({ seat, change }: Moment, players: readonly PlayerConfig[]): string {
  return `${shorten(at(players, seat).name, MAX_NAME_WIDTH)} ${formatPoints(change).padStart(3)} `;
}
