import { strategyOf } from '../../source/bots/monopoly/advisor.ts';
import { highestBid } from '../../source/bots/monopoly/classic/bidding.ts';
import { deedsOutsideSets } from '../../source/bots/monopoly/shared/position.ts';
import { lowestPrice } from '../../source/bots/monopoly/shared/reservation-price.ts';
import { Appraisal } from '../../source/bots/monopoly/trade/appraisal.ts';
import type { BotId } from '../../source/core/game/rivals.ts';
import { sum } from '../../source/core/lists.ts';
import type { Random } from '../../source/core/random.ts';
import type { Offer } from '../../source/games/monopoly/model/effects.ts';
import { seatsFrom } from '../../source/games/monopoly/model/seats.ts';
import type { Table } from '../../source/games/monopoly/model/table.ts';
import type { BuyableSquare } from '../../source/games/monopoly/squares/buyable-square.ts';
import { PATIENCE, recentOfferCount } from '../../source/games/monopoly/trade/haggling.ts';
import { withPrice } from '../../source/games/monopoly/trade/offers.ts';

/** Returns the most that the bot in a seat would bid for a deed. */
export function bidLimitOf(bot: BotId, table: Table, seat: number, deed: BuyableSquare, random: Random): number {
  const auction = { kind: 'auction', square: deed.index, bid: 0, leader: null, bidders: seatsFrom(table, 0) } as const;
  return highestBid(table, seat, auction, strategyOf(bot).bidLimit(table, seat, deed, random));
}

/**
 * Returns a swap at the least that a bot could be haggled down to. Returns null if the bot has too little patience left
 * for that, or if the proposer could not raise the price by mortgaging other deeds.
 */
export function lowestOffer(bot: BotId, table: Table, swap: Offer, exchanges: number): Offer | null {
  const { from, to, give } = swap;
  if (recentOfferCount(table, from, to) + exchanges > PATIENCE) return null;
  const appraisal = new Appraisal(table, swap);
  const spare = deedsOutsideSets(table, from).filter(({ index }) => !give.deeds.includes(index));
  const most = appraisal.cashLeftFor(from) + sum(spare, ({ mortgageValue }) => mortgageValue);
  const demands = strategyOf(bot).demands.person;
  const price = lowestPrice((cash) => appraisal.surplusOf(to, cash, demands), -appraisal.cashLeftFor(to), most);
  return price === null ? null : withPrice(swap, price);
}
