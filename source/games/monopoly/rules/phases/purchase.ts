import { type EffectOf, payment } from '../../model/effects.ts';
import { seatsFrom } from '../../model/seats.ts';
import type { Banker } from '../banker.ts';

/** The bank sells a deed to a seat. */
export function buyDeed(banker: Banker, seat: number, square: number, price: number): void {
  banker.setDeed(banker.deed(square).with({ owner: seat }));
  banker.pay(payment(seat, null, price, 'purchase', square));
}

/** The opening of an auction in which a seat speaks first. */
export function auctionOf(banker: Banker, square: number, first: number): EffectOf<'auction'> {
  return { kind: 'auction', square, bid: 0, leader: null, bidders: seatsFrom(banker.table, first) };
}

/** A player turns a purchase down, which sends the deed to auction if there are auctions. */
export function decline(banker: Banker, { seat, square }: EffectOf<'purchase'>): void {
  banker.events.push({ type: 'declined', seat, square });
  if (!banker.table.rules.auctions) return;
  banker.events.push({ type: 'auction', square });
  banker.schedule([auctionOf(banker, square, seat)]);
}

/** The next bidder takes the lead, and speaks again last. */
export function bid(banker: Banker, seat: number, { square, bidders }: EffectOf<'auction'>, amount: number): void {
  banker.events.push({ type: 'bid', seat, square, amount });
  banker.schedule([{ kind: 'auction', square, bid: amount, leader: seat, bidders: [...bidders.slice(1), seat] }]);
}

/** The next bidder leaves the auction for good. */
export function leaveAuction(banker: Banker, seat: number, auction: EffectOf<'auction'>): void {
  banker.events.push({ type: 'withdrew', seat, square: auction.square });
  banker.schedule([{ ...auction, bidders: auction.bidders.slice(1) }]);
}

/** Whether nobody is left to outbid the leader. */
export function isDecided({ bidders, leader }: EffectOf<'auction'>): boolean {
  return bidders.every((seat) => seat === leader);
}

/** Ends an auction that is decided. */
export function closeAuction(banker: Banker, { square, leader, bid: price }: EffectOf<'auction'>): void {
  if (leader === null) banker.events.push({ type: 'unsold', square });
  else buyDeed(banker, leader, square, price);
}
