import type { Table } from '../games/monopoly/table.ts';
import type { Capabilities } from '../terminal/capabilities.ts';
import { printable } from '../terminal/printable.tsx';
import { HeatMap, heatMapSize } from '../tui/monopoly/heat-map.tsx';

/** A board with each square's share of the landings, as lines to print. */
export function heatMapLines(
  table: Table,
  shares: readonly number[],
  capabilities: Capabilities,
  isStyled: boolean,
): string[] {
  return printable(<HeatMap table={table} shares={shares} />, heatMapSize(table), capabilities, isStyled);
}
