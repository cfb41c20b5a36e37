import { Box } from 'ink';
import SelectInput, { type ItemProps } from 'ink-select-input';
import type { ReactElement, ReactNode } from 'react';
import { range, windowStart, wrapAround } from '../../../core/lists.ts';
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
import { MenuCard } from './menu-card.tsx';
import type { MenuItem } from './menu-item.ts';

interface Props {
  readonly items: readonly MenuItem[];
  /** The index of the selected menu item. `SelectInput` reads it only on mount, and then keeps its own selection. */
  readonly index: number;
  readonly width: number;
  readonly itemHeight: number;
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
export function MenuList(props: Props): ReactElement {
  const { items, index, width, itemHeight, field, onHighlight, onJump, onClick } = props;
  const theme = useTheme();
  const { isActive } = useViewport();
  const [ref, { height }] = useBoxSize({ width, height: items.length * itemHeight });
  const visible = Math.floor(height / itemHeight);
  const first = windowStart(items.length, visible, index);
  const below = items.length - first - visible;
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
      <Clickable
        meaning={`${place - first} ${item.label}`}
        width={width}
        height={itemHeight}
        onClick={field?.question?.id === item.id ? undefined : () => onClick(place)}
      >
        {item.line === undefined ? (
          <ItemText {...{ item, field, labelWidth, width }} isSelected={isSelected && hasFocus} />
        ) : (
          <MenuCard {...{ item, place, width }} height={itemHeight} isSelected={isSelected && hasFocus} />
        )}
      </Clickable>
    ),
  }));
  const more = (text: string, row: number, rowsCovered: number): ReactElement => (
    <Box position="absolute" flexDirection="column" marginTop={row * itemHeight}>
      {range(rowsCovered).map((place) => (
        <Row key={place}>
          <Cell {...theme.muted}>{(place === 0 ? `  ${text} more` : '').padEnd(width)}</Cell>
        </Row>
      ))}
    </Box>
  );
  return (
    <Box
      ref={ref}
      flexDirection="column"
      width={width}
      height={items.length * itemHeight}
      minHeight={1}
      overflowY="hidden"
    >
      <Box flexDirection="column" flexShrink={0} marginTop={-first * itemHeight}>
        <SelectInput
          items={rows}
          initialIndex={index}
          isFocused={isActive}
          indicatorComponent={NoIndicator}
          itemComponent={Item}
          onHighlight={({ value }) => onHighlight(value)}
        />
      </Box>
      {first > 0 && visible > 2 && more(`▲ ${first + 1}`, 0, itemHeight)}
      {below > 0 && visible > 2 && more(`▼ ${below + 1}`, visible - 1, height - (visible - 1) * itemHeight)}
    </Box>
  );
}

/** Stands in for the cursor that `SelectInput` would draw beside an item, since each item draws its own. */
function NoIndicator(): null {
  return null;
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

function ItemText({ item, isSelected, field, labelWidth, ...props }: ItemTextProps): ReactElement {
  const theme = useTheme();
  const width = props.width - 2;
  const cursor = <Cell {...(isSelected ? theme.selected : {})}>{isSelected ? '❯ ' : '  '}</Cell>;
  const { id, label, value, seat } = item;
  const labelStyle = isSelected ? theme.selected : item.isWarning ? theme.warning : theme.text;
  if (value === undefined)
    return (
      <>
        {cursor}
        <Cell {...labelStyle} width={width}>
          {pad(label, width)}
        </Cell>
      </>
    );

  const ownStyle = seat === undefined ? theme.muted : { color: seatColor(theme, seat) };
  const valueStyle = isSelected ? { ...theme.selected, bold: false } : ownStyle;
  const hasArrows = isSelected && item.onStep !== undefined && field?.question?.id !== id;
  const valueWidth = width - labelWidth - 3;
  return (
    <>
      {cursor}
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
