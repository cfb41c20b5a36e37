import type { Occasion } from '../../../core/game/occasions.ts';
import type { MonopolyEvent, Paid } from '../model/events.ts';
import type { Table } from '../model/table.ts';
import { RailroadSquare } from '../squares/railroad-square.ts';

/** A rent is worth a remark if it is at least this many salaries. */
const LARGE_RENT = 1.5;

/** Returns what one move's events give rivals to remark on, the biggest first. */
export function occasionsIn(events: readonly MonopolyEvent[], table: Table): Occasion[] {
  const isAuction = events.some(({ type }) => type === 'bid' || type === 'withdrew');
  return events.toReversed().flatMap((event): Occasion[] => {
    switch (event.type) {
      case 'bankrupt':
        return [
          ...(event.to === null ? [] : [{ kind: 'knockout', seat: event.to, other: event.seat } as const]),
          { kind: 'lost', seat: event.seat, other: event.to },
        ];
      case 'accepted': {
        const { from, to, give, get } = event.offer;
        const kindOf = (deeds: readonly number[]): 'railroad'[] =>
          deeds.some((square) => isRailroad(table, square)) ? ['railroad'] : [];
        return [
          ...[...kindOf(give.deeds), 'deal' as const].map((kind) => ({ kind, seat: to, other: from })),
          ...[...kindOf(get.deeds), 'deal' as const].map((kind) => ({ kind, seat: from, other: to })),
        ];
      }
      case 'rejected': {
        const { offer, objection } = event;
        const hasPrice = objection?.price !== undefined || events.some(({ type }) => type === 'offered');
        return hasPrice && (objection?.stance ?? 'far') === 'far'
          ? [{ kind: 'haggle', seat: offer.to, other: offer.from }]
          : [];
      }
      case 'jailed':
        return [{ kind: 'jail', seat: event.seat }];
      case 'paid':
        return occasionsOfPayment(event, table, isAuction);
      default:
        return [];
    }
  });
}

function occasionsOfPayment({ from, to, amount, reason, square }: Paid, table: Table, isAuction: boolean): Occasion[] {
  if (from === null) return [];
  if (reason === 'house') return [{ kind: 'build', seat: from }];
  if (reason === 'rent' && to !== null && amount >= LARGE_RENT * table.rules.salary)
    return [
      { kind: 'windfall', seat: to, other: from },
      { kind: 'setback', seat: from, other: to },
    ];
  if (reason !== 'purchase' || square === null) return [];
  const bought: Occasion[] = isAuction ? [{ kind: 'auction', seat: from }] : [];
  return isRailroad(table, square) ? [{ kind: 'railroad', seat: from }, ...bought] : bought;
}

function isRailroad({ squares }: Table, square: number): boolean {
  return squares[square] instanceof RailroadSquare;
}
