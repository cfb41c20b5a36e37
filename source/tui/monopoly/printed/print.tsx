import type { Board } from '../../../games/monopoly/board/board.ts';
import type { MonopolyView } from '../../../games/monopoly/model/table.ts';
import type { Capabilities } from '../../../terminal/capabilities.ts';
import { printable } from '../../../terminal/output/printable.tsx';
import { HeatMap } from './heat-map.tsx';
import { NewBoard } from './new-board.tsx';
import { printedRingSize } from './printed-ring.tsx';

/** A board with each square's share of the landings, as lines to print. */
export function heatMapLines(
  { table }: MonopolyView,
  shares: readonly number[],
  capabilities: Capabilities,
  isStyled: boolean,
): string[] {
  const size = printedRingSize(table.squares.length);
  return printable(<HeatMap table={table} shares={shares} />, size, capabilities, isStyled);
}

/** A board before its game, as lines to print on a terminal of some width. If its ring does not fit, they say so. */
export function ringLines(board: Board, capabilities: Capabilities, columns: number): string[] {
  const size = printedRingSize(board.squares.length, columns || undefined);
  if (columns > 0 && size.columns > columns)
    return [`The ring is drawn in a window of ${size.columns} columns or more.`];
  return printable(<NewBoard board={board} />, size, capabilities, true);
}
