import type { BoxSize } from '../../hooks/use-box-size.ts';

/** The sizes of Uno cards, largest first. Cards of 5 rows or more have a symbol, and of 7 or more a full border. */
export const CARD_SIZES = {
  giant: { width: 29, height: 17 },
  huge: { width: 22, height: 13 },
  large: { width: 18, height: 10 },
  medium: { width: 11, height: 7 },
  small: { width: 9, height: 5 },
  tiny: { width: 9, height: 3 },
  flat: { width: 9, height: 2 },
} as const satisfies Record<string, BoxSize>;

/** Returns the card sizes that fit within a number of rows, largest first. */
export function cardSizesWithin(rows: number): BoxSize[] {
  return Object.values(CARD_SIZES).filter(({ height }) => height <= rows);
}
