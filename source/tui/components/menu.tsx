import { Box } from 'ink';
import SelectInput from 'ink-select-input';
import { createContext, type ReactElement, useContext, useState } from 'react';
import { asSentence } from '../../core/text.ts';
import type { AnyGame } from '../../games/catalog.ts';
import type { TextField } from '../hooks/use-text-field.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import type { Handlers } from '../keymap.ts';
import { paragraph, toHeight, windowed, windowStart } from '../text/block.ts';
import { columnsOf, dim, fit, type Line, line, type Part, styled, truncate } from '../text/line.ts';
import { ACCENT, WARNING } from '../theme.ts';
import { Lines } from './lines.tsx';
import { Screen } from './screen.tsx';

/** One row of a menu. */
export interface MenuItem {
  readonly id: string;
  readonly label: Part;
  /** Shown beside the label, in a column of its own. */
  readonly value?: Part;
  /** Shown below the menu while the item is selected. */
  readonly about?: string;
  /** The game whose rules the help gives while the item is selected. */
  readonly game?: AnyGame;
  onSelect(): void;
  /** Makes the left and right arrows change its value. */
  readonly onStep?: (by: 1 | -1) => void;
  readonly onRemove?: () => void;
}

interface Props {
  /** The lines above the items. */
  readonly heading: readonly Line[];
  readonly items: readonly MenuItem[];
  /** The item that the cursor starts on, if not the first. */
  readonly firstId?: string;
  /** Shown in place of the selected item's description. */
  readonly problem?: string;
  readonly keys?: Handlers;
  readonly game?: AnyGame;
  /** Drawn in place of the value of the item that has its question's id. */
  readonly field?: TextField;
  /** Called when the selection moves, by which time a problem has been read. */
  onMove?(): void;
}

const NOTE_ROWS = 2;
const MAX_WIDTH = 96;
const Rows = createContext<{ readonly rows: ReadonlyMap<string, Line>; readonly width: number }>({
  rows: new Map(),
  width: 0,
});
const IGNORE = (): void => undefined;

/** How wide a menu's text is on a screen of this many columns. */
export function menuWidth(columns: number): number {
  return Math.min(columns - 2, MAX_WIDTH);
}

/** A menu's heading: a title, and paragraphs below it. */
export function menuHeading(title: Part, columns: number, ...texts: readonly string[]): Line[] {
  return [styled(ACCENT, title), ...texts.flatMap((text) => paragraph(text, menuWidth(columns))), []];
}

/** A screen that is a list to choose from. */
export function Menu({ heading, items, firstId, problem, keys, game, field, onMove }: Props): ReactElement {
  const { columns, rows } = useViewport();
  // `jumps` remounts the list, which has no other way to be told of a selection that it did not make.
  const [cursor, setCursor] = useState({ id: firstId ?? items[0]?.id, index: 0, jumps: 0 });
  const found = items.findIndex(({ id }) => id === cursor.id);
  const index = found < 0 ? Math.min(cursor.index, items.length - 1) : found;
  const selected = items[index];
  const jumpTo = (place: number): void => setCursor({ id: items[place]?.id, index: place, jumps: cursor.jumps + 1 });
  const width = menuWidth(columns);
  const height = Math.min(items.length, rows - 2 - heading.length - NOTE_ROWS);

  const labelWidth = Math.min(
    Math.max(0, ...items.map(({ label, value }) => (value === undefined ? 0 : columnsOf(label)))) + 2,
    width / 2,
  );
  const lines = items.map((item, place) => {
    const isSelected = place === index;
    const onClick = (): void => {
      jumpTo(place);
      item.onSelect();
    };
    const label = styled(
      isSelected ? ACCENT : {},
      isSelected ? '❯ ' : '  ',
      item.value === undefined ? item.label : fit(item.label, Math.floor(labelWidth)),
    );
    const arrows = isSelected && item.onStep !== undefined;
    const value =
      field?.question?.id === item.id
        ? line('  ', field.draw(Math.min(40, width - columnsOf(label) - 2)))
        : item.value !== undefined &&
          line(dim(arrows ? '◄ ' : '  '), truncate(item.value, width - columnsOf(label) - 4), arrows && dim(' ►'));
    return styled({ onClick }, label, value);
  });
  const first = windowStart(items.length, height, index);
  const shown = new Map(windowed(lines, height, index).map((row, place) => [items[first + place]?.id ?? '', row]));

  const shownProblem = field?.problem ?? problem;
  const note =
    shownProblem === undefined
      ? paragraph(selected?.about ?? '', width, { dim: true })
      : paragraph(asSentence(shownProblem), width, WARNING);
  const step = selected?.onStep;
  const spare = Math.max(0, rows - 2 - heading.length - height - Math.max(NOTE_ROWS, note.length));
  return (
    <Screen
      game={selected?.game ?? game}
      field={field}
      labels={{ left: 'change', confirm: 'select' }}
      keys={{
        ...keys,
        // The list itself moves the cursor. These two are here for the footer and the help.
        up: IGNORE,
        down: IGNORE,
        // Not left to the list, which would also choose an item for a stray digit.
        confirm: () => selected?.onSelect(),
        left: step && (() => step(-1)),
        right: step && (() => step(1)),
        remove: selected?.onRemove,
        first: () => jumpTo(0),
        last: () => jumpTo(items.length - 1),
      }}
    >
      <Box
        flexDirection="column"
        marginLeft={Math.floor((columns - width) / 2)}
        marginTop={Math.min(Math.floor(spare / 3), rows > 30 ? 6 : 1)}
      >
        <Lines lines={heading} width={width} />
        <Rows value={{ rows: shown, width }}>
          <List
            key={`${cursor.jumps} ${items.map(({ id }) => id)}`}
            items={items}
            index={index}
            onMove={(id) => {
              setCursor({ ...cursor, id, index: items.findIndex((item) => item.id === id) });
              onMove?.();
            }}
          />
        </Rows>
        <Lines
          lines={toHeight([[], ...note], Math.min(1 + note.length, rows - 1 - heading.length - height))}
          width={width}
        />
      </Box>
    </Screen>
  );
}

function List({
  items,
  index,
  onMove,
}: {
  readonly items: readonly MenuItem[];
  readonly index: number;
  onMove(id: string): void;
}): ReactElement {
  return (
    <SelectInput
      items={items.map(({ id }) => ({ label: id, value: id }))}
      initialIndex={index}
      isFocused={useViewport().isActive}
      indicatorComponent={NoIndicator}
      itemComponent={Row}
      onHighlight={({ value }) => onMove(value)}
    />
  );
}

function NoIndicator(): null {
  return null;
}

function Row({ label }: { readonly label: string }): ReactElement | null {
  const { rows, width } = useContext(Rows);
  const row = rows.get(label);
  return row === undefined ? null : <Lines lines={[row]} width={width} />;
}
