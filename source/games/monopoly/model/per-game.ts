import type { Table } from './table.ts';

/** Works something out once for a game's board and players. Its decks are the one object that a table keeps while those stay. */
export function cachePerGame<Value extends object>(workOut: (table: Table) => Value): (table: Table) => Value {
  const known = new WeakMap<Table['decks'], Value>();
  return (table) => {
    let value = known.get(table.decks);
    if (value === undefined) {
      value = workOut(table);
      known.set(table.decks, value);
    }
    return value;
  };
}
