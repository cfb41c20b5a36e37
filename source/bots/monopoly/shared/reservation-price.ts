// Finds a reservation price, at which a deal breaks even, by the Illinois variant of the method of false position.

/** The cash in a bot's trade offer is always a multiple of this amount. */
export const CASH_STEP = 10;

/**
 * Returns the lowest multiple of `CASH_STEP` from `low` to `high` at which the increasing function `gainAt` is
 * positive, or null if it is not positive even at `high`. If the function is not monotonic, the gain is still positive
 * at the returned price, and not positive one step lower.
 */
export function lowestPrice(gainAt: (price: number) => number, low: number, high: number): number | null {
  let short = Math.ceil(low / CASH_STEP);
  let enough = Math.floor(high / CASH_STEP);
  if (short > enough) return null;
  let surplus = gainAt(enough * CASH_STEP);
  if (surplus <= 0) return null;
  let deficit = -gainAt(short * CASH_STEP);
  if (deficit < 0) enough = short;
  for (let wasEnough: boolean | undefined; enough - short > 1; ) {
    const guess = Math.round(short + ((enough - short) * deficit) / (deficit + surplus));
    const step = Math.min(enough - 1, Math.max(short + 1, guess));
    const gain = gainAt(step * CASH_STEP);
    // This search narrows a range of prices by interpolating between the two ends, which is slow if one end never
    // moves. So when the same end stays put twice in a row, halve the gain or loss recorded for it (the Illinois
    // algorithm).
    const damping = wasEnough === gain > 0 ? 0.5 : 1;
    wasEnough = gain > 0;
    if (wasEnough) [enough, surplus, deficit] = [step, gain, deficit * damping];
    else [short, deficit, surplus] = [step, -gain, surplus * damping];
  }
  // Adding 0 converts -0 to 0.
  return enough * CASH_STEP + 0;
}
