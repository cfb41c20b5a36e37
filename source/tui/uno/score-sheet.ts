import { scoreOf, type UnoTable } from '../../games/uno/classic/view.ts';
import { bold, columnsOf, dim, fit, type Line, line, type Part, styled } from '../text/line.ts';
import { seatColor } from '../text/styles.ts';

const COLUMN = 6;

/** Each player's points in the latest hands that fit, and their total. */
export function scoreSheet(table: UnoTable, width: number): Line[] {
  const nameWidth = Math.max(4, ...table.names.map(columnsOf));
  const first = Math.max(0, table.sheet.length - Math.max(0, Math.floor((width - nameWidth) / COLUMN) - 1));
  const hands = table.sheet.slice(first);
  const row = (name: Part, cells: readonly Part[]): Line =>
    line(fit(name, nameWidth), ...cells.map((cell) => fit(cell, COLUMN, 'right')));
  return [
    dim(row('Hand', [...hands.map((_hand, place) => String(first + place + 1)), 'Total'])),
    ...table.names.map((name, seat) =>
      row(styled({ color: seatColor(seat) }, name), [
        ...hands.map(({ winner, points }) => (winner === seat ? String(points) : dim('-'))),
        bold(String(scoreOf(table, seat))),
      ]),
    ),
  ];
}
