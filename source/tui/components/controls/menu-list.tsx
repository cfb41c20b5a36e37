import { Box, type Key } from 'ink';
import SelectInput, { type IndicatorProps, type ItemProps } from 'ink-select-input';
import { createContext, type ReactElement, useContext, useRef } from 'react';
import { windowStart, wrapAround } from '../../../core/lists.ts';
import { pad, widthOf } from '../../../core/width.ts';
import type { AnyGame } from '../../../games/catalog.ts';
import { useBoxSize } from '../../hooks/use-box-size.ts';
import { useKeys } from '../../hooks/use-keys.ts';
import type { TextField } from '../../hooks/use-text-field.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { shortcutOf } from '../../keyboard-layouts.ts';
import { seatColor } from '../../theme.ts';
import { Cell } from '../layout/cell.tsx';
import { Row } from '../layout/row.tsx';
import { Clickable } from './clickable.tsx';
import { FieldText } from './field-text.tsx';

/** One row of a menu. */
export interface MenuItem {
  readonly id: string;
  readonly label: string;
  /** Shown beside the label, in a column of its own. */
  readonly value?: string;
  /** The seat whose colour the value has. */
  readonly seat?: number;
  readonly isWarning?: boolean;
  /** Shown below the menu while the item is selected. */
  readonly about?: string;
  /** The game that the preview shows, and whose rules the help gives, while the item is selected. */
  readonly game?: AnyGame;
  onSelect(): void;
  /** Makes the left and right arrows change its value. */
  readonly onStep?: (by: 1 | -1) => void;
  readonly onRemove?: () => void;
}

interface Props {
  readonly items: readonly MenuItem[];
  /** The selected place. The list takes it only when it is mounted, and afterwards reports its own moves. */
  readonly index: number;
  readonly width: number;
  readonly field: TextField | undefined;
  onHighlight(index: number): void;
  /** Asks for a selection that the list did not make itself. */
  onJump(index: number): void;
  onClick(index: number): void;
}

/** What the rows need, since `SelectInput` gives each one only its label. */
const RowContext = createContext<(Props & { readonly labelWidth: number; readonly first: number }) | null>(null);

/** A menu's items, which `SelectInput` moves among and chooses from. They scroll when flexbox leaves too few rows. */
export function MenuList(props: Props): ReactElement {
  const { items, index, width, onHighlight } = props;
  const theme = useTheme();
  const { isActive } = useViewport();
  const [ref, { height }] = useBoxSize({ width, height: items.length });
  const first = windowStart(items.length, height, index);
  const below = items.length - first - height;
  const longest = Math.max(0, ...items.map(({ label, value }) => (value === undefined ? 0 : widthOf(label))));
  const isEnter = useRef(false);
  const noteKey = (input: string, key: Key): void => {
    isEnter.current = key.return;
    // The list knows `j` and `k`, but not with Caps Lock on or in another alphabet.
    const letter = shortcutOf(input);
    if (letter !== input && (letter === 'j' || letter === 'k'))
      props.onJump(wrapAround(index + (letter === 'j' ? 1 : -1), items.length));
  };
  const more = (text: string, row: number): ReactElement => (
    <Row position="absolute" marginTop={row}>
      <Cell {...theme.muted}>{`  ${text} more`.padEnd(width)}</Cell>
    </Row>
  );
  return (
    <Box ref={ref} flexDirection="column" width={width} height={items.length} minHeight={1} overflowY="hidden">
      <Box flexDirection="column" flexShrink={0} marginTop={-first}>
        <RowContext value={{ ...props, first, labelWidth: Math.min(longest, Math.floor(width / 2)) }}>
          <KeyListener onKey={noteKey} />
          <SelectInput
            items={items.map(({ id }, place) => ({ key: id, label: id, value: place }))}
            initialIndex={index}
            isFocused={isActive}
            indicatorComponent={Indicator}
            itemComponent={Item}
            onHighlight={({ value }) => onHighlight(value)}
            // It also selects by number, and a stray digit must not answer a question.
            onSelect={({ value }) => isEnter.current && items[value]?.onSelect()}
          />
        </RowContext>
      </Box>
      {first > 0 && height > 2 && more(`▲ ${first + 1}`, 0)}
      {below > 0 && height > 2 && more(`▼ ${below + 1}`, height - 1)}
    </Box>
  );
}

/** Hears each key before the components that follow it do. */
function KeyListener({ onKey }: { onKey(input: string, key: Key): void }): null {
  useKeys(onKey);
  return null;
}

function Indicator({ isSelected }: IndicatorProps): ReactElement {
  const theme = useTheme();
  return <Cell {...(isSelected ? theme.selected : {})}>{isSelected ? '❯ ' : '  '}</Cell>;
}

function Item({ label: id, isSelected = false }: ItemProps): ReactElement | null {
  const theme = useTheme();
  const list = useContext(RowContext);
  const place = list?.items.findIndex((item) => item.id === id) ?? -1;
  const item = list?.items[place];
  if (list === null || item === undefined) return null;

  const { label, value, seat } = item;
  const { field, labelWidth } = list;
  const width = list.width - 2;
  const labelStyle = isSelected ? theme.selected : item.isWarning ? theme.warning : theme.text;
  const ownStyle = seat === undefined ? theme.muted : { color: seatColor(theme, seat) };
  const valueStyle = isSelected ? { ...theme.selected, bold: false } : ownStyle;
  const hasArrows = isSelected && item.onStep !== undefined && field?.question?.id !== id;
  const valueWidth = width - labelWidth - 3;
  return (
    <Clickable meaning={`${place - list.first} ${label}`} width={width} height={1} onClick={() => list.onClick(place)}>
      {value === undefined ? (
        <Cell {...labelStyle} width={width}>
          {pad(label, width)}
        </Cell>
      ) : (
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
      )}
    </Clickable>
  );
}
