import { wordsOf } from '../../core/text.ts';
import type { Table } from '../../games/monopoly/model/table.ts';
import { afterDeedAction } from '../../games/monopoly/rules/what-if.ts';

/**
 * Returns the moves that one of a puzzle's choices stands for. A choice is a move, except that `build` lists a square
 * for each house, in the order of building, and then ends the turn.
 */
export function movesOf(choice: string): string[] {
  const [verb, ...squares] = wordsOf(choice);
  return verb === 'build' ? [...squares.map((square) => `build ${square}`), 'end'] : [choice];
}

/** Returns the table after the player whose turn it is has built a house on each of some squares, in order. */
export function afterBuilding(table: Table, squares: readonly number[]): Table {
  return squares.reduce((built, square) => afterDeedAction(built, table.turn, { type: 'build', square }), table);
}
