// Block and line characters are drawn as rectangles. Those of a font seldom fill their cells, and so leave gaps.

/** A rectangle within a cell, as shares of the cell's width and height. */
export type Part = readonly [left: number, top: number, right: number, bottom: number];

/** The rectangles that make up a character, and how opaque they are. */
export interface Shape {
  readonly parts: readonly Part[];
  readonly opacity?: number;
}

const WHOLE: Part = [0, 0, 1, 1];

/** The thickness of a light line, as a share of a cell's width. A cell is about twice as high as it is wide. */
const LINE = 1 / 8;

/** The line characters, by the edges that they reach from the middle of their cell. */
const JOINTS = {
  lr: '─━',
  ud: '│┃',
  dr: '┌┏╭',
  dl: '┐┓╮',
  ur: '└┗╰',
  ul: '┘┛╯',
  udr: '├',
  udl: '┤',
  dlr: '┬',
  ulr: '┴',
};
const HEAVY = '━┃┏┓┗┛';

const across = (y: number, thickness: number = LINE, left: number = 0, right: number = 1): Part => [
  left,
  y - thickness / 4,
  right,
  y + thickness / 4,
];
const upright = (x: number, thickness: number = LINE, top: number = 0, bottom: number = 1): Part => [
  x - thickness / 2,
  top,
  x + thickness / 2,
  bottom,
];

function jointOf(edges: string, thickness: number): Shape {
  const reach = (edge: string, end: number, overlap: number): number => (edges.includes(edge) ? end : 0.5 + overlap);
  return {
    parts: [
      across(0.5, thickness, reach('l', 0, -thickness / 2), reach('r', 1, thickness / 2)),
      upright(0.5, thickness, reach('u', 0, -thickness / 4), reach('d', 1, thickness / 4)),
    ],
  };
}

/** The shape of each character that must meet its neighbours. Any other character comes from the font. */
export const SHAPES: ReadonlyMap<string, Shape> = new Map<string, Shape>([
  ...[...'▁▂▃▄▅▆▇█'].map((text, place): [string, Shape] => [text, { parts: [[0, (7 - place) / 8, 1, 1]] }]),
  ...[...'░▒▓'].map((text, place): [string, Shape] => [text, { parts: [WHOLE], opacity: (place + 1) / 4 }]),
  ...Object.entries(JOINTS).flatMap(([edges, texts]) =>
    [...texts].map((text): [string, Shape] => [text, jointOf(edges, HEAVY.includes(text) ? 2 * LINE : LINE)]),
  ),
  ['▀', { parts: [[0, 0, 1, 0.5]] }],
  ['▌', { parts: [[0, 0, 0.5, 1]] }],
  ['▐', { parts: [[0.5, 0, 1, 1]] }],
  ['╪', { parts: [across(0.42), across(0.58), upright(0.5, LINE, 0.2, 0.8)] }],
  ['╫', { parts: [upright(0.3), upright(0.7), across(0.5)] }],
]);
