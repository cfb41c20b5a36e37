import { at } from '../../../core/lists.ts';
import { money } from '../model/money.ts';
import type { Table } from '../model/table.ts';
import type { Destination } from '../rules/destinations.ts';
import { deedAt } from '../squares/buyable-square.ts';
import { partyName } from './narration.ts';

/** Says what happens on a square that a player may choose, such as "pay Bolt $450", without any salary on the way. */
export function describeArrival(table: Table, { square, effect, salary }: Destination): string {
  switch (effect?.kind) {
    case 'purchase':
      return `for sale at ${money(table, deedAt(table.squares, square.index).price)}`;
    case 'pay':
      if (effect.from === null) return `collect ${money(table, effect.amount)}`;
      return `pay ${effect.to === null ? '' : `${partyName(table, effect.to)} `}${money(table, effect.amount)}`;
    case 'draw':
      return 'draw a card';
    case 'jail':
      return 'go to jail';
    default:
      return square.role === 'go' ? `collect ${money(table, salary)}` : 'nothing to pay';
  }
}

/** Returns a phrase such as "$200 from GO" if the way to a chosen square leads past GO, or else none. */
export function describePassing(table: Table, { square, salary }: Destination): string[] {
  return salary > 0 && square.role !== 'go' ? [`${money(table, salary)} from ${at(table.squares, 0).name}`] : [];
}
