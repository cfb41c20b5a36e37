import { sum } from '../../../../core/lists.ts';
import { type Effect, payment } from '../../model/effects.ts';
import { deedsOf } from '../../model/holdings.ts';
import { seatsFrom } from '../../model/seats.ts';
import { creditorOf, openDebt } from '../../model/table.ts';
import { UNOWNED } from '../../squares/buyable-square.ts';
import { PropertySquare } from '../../squares/property-square.ts';
import type { Banker } from '../banker.ts';
import { auctionOf } from './purchase.ts';
import { transfer } from './trade.ts';
import { endGame } from './turn.ts';

/** Takes a player out of the game. All they have goes to the creditor of their open debt, or else to the bank. */
export function goBankrupt(banker: Banker, seat: number, hasResigned: boolean): void {
  const { table } = banker;
  const debt = openDebt(table);
  const isDebtor = debt?.from === seat;
  // Bankruptcy answers the debt that is being asked for. One who resigns may have a greater one waiting behind it.
  const creditor = isDebtor && !hasResigned ? debt.to : creditorOf(table, seat);
  if (hasResigned) banker.events.push({ type: 'resigned', seat });
  banker.events.push({ type: 'bankrupt', seat, to: creditor });
  table.eliminations = [...table.eliminations, { seat, hasResigned }];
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
    // What another player is deciding comes first, but no piece may land on one of these deeds before it is sold.
    const walk = table.agenda.findIndex(({ kind }) => kind === 'move' || kind === 'draw');
    const place = isDebtor ? 0 : walk < 0 ? table.agenda.length : walk;
    table.agenda = table.agenda.toSpliced(place, 0, ...squares.map((square) => auctionOf(banker, square, seat)));
  }
}

/** What is left of a waiting effect once a seat is out. */
function without(seat: number, effect: Effect): Effect[] {
  if (effect.kind === 'auction') {
    const bidders = effect.bidders.filter((bidder) => bidder !== seat);
    return [{ ...effect, bidders, ...(effect.leader === seat && { bid: 0, leader: null }) }];
  }
  if (effect.kind === 'pay') return effect.from === seat || effect.to === seat ? [] : [effect];
  return 'seat' in effect && effect.seat === seat ? [] : [effect];
}
