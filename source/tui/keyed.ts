/** Items with their places, as React keys for a list whose items have no state and no identity but their order. */
export function keyed<Item>(items: readonly Item[]): [key: number, item: Item][] {
  return [...items.entries()];
}
