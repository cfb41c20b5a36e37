// The figures of a game of Monopoly that the Tour's objectives ask for. Each is about the person's seat.

import { sum } from '../../core/lists.ts';
import type { MonopolyEvent, Paid } from '../../games/monopoly/model/events.ts';
import { bankSupply, deedsOf, worthOf } from '../../games/monopoly/model/holdings.ts';
import { portfolioOf } from '../../games/monopoly/model/portfolio.ts';
import { type MonopolyView, phaseOf } from '../../games/monopoly/model/table.ts';
import { deedAt } from '../../games/monopoly/squares/buyable-square.ts';
import { isSetCompleted, setChangesOf } from '../../games/monopoly/trade/trade-effects.ts';
import { largestOf, type Measure, OWN_SEAT, totalOf } from '../table.ts';

type MonopolyMeasure = Measure<MonopolyView, MonopolyEvent>;

/** The deeds that the person owns now. */
export const DEEDS: MonopolyMeasure = { of: ({ view }) => deedsOf(view.table, OWN_SEAT).length };

/** The person's worth now. */
export const WORTH: MonopolyMeasure = { of: ({ view }) => worthOf(view.table, OWN_SEAT) };

/** The houses that the person has now, where a hotel counts as all that were paid for it. */
export const HOUSES: MonopolyMeasure = {
  of: ({ view }) => sum(deedsOf(view.table, OWN_SEAT), ({ buildings }) => buildings),
};

/** The hotels that the person has now. */
export const HOTELS: MonopolyMeasure = { of: ({ view }) => portfolioOf(view.table, OWN_SEAT).hotels };

/** All the rent that the person has collected. */
export const RENT: MonopolyMeasure = totalOf(rentIn);

/** The largest rent that the person has collected. */
export const LARGEST_RENT: MonopolyMeasure = largestOf(rentIn);

/** The buildings that the person has sold back to the bank. */
export const SALES: MonopolyMeasure = totalOf((event) => isPaid(event, 'sale') && event.to === OWN_SEAT);

/** The auctions that the person has won. */
export const AUCTIONS_WON: MonopolyMeasure = totalOf(
  (event, { table }) => isPaid(event, 'purchase') && event.from === OWN_SEAT && phaseOf(table).kind === 'auction',
);

/** The deeds that the person has bought for less than their price. */
export const BARGAINS: MonopolyMeasure = totalOf(
  (event, { table }) =>
    isPaid(event, 'purchase') &&
    event.from === OWN_SEAT &&
    event.amount < deedAt(table.squares, event.square ?? 0).price,
);

/** The colour sets that the person has completed by trading. */
export const SETS_TRADED: MonopolyMeasure = totalOf((event, { table }) =>
  event.type === 'accepted' ? setChangesOf(table, event.offer, OWN_SEAT).filter(isSetCompleted).length : 0,
);

/** How often the person has built the last house that the bank had. */
export const LAST_HOUSES: MonopolyMeasure = totalOf(
  (event, { table }) => isPaid(event, 'house') && event.from === OWN_SEAT && bankSupply(table).houses === 1,
);

/** The deeds that the person has bought after taking the speed die's Bus. */
export const CHOSEN_DEEDS: MonopolyMeasure = totalOf(
  (event, { table }) =>
    isPaid(event, 'purchase') && event.from === OWN_SEAT && table.turn === OWN_SEAT && table.speed === 'bus',
);

/** The turns that the person has spent in jail. */
export const JAIL_TURNS: MonopolyMeasure = totalOf((event) => event.type === 'stayed' && event.seat === OWN_SEAT);

/** The rivals who have gone bankrupt to the person. */
export const BANKRUPTCIES: MonopolyMeasure = totalOf((event) => event.type === 'bankrupt' && event.to === OWN_SEAT);

function rentIn(event: MonopolyEvent): number {
  return isPaid(event, 'rent') && event.to === OWN_SEAT ? event.amount : 0;
}

function isPaid(event: MonopolyEvent, reason: Paid['reason']): event is Paid {
  return event.type === 'paid' && event.reason === reason;
}
