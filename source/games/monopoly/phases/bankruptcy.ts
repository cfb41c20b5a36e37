import { sum } from '../../../core/lists.ts';
import type { Banker } from '../banker.ts';
import { type Effect, payment } from '../effects.ts';
import { deedsOf } from '../holdings.ts';
import { seatsFrom } from '../seats.ts';
import { UNOWNED } from '../squares/buyable-square.ts';
import { PropertySquare } from '../squares/property-square.ts';
import { auctionOf } from './purchase.ts';
import { transfer } from './trade.ts';
import { endGame } from './turn.ts';

/** Takes a player out of the game and gives all they have to the creditor, which is the bank if null. */
export function goBankrupt(banker: Banker, seat: number, creditor: number | null): void {
  const { table } = banker;
  banker.events.push({ type: 'bankrupt', seat, to: creditor });
  table.agenda = table.agenda.flatMap((effect) => without(seat, effect));

  const deeds = deedsOf(table, seat);
  const refund = sum(deeds, (deed) => (deed instanceof PropertySquare ? deed.houses * deed.houseRefund : 0));
  for (const deed of deeds) banker.setDeed(deed.with(creditor === null ? UNOWNED : { houses: 0 }));
  if (refund > 0) banker.pay(payment(null, seat, refund, 'sale'));

  const { cash, jailCards } = banker.player(seat);
  const squares = deeds.map(({ index }) => index);
  if (creditor === null) {
    if (cash > 0) banker.pay(payment(seat, null, cash, 'bankruptcy'));
    for (const deck of jailCards) banker.returnJailCard(deck);
  } else {
    banker.schedule(transfer(banker, seat, creditor, { cash, deeds: squares, cards: jailCards.length }, 'bankruptcy'));
  }
  banker.setPlayer(seat, banker.player(seat).goBankrupt());

  if (seatsFrom(table, 0).length === 1) endGame(banker, 'last-left');
  else if (creditor === null && table.rules.auctions) {
    for (const square of squares) banker.events.push({ type: 'auction', square });
    banker.schedule(squares.map((square) => auctionOf(banker, square, seat)));
  }
}

/** What is left of a waiting effect once a seat is out. */
function without(seat: number, effect: Effect): Effect[] {
  if (effect.kind === 'auction') return [{ ...effect, bidders: effect.bidders.filter((bidder) => bidder !== seat) }];
  if (effect.kind === 'pay') return effect.from === seat || effect.to === seat ? [] : [effect];
  return 'seat' in effect && effect.seat === seat ? [] : [effect];
}
