import type { Table } from '../../games/monopoly/model/table.ts';
import { afterDeedAction } from '../../games/monopoly/rules/what-if.ts';

/** Returns the table after the player whose turn it is has built a house on each of some squares, in order. */
export function afterBuilding(table: Table, squares: readonly number[]): Table {
  return squares.reduce((built, square) => afterDeedAction(built, table.turn, { type: 'build', square }), table);
}
