import type { BoxSize } from '../../hooks/use-box-size.ts';

/** The sizes in which cards are drawn, the largest first. From a height of 5 they have a symbol, and from 7 a whole frame. */
export const CARD_SIZES = {
  giant: { width: 29, height: 17 },
  huge: { width: 22, height: 13 },
  large: { width: 18, height: 10 },
  medium: { width: 11, height: 7 },
  small: { width: 9, height: 5 },
  tiny: { width: 9, height: 3 },
  flat: { width: 9, height: 2 },
} as const satisfies Record<string, BoxSize>;

/** The sizes that are no higher than some rows, the largest first. */
export function cardSizesWithin(rows: number): BoxSize[] {
  return Object.values(CARD_SIZES).filter(({ height }) => height <= rows);
}
