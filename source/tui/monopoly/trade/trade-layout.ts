import { clamp } from '../../../core/lists.ts';
import { widthOfButtons } from '../../components/controls/buttons.tsx';
import type { Choice } from '../../components/controls/choices.ts';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { TARGET } from '../../hooks/use-touch.ts';
import { PORTRAIT } from '../../rivals/portrait.tsx';
import type { TableLayout } from '../layout.ts';

/** The size of the deed card between the two columns, and the width that the trade screen needs to show it. */
const CARD = { width: 26, height: 12 };
const MIN_WIDTH_FOR_CARD = 104;

/** The sizes and spacing of the trade screen, inside the board. */
export interface TradeLayout {
  readonly table: TableLayout;
  /** Whether a trade fills a large board. Otherwise its summary and the partner's words go in the players' panel. */
  readonly isWide: boolean;
  readonly size: BoxSize;
  readonly margin: number;
  readonly width: number;
  readonly gap: number;
  /** The size of each side's column, with its heading. */
  readonly column: BoxSize;
  /** The size of the deed card between the columns, or null if there is none. */
  readonly card: BoxSize | null;
  readonly summaryRows: number;
  /** The rows for the partner's words and patience inside a large board, and for a portrait if they are enough. */
  readonly speechRows: number;
  /** The rows of buttons inside the board. A touch screen has its buttons elsewhere. */
  readonly buttonRows: number;
  /** The height of the title, and of each deed in a draft's lists. */
  readonly itemRows: number;
}

/** Returns the width that a trade has for its contents. */
export function tradeWidth(table: TableLayout): number {
  const { width } = sizeOf(table);
  return width - 2 * (table.kind === 'inside' ? 2 : Number(width >= 36));
}

/** Lays out the trade screen. The columns get the rows that the title, the summary and the buttons leave. */
export function layOutTrade(usual: TableLayout, buttons: readonly Choice[], isDraft: boolean): TradeLayout {
  const table = isDraft ? usual : withLongerNotes(usual);
  const isWide = table.kind === 'inside';
  const [size, width] = [sizeOf(table), tradeWidth(table)];
  const isTouch = table.kind === 'touch';
  const gap = Number(size.height >= (isWide ? 24 : 14) && !isTouch);
  const buttonRows = isTouch ? 0 : widthOfButtons(buttons) <= width ? 1 : size.height < 12 ? 2 : 3;
  const itemRows = isTouch ? TARGET.height : 1;
  const summaryRows = isWide ? clamp(size.height - 28, 3, 4) : 0;
  const speechRows = size.height >= 28 ? PORTRAIT.height : 3;
  const notesRows = isWide ? summaryRows + speechRows + 4 * gap : 0;
  const height = size.height - itemRows - buttonRows - notesRows - 2 * gap;
  const card = isDraft && width >= MIN_WIDTH_FOR_CARD && height >= CARD.height ? CARD : null;
  const between = card === null ? (isWide ? 4 : 1) : card.width + 4;
  const column = { width: Math.floor((width - between) / 2), height };
  const margin = (size.width - width) / 2;
  return { table, isWide, size, margin, width, gap, column, card, summaryRows, speechRows, buttonRows, itemRows };
}

/** Gives an upright phone more rows for an offer's notes. Unlike a draft, an offer needs only one row for each deed. */
function withLongerNotes(table: TableLayout): TableLayout {
  if (table.kind !== 'touch' || !table.isUpright) return table;
  const { board, panel } = table;
  const rows = Math.floor(board.height / 5);
  return {
    ...table,
    board: { ...board, height: board.height - rows },
    panel: { ...panel, height: panel.height + rows },
  };
}

function sizeOf(table: TableLayout): BoxSize {
  // On a touch screen, the lists of deeds need the room of the whole board.
  if (table.kind === 'touch') return table.board;
  return table.kind === 'inside' ? table.ring.inside : table.center;
}
