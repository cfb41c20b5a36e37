import { at, range } from '../../core/lists.ts';
import type { Table } from '../../games/monopoly/table.ts';
import { bold, dim, fit, type Line, line } from '../text/line.ts';
import { PALETTE } from '../theme.ts';
import { fitRing } from './geometry.ts';
import { drawRing } from './ring.ts';

const FIGURE_WIDTH = 6;
const SHADES = [
  { text: '░', color: PALETTE.blue },
  { text: '▒', color: PALETTE.green },
  { text: '▓', color: PALETTE.orange },
  { text: '█', color: PALETTE.red },
];

/** The whole ring, with each square shaded by its share of the landings. */
export function heatMap(table: Table, shares: readonly number[]): Line[] {
  const side = table.squares.length / 4 - 1;
  const fitted = fitRing(table.squares.length, Math.max(80, 7 * (side + 2) + 1), 10 + Math.max(9, side));
  // The middle holds only a legend, so the sides can have room for a figure beside each name.
  const geometry = {
    ...fitted,
    sideWidth: fitted.sideWidth + FIGURE_WIDTH,
    centre: { ...fitted.centre, width: fitted.centre.width - 2 * FIGURE_WIDTH },
  };
  const ranked = shares.toSorted((a, b) => a - b);
  const tokensOn = (square: number): Line => {
    const share = at(shares, square);
    const shade = at(SHADES, Math.floor((ranked.indexOf(share) * SHADES.length) / ranked.length));
    return [shade, shade, ...[...(100 * share).toFixed(1)].map((text) => ({ text }))];
  };
  const ring = drawRing({ table, geometry, focus: null, arePieces: false, tokensOn });
  const legend = [
    [],
    [],
    [],
    bold('Share of landings, in per cent'),
    [],
    line(dim('fewest '), ...SHADES.flatMap((shade) => [shade, shade]), dim(' most')),
  ];
  const middle = range(geometry.centre.height).map((row) =>
    line(at(ring.left, row), fit(legend[row] ?? [], geometry.centre.width, 'center'), at(ring.right, row)),
  );
  return [...ring.top, ...middle, ...ring.bottom];
}
