import { type EffectOf, payment } from '../../model/effects.ts';
import { seatsFrom } from '../../model/seats.ts';
import type { Banker } from '../banker.ts';

/** Sells a deed from the bank to a player at the given price. */
export function buyDeed(banker: Banker, seat: number, square: number, price: number): void {
  banker.setDeed(banker.deed(square).with({ owner: seat }));
  banker.pay(payment(seat, null, price, 'purchase', square));
}

/** Creates a new auction for a deed, in which the given seat bids first. */
export function auctionOf(banker: Banker, square: number, first: number): EffectOf<'auction'> {
  return { kind: 'auction', square, bid: 0, leader: null, bidders: seatsFrom(banker.table, first) };
}

/** Declines the purchase of a deed, which then goes to auction if the rules have auctions. */
export function declinePurchase(banker: Banker, { seat, square }: EffectOf<'purchase'>): void {
  banker.events.push({ type: 'declined', seat, square });
  if (!banker.table.rules.auctions) return;
  banker.events.push({ type: 'auction', square });
  banker.schedule([auctionOf(banker, square, seat)]);
}

/** Places a bid in an auction. The bidder takes the lead and moves to the back of the bidding order. */
export function placeBid(banker: Banker, seat: number, { square, bidders }: EffectOf<'auction'>, amount: number): void {
  banker.events.push({ type: 'bid', seat, square, amount });
  banker.schedule([{ kind: 'auction', square, bid: amount, leader: seat, bidders: [...bidders.slice(1), seat] }]);
}

/** Removes the current bidder from an auction permanently. */
export function leaveAuction(banker: Banker, seat: number, auction: EffectOf<'auction'>): void {
  banker.events.push({ type: 'withdrew', seat, square: auction.square });
  banker.schedule([{ ...auction, bidders: auction.bidders.slice(1) }]);
}

/** Returns whether an auction is over, because nobody is left to outbid the leader. */
export function isAuctionOver({ bidders, leader }: EffectOf<'auction'>): boolean {
  return bidders.every((seat) => seat === leader);
}

/** Closes a finished auction by selling the deed to the highest bidder, if anyone made a bid. */
export function closeAuction(banker: Banker, { square, leader, bid: price }: EffectOf<'auction'>): void {
  if (leader === null) banker.events.push({ type: 'unsold', square });
  else buyDeed(banker, leader, square, price);
}
