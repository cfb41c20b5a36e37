import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { at, packRows, range, splitEvenly, sum, windowStart } from '../../../core/lists.ts';
import { widthOf } from '../../../core/width.ts';
import { useResettingState } from '../../hooks/use-resetting-state.ts';
import { useStableHandler } from '../../hooks/use-stable-handler.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useIsTouch } from '../../hooks/use-touch.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { keyed } from '../../react-keys.ts';
import { filledStyle } from '../../theme.ts';
import { stretch, TouchButton, touchWidthOf } from '../touch/touch-button.tsx';
import { type Choice, labelOf, type PlacedChoice } from './choices.ts';
import { Clickable } from './clickable.tsx';

interface Props {
  /** The buttons, in groups. Each group starts a new row if there are enough rows. */
  readonly groups: readonly (readonly Choice[])[];
  readonly selected: Choice | undefined;
  readonly width: number;
  /** The maximum number of rows of buttons. With more, they scroll, and a last button shows the next rows. */
  readonly maxRows: number;
  /** Whether to put a blank row between rows of buttons, provided that they still fit in `height`. */
  readonly isSpread?: boolean;
  readonly height?: number;
  /** If given, buttons on a touch screen do not fill their row, but have this width or that of their label. */
  readonly minWidth?: number;
  onChoose(choice: Choice): void;
}

/** Renders a list of choices as rows of clickable buttons. On a touch screen they are tall, and fill their rows. */
export function Buttons(props: Props): ReactElement {
  const { groups, selected, width, maxRows, isSpread = false, height = 0, onChoose } = props;
  // Behind a dialog or a text field, no button is shown as selected, so that only one thing asks for a key.
  const { isActive } = useViewport();
  const isTouch = useIsTouch();
  const rows = rowsOf(groups, width, maxRows, isTouch);
  const selectedRow = rows.findIndex((row) => selected !== undefined && row.includes(selected));
  const [paged, setPaged] = useResettingState<number | null>(`${selectedRow} ${rows.flat().map(labelOf)}`, null);
  const first = paged ?? windowStart(rows.length, maxRows, selectedRow);
  const next = first + maxRows >= rows.length ? 0 : Math.min(first + maxRows, rows.length - maxRows);
  const more: Choice = { label: moreLabel(isTouch, next === 0), run: () => setPaged(next) };
  const inView = rows.slice(first, first + maxRows);
  const shown = rows.length > maxRows ? inView.with(-1, [...(inView.at(-1) ?? []), more]) : inView;
  const onPress = useStableHandler((row: number, place: number) => {
    const choice = at(at(shown, row), place);
    if (choice === more) more.run();
    else onChoose(choice);
  });
  return (
    <Box flexDirection="column" flexShrink={0} rowGap={Number(isSpread && 2 * shown.length - 1 <= height)}>
      {keyed(shown).map(([rowKey, row]) => {
        const { labels, widths } = isTouch
          ? layOutTouchRow(row, width, props.minWidth)
          : { labels: row.map(labelOf), widths: [] };
        return (
          <Box key={rowKey} flexShrink={0}>
            {row.map((choice, place) => (
              <Button
                // A click that waits for a text field to close must find its own button, wherever that has moved.
                key={choice.id ?? choice.label}
                label={at(labels, place)}
                color={choice.color}
                touchWidth={widths[place]}
                isSelected={isActive && choice === selected}
                isRefused={Boolean(choice.refusal)}
                meaning={`${shown.length} ${widths.slice(0, place + 1)} ${row.slice(0, place + 1).map(labelOf)}`}
                row={rowKey}
                place={place}
                onPress={onPress}
              />
            ))}
          </Box>
        );
      })}
    </Box>
  );
}

/**
 * Returns the labels and widths of a row on a touch screen. So that no button moves under a finger, amounts give way
 * from the left, parentheses take a button's padding, and the buttons have equal widths if they can.
 */
function layOutTouchRow(
  row: readonly Choice[],
  total: number,
  minWidth: number | undefined,
): { labels: string[]; widths: number[] } {
  const fits = (widths: readonly number[]): boolean => sum(widths, (width) => width) <= total;
  const needsOf = (choices: readonly Choice[]): number[] => choices.map(({ label }) => touchWidthOf(label));
  const withAmountsFrom = (first: number): Choice[] =>
    row.map((one, place) => (place < first || !one.amount ? one : { ...one, label: `${one.label}: ${one.amount}` }));
  const shown =
    range(row.length)
      .map(withAmountsFrom)
      .find((choices) => fits(needsOf(choices))) ?? row;
  const needs = needsOf(shown);
  const widths = splitEvenly(total, row.length).map((share, place) => Math.max(at(needs, place), minWidth ?? share));
  return { labels: shown.map(labelOf), widths: fits(widths) ? widths : stretch(needs, total) };
}

/** Returns the label of the button that shows other rows. Keys cannot select it, so a terminal shows an arrow. */
function moreLabel(isTouch: boolean, isAtEnd: boolean = false): string {
  return isTouch ? 'More' : isAtEnd ? '▲' : '▼';
}

interface ButtonProps {
  readonly label: string;
  readonly color: string | undefined;
  /** The button's width on a touch screen, or undefined elsewhere. */
  readonly touchWidth: number | undefined;
  readonly isSelected: boolean;
  readonly isRefused: boolean;
  readonly meaning: string;
  readonly row: number;
  readonly place: number;
  onPress(row: number, place: number): void;
}

const Button = memo(function Button(props: ButtonProps): ReactElement {
  const { label, color, touchWidth, isSelected, isRefused, meaning, row, place, onPress } = props;
  const theme = useTheme();
  const own = color === undefined ? undefined : filledStyle(theme, color);
  if (touchWidth !== undefined) {
    const refused = { ...theme.muted, backgroundColor: theme.backgrounds.raised };
    const style = isRefused ? refused : (own ?? (isSelected ? theme.selected : theme.button));
    return <TouchButton {...{ label, style, meaning }} width={touchWidth} onClick={() => onPress(row, place)} />;
  }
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

/** Returns how many rows of buttons these choices need in a width. */
export function countButtonRows(choices: readonly Choice[], width: number, isTouch: boolean): number {
  return rowsOf([choices], width, Number.POSITIVE_INFINITY, isTouch).length;
}

function rowsOf(groups: Props['groups'], width: number, maxRows: number, isTouch: boolean = false): Choice[][] {
  const widthOfRow = (row: readonly Choice[]): number =>
    isTouch ? sum(row, (choice) => touchWidthOf(choice.label)) : widthOfButtons(row);
  const pack = (choices: readonly Choice[], room: number): Choice[][] =>
    packRows(choices, (row) => widthOfRow(row) <= room);
  const arrangements = [groups.flatMap((group) => pack(group, width)), pack(groups.flat(), width)];
  const moreWidth = widthOfRow([{ label: moreLabel(isTouch), run: () => undefined }]);
  return arrangements.find(({ length }) => length <= maxRows) ?? pack(groups.flat(), width - moreWidth);
}
