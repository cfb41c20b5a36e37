import { Box } from 'ink';
import SelectInput, { type IndicatorProps, type ItemProps } from 'ink-select-input';
import type { ReactElement, ReactNode } from 'react';
import { windowStart, wrapAround } from '../../../core/lists.ts';
import { pad, widthOf } from '../../../core/width.ts';
import { useBoxSize } from '../../hooks/use-box-size.ts';
import { useKeys } from '../../hooks/use-keys.ts';
import type { TextField } from '../../hooks/use-text-field.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { shortcutOf } from '../../keyboard-layouts.ts';
import { dispatch } from '../../keymap.ts';
import { seatColor } from '../../theme.ts';
import { Cell } from '../layout/cell.tsx';
import { Row } from '../layout/row.tsx';
import { Clickable } from './clickable.tsx';
import { FieldText } from './field-text.tsx';
import type { MenuItem } from './menu-item.ts';

interface Props {
  readonly items: readonly MenuItem[];
  /** The index of the selected menu item. `SelectInput` reads it only on mount, and then keeps its own selection. */
  readonly index: number;
  readonly width: number;
  readonly field: TextField | undefined;
  onHighlight(index: number): void;
  /**
   * Called when the player presses an up or down shortcut that `SelectInput` does not recognise, such as a capital J.
   * `SelectInput` reads the selected index only on mount, so the parent must remount the list to move the selection.
   */
  onJump(index: number): void;
  onClick(index: number): void;
}

/** Renders a menu's items with `SelectInput`, which moves the selection. The list scrolls if it does not fit. */
export function MenuList({ items, index, width, field, onHighlight, onJump, onClick }: Props): ReactElement {
  const theme = useTheme();
  const { isActive } = useViewport();
  const [ref, { height }] = useBoxSize({ width, height: items.length });
  const first = windowStart(items.length, height, index);
  const below = items.length - first - height;
  const longest = Math.max(0, ...items.map(({ label, value }) => (value === undefined ? 0 : widthOf(label))));
  const labelWidth = Math.min(longest, Math.floor(width / 2));
  // A menu that is frozen for its own text field keeps its cursor, but one behind a dialog does not.
  const hasFocus = isActive || Boolean(field?.question);
  const jump = (by: number): void => onJump(wrapAround(index + by, items.length));
  useKeys((key) => {
    // `SelectInput` moves on `j` and `k`, but not on the same keys with Caps Lock or a non-Latin keyboard layout.
    if (key.kind === 'text' && shortcutOf(key.text) !== key.text)
      dispatch({ up: () => jump(-1), down: () => jump(1) }, key);
  });
  const rows = items.map((item, place) => ({
    key: item.id,
    label: item.label,
    value: place,
    render: (isSelected: boolean) => (
      <Clickable meaning={`${place - first} ${item.label}`} width={width - 2} height={1} onClick={() => onClick(place)}>
        <ItemText {...{ item, field, labelWidth }} isSelected={isSelected && hasFocus} width={width - 2} />
      </Clickable>
    ),
  }));
  const more = (text: string, row: number): ReactElement => (
    <Row position="absolute" marginTop={row}>
      <Cell {...theme.muted}>{`  ${text} more`.padEnd(width)}</Cell>
    </Row>
  );
  return (
    <Box ref={ref} flexDirection="column" width={width} height={items.length} minHeight={1} overflowY="hidden">
      <Box flexDirection="column" flexShrink={0} marginTop={-first}>
        <SelectInput
          items={rows}
          initialIndex={index}
          isFocused={isActive}
          indicatorComponent={hasFocus ? Indicator : NoIndicator}
          itemComponent={Item}
          onHighlight={({ value }) => onHighlight(value)}
        />
      </Box>
      {first > 0 && height > 2 && more(`▲ ${first + 1}`, 0)}
      {below > 0 && height > 2 && more(`▼ ${below + 1}`, height - 1)}
    </Box>
  );
}

function Indicator({ isSelected }: IndicatorProps): ReactElement {
  const theme = useTheme();
  return <Cell {...(isSelected ? theme.selected : {})}>{isSelected ? '❯ ' : '  '}</Cell>;
}

function NoIndicator(): ReactElement {
  return <Indicator isSelected={false} />;
}

/** Renders one row for `SelectInput`, which passes each item's fields as props although its types list only `label`. */
function Item({ isSelected = false, render }: ItemProps & { render?(isSelected: boolean): ReactNode }): ReactNode {
  return render?.(isSelected);
}

interface ItemTextProps extends Pick<Props, 'width' | 'field'> {
  readonly item: MenuItem;
  readonly isSelected: boolean;
  readonly labelWidth: number;
}

function ItemText({ item, isSelected, field, width, labelWidth }: ItemTextProps): ReactElement {
  const theme = useTheme();
  const { id, label, value, seat } = item;
  const labelStyle = isSelected ? theme.selected : item.isWarning ? theme.warning : theme.text;
  if (value === undefined)
    return (
      <Cell {...labelStyle} width={width}>
        {pad(label, width)}
      </Cell>
    );

  const ownStyle = seat === undefined ? theme.muted : { color: seatColor(theme, seat) };
  const valueStyle = isSelected ? { ...theme.selected, bold: false } : ownStyle;
  const hasArrows = isSelected && item.onStep !== undefined && field?.question?.id !== id;
  const valueWidth = width - labelWidth - 3;
  return (
    <>
      <Cell {...labelStyle} width={labelWidth}>
        {pad(label, labelWidth)}
      </Cell>
      <Cell {...valueStyle}>{hasArrows ? ' ◄ ' : '   '}</Cell>
      {field?.question?.id === id ? (
        <FieldText field={field} width={Math.min(40, valueWidth)} />
      ) : (
        <Cell {...valueStyle} width={valueWidth}>
          {pad(hasArrows ? `${value} ►` : value, valueWidth)}
        </Cell>
      )}
    </>
  );
}
