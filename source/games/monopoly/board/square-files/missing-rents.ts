import { at, clamp } from '../../../../core/lists.ts';

/** The standard board's streets, one row per price: the price, then the rents from no houses up to a hotel. */
const STANDARD_STREETS: readonly (readonly number[])[] = [
  [0, 0, 0, 0, 0, 0, 0],
  [60, 2, 10, 30, 90, 160, 250],
  [100, 6, 30, 90, 270, 400, 550],
  [120, 8, 40, 100, 300, 450, 600],
  [140, 10, 50, 150, 450, 625, 750],
  [160, 12, 60, 180, 500, 700, 900],
  [180, 14, 70, 200, 550, 750, 950],
  [200, 16, 80, 220, 600, 800, 1000],
  [220, 18, 90, 250, 700, 875, 1050],
  [240, 20, 100, 300, 750, 925, 1100],
  [260, 22, 110, 330, 800, 975, 1150],
  [280, 24, 120, 360, 850, 1025, 1200],
  [300, 26, 130, 390, 900, 1100, 1275],
  [320, 28, 150, 450, 1000, 1200, 1400],
  [350, 35, 175, 500, 1100, 1300, 1500],
  [400, 50, 200, 600, 1400, 1700, 2000],
];

/** Estimates of rents that a board file omits are rounded to fives from this amount up, as on the standard board. */
const ROUNDED_FROM = 30;
const ROUNDING = 5;

/**
 * Returns a street's six rents, estimating those that its board file omits from the standard Monopoly board. Each
 * estimate is based on the nearest lower rent that is given, or else on the price, and is capped at the next higher
 * rent that is given. `scale` is the ratio of this board's prices to the standard board's.
 */
export function fillMissingRents(price: number, given: readonly (number | undefined)[], scale: number): number[] {
  const figures = [price, ...given];
  return given.map((rent, houses) => {
    if (rent !== undefined) return rent;
    const below = figures.findLastIndex((figure, column) => figure !== undefined && column <= houses);
    const above = figures.findIndex((figure, column) => figure !== undefined && column > houses + 1);
    const usual = standardStreetWith(below, (figures[below] ?? 0) / scale).map((figure) => figure * scale);
    const floor = below === 0 ? 0 : at(usual, below);
    const stretch = above < 0 ? 1 : ((figures[above] ?? 0) - floor) / (at(usual, above) - floor || 1);
    const exact = floor + stretch * (at(usual, houses + 1) - floor);
    const step = exact < ROUNDED_FROM * scale ? 1 : ROUNDING * scale;
    const lowest = Math.max(Math.round(floor), Math.min(1, price));
    return clamp(Math.round(exact / step) * step, lowest, figures[above] ?? Number.POSITIVE_INFINITY);
  });
}

/**
 * Estimates a street's price and all its rents when only one of those figures is known. The estimate is interpolated
 * between the two standard streets that are nearest in that figure, or extrapolated if the figure exceeds them all.
 */
function standardStreetWith(column: number, figure: number): number[] {
  const next = STANDARD_STREETS.findIndex((street) => at(street, column) > figure);
  const lower = at(STANDARD_STREETS, Math.max(0, next - 1));
  const upper = at(STANDARD_STREETS, next < 0 ? STANDARD_STREETS.length - 1 : next);
  const share = (figure - at(lower, column)) / (at(upper, column) - at(lower, column));
  return lower.map((low, place) => low + share * (at(upper, place) - low));
}
