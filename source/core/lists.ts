/** Returns the item at an index that the caller knows to be valid. Throws if there is no such item, as that is a bug. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

/** Returns the integers from 0 up to, but not including, `count`. */
export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < count; number++) numbers.push(number);
  return numbers;
}

/** Returns the sum of `valueFor` over all the items. */
export function sum<T>(items: readonly T[], valueFor: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += valueFor(item);
  return total;
}

/** Returns the first item for which `valueFor` is greatest, or undefined if the list is empty. */
export function maxBy<T>(items: readonly T[], valueFor: (item: T) => number): T | undefined {
  let leader: T | undefined;
  let greatest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const value = valueFor(item);
    if (leader === undefined || value > greatest) {
      leader = item;
      greatest = value;
    }
  }
  return leader;
}

/** Wraps an index, which may be negative or too large, into the range from 0 to `count - 1`. */
export function wrapAround(index: number, count: number): number {
  return ((index % count) + count) % count;
}

/** Returns the item that is `by` positions after `from` in a non-empty list, wrapping around at either end. */
export function stepFrom<T>(items: readonly T[], from: T, by: number): T {
  return at(items, wrapAround(items.indexOf(from) + by, items.length));
}

/** Clamps a number between two bounds. If `min` is greater than `max`, returns `min`. */
export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** Returns the scroll offset at which `visible` of `count` items are shown, with the focused item near the middle. */
export function windowStart(count: number, visible: number, focus: number): number {
  return clamp(focus - Math.floor(visible / 2), 0, count - visible);
}

/** Splits an integer into a number of integer parts that differ by at most one. */
export function splitEvenly(total: number, parts: number): number[] {
  return range(parts).map((part) => Math.floor(((part + 1) * total) / parts) - Math.floor((part * total) / parts));
}

/** Packs items into rows in order, and starts a new row whenever the next item would stop the last from fitting. */
export function packRows<T>(items: readonly T[], fits: (row: readonly T[]) => boolean): T[][] {
  const rows: T[][] = [];
  for (const item of items) {
    const row = rows.at(-1);
    if (row !== undefined && fits([...row, item])) row.push(item);
    else rows.push([item]);
  }
  return rows;
}
