import { range } from '../../../core/lists.ts';

/** Rows of pixels, in which a dot is an empty one, made some times wider and higher. */
export function enlarge(pixels: readonly string[], scale: number): string[] {
  return pixels.flatMap((row) => Array<string>(scale).fill(row.replace(/./g, (pixel) => pixel.repeat(scale))));
}

/** Rows of pixels as rows of block characters. Two pixels share a cell, and any half that is left over is at the top. */
export function inBlocks(pixels: readonly string[]): string[] {
  const spare = pixels.length % 2;
  const isSet = (x: number, y: number): number => Number((pixels[y - spare]?.[x] ?? '.') !== '.');
  return range(Math.ceil(pixels.length / 2)).map((row) =>
    range(pixels[0]?.length ?? 0)
      .map((x) => ' ▀▄█'.charAt(isSet(x, 2 * row) + 2 * isSet(x, 2 * row + 1)))
      .join(''),
  );
}
