import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { sum, windowStart } from '../../../core/lists.ts';
import { widthOf } from '../../../core/width.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { keyed } from '../../react-keys.ts';
import { filledStyle } from '../../theme.ts';
import { Row } from '../layout/row.tsx';
import { type Choice, labelOf } from './choices.ts';
import { Clickable } from './clickable.tsx';

interface Props {
  /** The buttons, in groups. Each group starts a new row if there are enough rows. */
  readonly groups: readonly (readonly Choice[])[];
  readonly selected: Choice | undefined;
  readonly width: number;
  /** The maximum number of rows of buttons. With more, they scroll to keep the selected button visible. */
  readonly maxRows: number;
  /** Whether to put a blank row between rows of buttons, provided that they still fit in `height`. */
  readonly isSpread?: boolean;
  readonly height?: number;
  onChoose(choice: Choice): void;
}

/** Renders a list of choices as rows of clickable buttons. */
export function Buttons({
  groups,
  selected,
  width,
  maxRows,
  isSpread = false,
  height = 0,
  onChoose,
}: Props): ReactElement {
  const theme = useTheme();
  const grouped = groups.flatMap((group) => intoRows(group, width));
  const rows = grouped.length <= maxRows ? grouped : intoRows(groups.flat(), width);
  const selectedRow = rows.findIndex((row) => selected !== undefined && row.includes(selected));
  const first = windowStart(rows.length, maxRows, selectedRow);
  const shown = rows.slice(first, first + maxRows);
  const button = (choice: Choice): ReactElement => {
    const own = choice.color === undefined ? undefined : filledStyle(theme, choice.color);
    return choice === selected ? (
      <Text {...(own ?? theme.selected)} underline={own !== undefined}>{`❯ ${labelOf(choice)} `}</Text>
    ) : (
      <Box marginLeft={1}>
        <Text {...(choice.refusal ? theme.muted : (own ?? theme.button))}>{` ${labelOf(choice)} `}</Text>
      </Box>
    );
  };
  return (
    <Box flexDirection="column" flexShrink={0} rowGap={Number(isSpread && 2 * shown.length - 1 <= height)}>
      {keyed(shown).map(([rowKey, row]) => (
        <Row key={rowKey}>
          {keyed(row).map(([key, choice], place) => (
            <Clickable
              key={key}
              meaning={`${shown.length} ${row.slice(0, place + 1).map(labelOf)}`}
              onClick={() => onChoose(choice)}
            >
              {button(choice)}
            </Clickable>
          ))}
        </Row>
      ))}
    </Box>
  );
}

/** Returns the number of columns that buttons for these choices take on one row. */
export function widthOfButtons(choices: readonly Choice[]): number {
  return sum(choices, (choice) => widthOf(labelOf(choice)) + 3);
}

function intoRows(choices: readonly Choice[], width: number): Choice[][] {
  const rows: Choice[][] = [];
  for (const choice of choices) {
    const row = rows.at(-1);
    if (row !== undefined && widthOfButtons([...row, choice]) <= width) row.push(choice);
    else rows.push([choice]);
  }
  return rows;
}
