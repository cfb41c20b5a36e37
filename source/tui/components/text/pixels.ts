import { range } from '../../../core/lists.ts';

/** Scales a bitmap, given as rows of characters with a dot for an empty pixel, by a whole factor. */
export function enlarge(pixels: readonly string[], scale: number): string[] {
  return pixels.flatMap((row) => Array<string>(scale).fill(row.replace(/./g, (pixel) => pixel.repeat(scale))));
}

/** Converts a bitmap to half-block characters, two pixel rows per text row. An odd height is padded at the top. */
export function toHalfBlocks(pixels: readonly string[]): string[] {
  const spare = pixels.length % 2;
  const isSet = (x: number, y: number): number => Number((pixels[y - spare]?.[x] ?? '.') !== '.');
  return range(Math.ceil(pixels.length / 2)).map((row) =>
    range(pixels[0]?.length ?? 0)
      .map((x) => ' ▀▄█'.charAt(isSet(x, 2 * row) + 2 * isSet(x, 2 * row + 1)))
      .join(''),
  );
}
