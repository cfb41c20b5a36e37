import { at, range } from '../../core/lists.ts';
import { money } from '../../core/text.ts';
import type { MonopolyEvent } from '../../games/monopoly/events.ts';
import type { Table } from '../../games/monopoly/table.ts';
import type { Log } from '../../match/history.ts';
import { flow } from '../text/block.ts';
import { dim, fit, type Line, line, type Span, truncate } from '../text/line.ts';
import { seatColor } from '../theme.ts';
import { lettersOf } from './markers.ts';

/** The fewest columns between two points at which letters are drawn. */
const POINT_GAP = 4;

/** Each player's money by round, as dotted lines that carry the players' letters. */
export function moneyChart(table: Table, log: Log<MonopolyEvent>, width: number, height: number): Line[] {
  const series = log
    .flat()
    .flatMap((event) => (event.type === 'round' || event.type === 'ended' ? [event.scores] : []));
  const figures = series.flat();
  const top = figures.reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY);
  const bottom = figures.reduce((a, b) => Math.min(a, b), top - 1);
  const labelWidth = Math.max(money(top).length, money(bottom).length);
  const columns = width - labelWidth - 2;
  const letters = lettersOf(table);
  const names = letters.map((text, seat) =>
    line({ text, color: seatColor(seat), bold: true }, ` ${at(table.players, seat).name}`),
  );
  const legend = flow(names, columns, '  ');
  const rows = height - 1 - legend.length;
  if (series.length < 2 || rows < 2 || columns < 8) return [];

  const grid = range(rows).map(() => range(columns + 1).map((): Span => ({ text: ' ' })));
  const rounds = series.length - 1;
  const rowAt = (seat: number, x: number): Span[] => {
    const round = (x * rounds) / (columns - 1);
    const score = (whole: number): number => series[whole]?.[seat] ?? bottom;
    const figure = score(Math.floor(round)) + (round % 1) * (score(Math.ceil(round)) - score(Math.floor(round)));
    return at(grid, Math.round(((top - figure) / (top - bottom)) * (rows - 1)));
  };
  for (const seat of letters.keys())
    for (const x of range(columns)) rowAt(seat, x)[x] = { text: '·', color: seatColor(seat) };
  const points = Math.min(rounds, Math.floor((columns - 1) / POINT_GAP));
  for (const [seat, text] of letters.entries()) {
    for (const point of range(points)) {
      const x = Math.round(((point + 1) * (columns - 1)) / points);
      const row = rowAt(seat, x);
      // Where lines meet, a letter steps aside so that both can be read.
      const free = [x, x - 1, x + 1, x - 2].find((place) => row[place]?.bold !== true) ?? x;
      row[free] = { text, color: seatColor(seat), bold: true };
    }
  }

  const labelled = [0, Math.floor((rows - 1) / 2), rows - 1];
  const axis = (row: number): Line => {
    const isLabelled = labelled.includes(row);
    return dim(
      fit(isLabelled && money(Math.round(top - (row * (top - bottom)) / (rows - 1))), labelWidth, 'right'),
      isLabelled ? '┤' : '│',
    );
  };
  const title = `${table.rules.score === 'cash' ? 'Cash' : 'Worth'} by round, 0 to ${rounds}`;
  return [
    ...grid.map((cells, row) => line(axis(row), cells)),
    dim(' '.repeat(labelWidth), '└', fit(` ${title} `, columns, 'center', { text: '─' })),
    ...legend.map((row) => line(' '.repeat(labelWidth + 1), truncate(row, columns))),
  ];
}
