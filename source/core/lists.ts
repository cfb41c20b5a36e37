/** The item at an index that the caller knows to exist. Anything else is a bug, so it throws. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

/** The whole numbers from 0 up to, but not including, `count`. */
export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < count; number++) numbers.push(number);
  return numbers;
}

/** Adds up one figure of each item. */
export function sum<T>(items: readonly T[], valueFor: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += valueFor(item);
  return total;
}

/** The first item with the greatest figure, or undefined when there are no items. */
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

/** Brings an index that ran off either end of a ring of `count` places back onto it. */
export function wrapAround(index: number, count: number): number {
  return ((index % count) + count) % count;
}

/** The item some places on from another, going round a list that is not empty. */
export function stepFrom<T>(items: readonly T[], from: T, by: number): T {
  return at(items, wrapAround(items.indexOf(from) + by, items.length));
}

/** Keeps a number between two bounds. The lower one wins if they cross. */
export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** The first of `visible` places out of `count` that keep one of them in view, near the middle. */
export function windowStart(count: number, visible: number, focus: number): number {
  return clamp(focus - Math.floor(visible / 2), 0, count - visible);
}

/** A whole number shared out into parts that differ by one at most. */
export function shareOut(total: number, parts: number): number[] {
  return range(parts).map((part) => Math.floor(((part + 1) * total) / parts) - Math.floor((part * total) / parts));
}
