import { Box } from 'ink';
import type { ReactElement } from 'react';
import { wrapAround } from '../../../core/lists.ts';
import { widthOf } from '../../../core/width.ts';
import { useBoxSize } from '../../hooks/use-box-size.ts';
import { useKeys } from '../../hooks/use-keys.ts';
import { useScrollWindow } from '../../hooks/use-scroll-window.ts';
import type { TextField } from '../../hooks/use-text-field.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { TARGET } from '../../hooks/use-touch.ts';
import { dispatch } from '../../keymap.ts';
import { seatColor } from '../../theme.ts';
import { Clickable } from '../controls/clickable.tsx';
import { FieldText } from '../controls/field-text.tsx';
import { MenuCard } from '../controls/menu-card.tsx';
import type { MenuItem } from '../controls/menu-item.ts';
import { Cell } from '../layout/cell.tsx';
import { SwipeHint } from './swipe-hint.tsx';
import { Slab, TouchButton } from './touch-button.tsx';

interface Props {
  readonly items: readonly MenuItem[];
  readonly index: number;
  readonly width: number;
  readonly field: TextField | undefined;
  onHighlight(index: number): void;
}

/** Renders a menu's items for a finger. A swipe scrolls them, and an item has buttons to step or remove it. */
export function TouchList({ items, index, width, field, onHighlight }: Props): ReactElement {
  const whole = items.length * TARGET.height;
  const [ref, { height }] = useBoxSize({ width, height: whole });
  const visible = height >= whole ? items.length : Math.max(1, Math.floor((height - 1) / TARGET.height));
  const first = useScrollWindow(items.length, visible, index);
  const move = (by: number) => (): void => onHighlight(wrapAround(index + by, items.length));
  useKeys((key) => dispatch({ up: move(-1), down: move(1) }, key));
  const longest = Math.max(0, ...items.map(({ label, value }) => (value === undefined ? 0 : widthOf(label))));
  const row = (item: MenuItem, place: number): ReactElement => (
    <TouchItem
      key={item.id}
      {...{ item, place, width }}
      labelWidth={Math.min(longest, Math.floor(width / 3))}
      isSelected={place === index}
      field={field?.question?.id === item.id ? field : undefined}
      meaning={`${place - first} ${item.label}`}
      onTap={() => onHighlight(place)}
    />
  );
  return (
    <Box ref={ref} flexDirection="column" width={width} height={whole} minHeight={Math.min(whole, TARGET.height + 1)}>
      {items.map(row).slice(first, first + visible)}
      {visible < items.length && <SwipeHint above={first} below={items.length - first - visible} />}
    </Box>
  );
}

interface ItemProps extends Pick<Props, 'width' | 'field'> {
  readonly item: MenuItem;
  readonly place: number;
  readonly labelWidth: number;
  readonly isSelected: boolean;
  readonly meaning: string;
  onTap(): void;
}

function TouchItem({ item, place, field, labelWidth, isSelected, meaning, onTap, ...props }: ItemProps): ReactElement {
  const theme = useTheme();
  const { label, value, line, seat, onStep, onRemove } = item;
  const tap = (act: () => void) => (): void => {
    onTap();
    act();
  };
  if (field !== undefined) {
    const lead = Math.min(widthOf(label), labelWidth || 12) + 2;
    return (
      <Box flexShrink={0} alignItems="center">
        <Cell {...theme.accent} width={lead}>{` ${label}`}</Cell>
        <FieldText field={field} width={props.width - lead} />
      </Box>
    );
  }
  const step = item.isSwitch ? undefined : onStep;
  // An item that can be removed has no ◄, because three buttons would leave no room for its value.
  const buttons = [
    step && !onRemove && { label: '◄', run: () => step(-1) },
    step && { label: '►', run: () => step(1) },
    onRemove && { label: '×', run: onRemove },
  ].flatMap((one) => one || []);
  const width = props.width - buttons.length * TARGET.width;
  const color = isSelected ? theme.selected.backgroundColor : theme.backgrounds.raised;
  const ownStyle = seat === undefined ? theme.muted : { color: seatColor(theme, seat) };
  return (
    <Box flexShrink={0}>
      <Clickable {...{ width, meaning }} height={TARGET.height} onClick={tap(item.onSelect)}>
        {line === undefined ? (
          <Slab {...{ width, color }}>
            <Cell
              {...(isSelected ? theme.selected : item.isWarning ? theme.warning : theme.text)}
              width={value === undefined ? 'fill' : Math.max(labelWidth, Math.min(widthOf(label), width - 9)) + 2}
            >
              {` ${label}`}
            </Cell>
            {value !== undefined && (
              <Cell {...(isSelected ? { ...theme.selected, bold: false } : ownStyle)} width="fill">
                {value}
              </Cell>
            )}
          </Slab>
        ) : (
          <MenuCard {...{ item, width, isSelected }} place={place} height={TARGET.height} />
        )}
      </Clickable>
      {buttons.map((button) => (
        <TouchButton
          key={button.label}
          label={button.label}
          width={TARGET.width}
          meaning={meaning}
          onClick={tap(button.run)}
        />
      ))}
    </Box>
  );
}
