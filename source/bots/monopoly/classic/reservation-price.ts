// The price at which a deal stops being worth it, by the Illinois variant of the method of false position.

/** Cash in an offer is a multiple of this. */
export const CASH_STEP = 10;

/**
 * The lowest price in steps, from `low` to `high`, at which a gain that rises with the price is above zero. Null if even
 * `high` is too little. Where the gain wavers, the price found is still enough, and one step less is not.
 */
export function lowestPrice(gainAt: (price: number) => number, low: number, high: number): number | null {
  let [short, enough] = [Math.ceil(low / CASH_STEP), Math.floor(high / CASH_STEP)];
  if (short > enough) return null;
  let surplus = gainAt(enough * CASH_STEP);
  if (surplus <= 0) return null;
  let deficit = -gainAt(short * CASH_STEP);
  if (deficit < 0) enough = short;
  for (let wasEnough: boolean | undefined; enough - short > 1; ) {
    const guess = Math.round(short + ((enough - short) * deficit) / (deficit + surplus));
    const step = Math.min(enough - 1, Math.max(short + 1, guess));
    const gain = gainAt(step * CASH_STEP);
    // An end that stays put counts for half, or the other would only creep towards it.
    const damping = wasEnough === gain > 0 ? 0.5 : 1;
    wasEnough = gain > 0;
    if (wasEnough) [enough, surplus, deficit] = [step, gain, deficit * damping];
    else [short, deficit, surplus] = [step, -gain, surplus * damping];
  }
  // Adding zero turns a negative zero into the plain one.
  return enough * CASH_STEP + 0;
}
