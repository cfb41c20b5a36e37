/** Pairs each item with its index, for use as a React key in lists whose items have no state and no id. */
export function keyed<Item>(items: readonly Item[]): [key: number, item: Item][] {
  return [...items.entries()];
}
