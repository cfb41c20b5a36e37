import { at, range } from '../../../../core/lists.ts';
import type { Choice, PlacedChoice } from '../../../components/controls/choices.ts';
import type { Area } from '../../../components/layout/placed.tsx';
import type { BoxSize } from '../../../hooks/use-box-size.ts';
import { TARGET } from '../../../hooks/use-touch.ts';
import type { DraftEntry } from './draft-entries.ts';

/** The narrowest entry, which has its letter, its tick and the first letters of its name. */
const MIN_ENTRY_WIDTH = 6;

/** The narrowest entry on a touch screen, where a list that is too long is swiped. */
const MIN_TOUCH_WIDTH = 11;

/** The rows in which one side's entries are drawn, and how many entries a row has room for. */
export interface EntryLayout {
  /** The entries of each row. An empty row separates two sets. */
  readonly rows: readonly (readonly DraftEntry[])[];
  readonly perRow: number;
}

/**
 * Arranges sets of entries in an area, with as few to a row as let them all fit. A set shares a row with others only if
 * the row can hold all of it. If even the tightest arrangement is too tall, the list must scroll.
 */
export function layOutEntries(
  sets: readonly (readonly DraftEntry[])[],
  column: BoxSize,
  isTouch: boolean,
): EntryLayout {
  const mostPerRow = Math.max(1, Math.floor(column.width / (isTouch ? MIN_TOUCH_WIDTH : MIN_ENTRY_WIDTH)));
  const spaced = sets.flatMap((set) => [[], ...set.map((entry) => [entry])]).slice(1);
  const layouts = [
    ...(isTouch ? [] : [{ rows: spaced, perRow: 1 }]),
    ...range(mostPerRow).map((more) => pack(sets, more + 1)),
  ];
  return (
    layouts.find(({ rows }) => rows.length <= visibleEntryRows(column.height, isTouch)) ??
    at(layouts, layouts.length - 1)
  );
}

/** Returns how many rows of entries a column shows below its heading. A touch screen keeps a row to say that it has more. */
export function visibleEntryRows(height: number, isTouch: boolean): number {
  return (isTouch ? Math.floor((height - 1) / TARGET.height) : height) - 1;
}

function pack(sets: readonly (readonly DraftEntry[])[], perRow: number): EntryLayout {
  const rows: DraftEntry[][] = [];
  for (const set of sets) {
    if ((rows.at(-1)?.length ?? perRow) + set.length > perRow) rows.push([]);
    for (const entry of set) {
      if (rows.at(-1)?.length === perRow) rows.push([]);
      rows.at(-1)?.push(entry);
    }
  }
  return { rows, perRow };
}

/**
 * Returns the places of a column's heading button and entries, for the arrow keys. Each place takes in the empty cells
 * to its right and below it, so that the cursor can cross to the other column from any row.
 */
export function placeEntries(heading: Choice, { rows, perRow }: EntryLayout, area: Area): PlacedChoice[] {
  const lines = [[heading], ...rows.map((row) => row.map(({ choice }) => choice))];
  const width = Math.floor(area.width / perRow);
  return lines.flatMap((line, y) => {
    const below = lines.findIndex((other, otherY) => otherY > y && other.length > 0);
    return line.map((choice, place) => ({
      choice,
      x: area.x + place * width,
      y: area.y + y,
      width: place === line.length - 1 ? area.width - place * width : width,
      height: (below < 0 ? area.height : below) - y,
    }));
  });
}
