import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { at, packRows, sum, windowStart } from '../../../core/lists.ts';
import { widthOf } from '../../../core/width.ts';
import { useStableHandler } from '../../hooks/use-stable-handler.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { keyed } from '../../react-keys.ts';
import { filledStyle } from '../../theme.ts';
import { Row } from '../layout/row.tsx';
import { type Choice, labelOf, type PlacedChoice } from './choices.ts';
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
  // Behind a dialog or a text field, no button is shown as selected, so that only one thing asks for a key.
  const { isActive } = useViewport();
  const rows = rowsOf(groups, width, maxRows);
  const selectedRow = rows.findIndex((row) => selected !== undefined && row.includes(selected));
  const first = windowStart(rows.length, maxRows, selectedRow);
  const shown = rows.slice(first, first + maxRows);
  const onPress = useStableHandler((row: number, place: number) => onChoose(at(at(shown, row), place)));
  return (
    <Box flexDirection="column" flexShrink={0} rowGap={Number(isSpread && 2 * shown.length - 1 <= height)}>
      {keyed(shown).map(([rowKey, row]) => (
        <Row key={rowKey}>
          {keyed(row).map(([key, choice], place) => (
            <Button
              key={key}
              label={labelOf(choice)}
              color={choice.color}
              isSelected={isActive && choice === selected}
              isRefused={Boolean(choice.refusal)}
              meaning={`${shown.length} ${row.slice(0, place + 1).map(labelOf)}`}
              row={rowKey}
              place={place}
              onPress={onPress}
            />
          ))}
        </Row>
      ))}
    </Box>
  );
}

interface ButtonProps {
  readonly label: string;
  readonly color: string | undefined;
  readonly isSelected: boolean;
  readonly isRefused: boolean;
  readonly meaning: string;
  readonly row: number;
  readonly place: number;
  onPress(row: number, place: number): void;
}

const Button = memo(function Button(props: ButtonProps): ReactElement {
  const { label, color, isSelected, isRefused, meaning, row, place, onPress } = props;
  const theme = useTheme();
  const own = color === undefined ? undefined : filledStyle(theme, color);
  return (
    <Clickable meaning={meaning} paddingLeft={Number(!isSelected)} onClick={() => onPress(row, place)}>
      {isSelected ? (
        <Text {...(own ?? theme.selected)} underline={own !== undefined}>{`❯ ${label} `}</Text>
      ) : (
        <Text {...(isRefused ? theme.muted : (own ?? theme.button))}>{` ${label} `}</Text>
      )}
    </Clickable>
  );
});

/** Returns the number of columns that buttons for these choices take on one row. */
export function widthOfButtons(choices: readonly Choice[]): number {
  return sum(choices, (choice) => widthOf(labelOf(choice)) + 3);
}

/** Returns where `Buttons` draws each choice, counting rows of buttons down from `top`, for the arrow keys to follow. */
export function placeButtons(groups: Props['groups'], width: number, maxRows: number, top: number = 0): PlacedChoice[] {
  return rowsOf(groups, width, maxRows).flatMap((row, y) =>
    row.map((choice, place) => ({
      choice,
      x: widthOfButtons(row.slice(0, place)),
      y: top + y,
      width: widthOfButtons([choice]),
      height: 1,
    })),
  );
}

function rowsOf(groups: Props['groups'], width: number, maxRows: number): Choice[][] {
  const fits = (row: readonly Choice[]): boolean => widthOfButtons(row) <= width;
  const grouped = groups.flatMap((group) => packRows(group, fits));
  return grouped.length <= maxRows ? grouped : packRows(groups.flat(), fits);
}
