import type { DeedAction } from '../../model/actions.ts';
import { payment } from '../../model/effects.ts';
import { saleOf } from '../../model/holdings.ts';
import { PropertySquare } from '../../squares/property-square.ts';
import type { Banker } from '../banker.ts';
import { HOTEL } from '../rule-sets.ts';

/** Applies an already validated action on a deed: building, selling a building, mortgaging or unmortgaging. */
export function manageDeed(banker: Banker, seat: number, { type, square }: DeedAction): void {
  const deed = banker.deed(square);
  if (type === 'mortgage') {
    banker.setDeed(deed.with({ mortgaged: true }));
    banker.pay(payment(null, seat, deed.mortgageValue, 'mortgage', square));
  } else if (type === 'unmortgage') {
    banker.setDeed(deed.with({ mortgaged: false, grace: 0 }));
    banker.pay(payment(seat, null, deed.unmortgageCost, 'lift', square));
  } else if (deed instanceof PropertySquare && type === 'build') {
    const houses = deed.nextLevel;
    banker.setDeed(deed.with({ houses }));
    banker.pay(payment(seat, null, deed.houseCost, houses === HOTEL ? 'hotel' : 'house', square));
  } else if (deed instanceof PropertySquare) {
    const { streets, refund } = saleOf(banker.table, deed);
    for (const street of streets) banker.setDeed(street);
    banker.pay(payment(null, seat, refund, 'sale', square));
  }
}
