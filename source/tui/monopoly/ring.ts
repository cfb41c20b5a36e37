import { at, range } from '../../core/lists.ts';
import type { Table } from '../../games/monopoly/table.ts';
import { fit, type Line, line, type Span, styled } from '../text/line.ts';
import { ACCENT } from '../theme.ts';
import { appearanceOf, rowCell, type SquareCell, sideCell } from './cells.ts';
import { type Geometry, type VisibleSquares, visibleSquares } from './geometry.ts';
import { lettersOf } from './markers.ts';

/** What a ring shows. */
export interface RingScene {
  readonly table: Table;
  readonly geometry: Geometry;
  /** The square that is highlighted and scrolled to, if any. */
  readonly focus: number | null;
  readonly arePieces: boolean;
  /** What stands on a square, one column each. */
  tokensOn(square: number): readonly Span[];
  onClick?(square: number): void;
  /** Where squares are kept as they were last drawn in this geometry, to be used again while they look the same. */
  readonly drawn?: Map<number, { readonly appearance: string; readonly lines: Line[] }>;
}

/** The four blocks of a ring, which leave its centre free. */
export type Ring = Record<'top' | 'bottom' | 'left' | 'right', Line[]>;

/** Draws the ring from the board's data. */
export function drawRing(scene: RingScene): Ring {
  const { table, geometry, focus, arePieces, tokensOn, onClick, drawn } = scene;
  const letters = lettersOf(table);
  const edge = geometry.side + 1;
  const runs = visibleSquares(geometry, focus ?? 0);
  const draw = (index: number, drawCell: (cell: SquareCell) => Line[]): Line[] => {
    const click = { onClick: () => onClick?.(index) };
    const cell = {
      table,
      letters,
      square: at(table.squares, index),
      tokens: tokensOn(index),
      arePieces,
      isFocused: index === focus,
    };
    const appearance = appearanceOf(cell);
    const kept = drawn?.get(index);
    const lines = kept?.appearance === appearance ? kept.lines : drawCell(cell).map((row) => styled(click, row));
    drawn?.set(index, { appearance, lines });
    return lines;
  };
  const drawRow = (run: VisibleSquares, corners: readonly [number, number], isTop: boolean): Line[] => {
    const cells = [corners[0], ...run.squares, corners[1]].map((index, place) =>
      draw(index, (cell) => rowCell(cell, at(geometry.cellWidths, place), geometry.cellRows, isTop)),
    );
    return joinRow(cells, run, isTop);
  };
  const side = (run: VisibleSquares, isLeft: boolean): Line[] => {
    const cells = run.squares.map((index, place) =>
      draw(index, (cell) => sideCell(cell, geometry.sideWidth, at(geometry.sideRows, place), isLeft)),
    );
    return joinSide(cells, run, geometry);
  };
  return {
    top: drawRow(runs.top, [2 * edge, 3 * edge], true),
    bottom: drawRow(runs.bottom, [edge, 0], false),
    left: side(runs.left, true),
    right: side(runs.right, false),
  };
}

function joinRow(cells: readonly (readonly Line[])[], run: VisibleSquares, isTop: boolean): Line[] {
  const height = at(cells, 0).length;
  return range(height).map((row) => {
    const joints = row === 0 ? (isTop ? '┌┬┐' : '├┬┤') : row === height - 1 ? (isTop ? '├┴┤' : '└┴┘') : '│││';
    const joint = (place: number): Line | string => {
      if (row === 1 && place === 1 && run.hidesBefore) return styled(ACCENT, '◄');
      if (row === 1 && place === cells.length - 1 && run.hidesAfter) return styled(ACCENT, '►');
      return joints.charAt(place === 0 ? 0 : 1);
    };
    return line(...cells.map((cell, place) => line(joint(place), at(cell, row))), joints.charAt(2));
  });
}

function joinSide(
  cells: readonly (readonly Line[])[],
  run: VisibleSquares,
  { sideWidth, hasDividers }: Geometry,
): Line[] {
  const rule = line('├', fit([], sideWidth, 'left', { text: '─' }), '┤');
  return cells.flatMap((cell, place) => {
    const more = (place === 0 && run.hidesBefore && '▲') || (place === cells.length - 1 && run.hidesAfter && '▼');
    const wall = more ? styled(ACCENT, more) : '│';
    return [...(hasDividers && place > 0 ? [rule] : []), ...cell.map((row) => line(wall, row, wall))];
  });
}
