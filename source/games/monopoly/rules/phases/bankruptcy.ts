import { sum } from '../../../../core/lists.ts';
import { type Effect, payment } from '../../model/effects.ts';
import { deedsOf } from '../../model/holdings.ts';
import { seatsFrom } from '../../model/seats.ts';
import { creditorOf, openDebt } from '../../model/table.ts';
import { UNOWNED } from '../../squares/buyable-square.ts';
import { PropertySquare } from '../../squares/property-square.ts';
import type { Banker } from '../banker.ts';
import { auctionOf } from './purchase.ts';
import { transferAssets } from './trade.ts';
import { endGame, settleDebts } from './turn.ts';

/** Eliminates a player, whose assets go to the creditor of their unpaid debt, or else to the bank. */
export function goBankrupt(banker: Banker, seat: number, hasResigned: boolean): void {
  const { table } = banker;
  const debt = openDebt(table);
  const isDebtor = debt?.from === seat;
  // A player who cannot pay a debt loses their assets to whoever that debt is owed to. A player who resigns may have
  // several debts pending. Their assets go to the first player that they owe, even if a debt to the bank comes earlier.
  const creditor = isDebtor && !hasResigned ? debt.to : creditorOf(table, seat);
  if (hasResigned) banker.events.push({ type: 'resigned', seat });
  banker.events.push({ type: 'bankrupt', seat, to: creditor });
  table.eliminations = [...table.eliminations, { seat, hasResigned }];
  table.agenda = table.agenda.flatMap((effect) => withoutSeat(seat, effect));

  const deeds = deedsOf(table, seat);
  const refund = sum(deeds, (deed) => (deed instanceof PropertySquare ? deed.buildings * deed.houseRefund : 0));
  for (const deed of deeds) banker.setDeed(deed.with(creditor === null ? UNOWNED : { houses: 0 }));
  if (refund > 0) banker.pay(payment(null, seat, refund, 'sale'));

  const { cash, jailCards } = banker.player(seat);
  const squares = deeds.map(({ index }) => index);
  if (creditor === null) {
    if (cash > 0) banker.pay(payment(seat, null, cash, 'bankruptcy'));
    for (const deck of jailCards) banker.returnJailCard(deck);
  } else {
    banker.schedule(
      transferAssets(banker, seat, creditor, { cash, deeds: squares, cards: jailCards.length }, 'bankruptcy'),
    );
  }
  banker.setPlayer(seat, banker.player(seat).goBankrupt());

  if (seatsFrom(table, 0).length === 1) endGame(banker, 'last-left');
  else if (table.rules.shortGame) {
    // The game ends before any interest on inherited mortgages is due, as it does when one player is left.
    table.agenda = table.agenda.filter((effect) => effect.kind !== 'pay' || effect.reason !== 'interest');
    settleDebts(banker);
    endGame(banker, 'bankruptcy');
  } else if (creditor === null && table.rules.auctions) {
    for (const square of squares) banker.events.push({ type: 'auction', square });
    // The auctions of a bankrupt player's deeds wait for any decision that another player is making, but come before
    // any piece moves, so that nobody lands on a deed that is about to be auctioned.
    const walk = table.agenda.findIndex(({ kind }) => ['move', 'draw', 'destination', 'advance'].includes(kind));
    const place = isDebtor ? 0 : walk < 0 ? table.agenda.length : walk;
    table.agenda = table.agenda.toSpliced(place, 0, ...squares.map((square) => auctionOf(banker, square, seat)));
  }
}

/** Removes an eliminated player from a pending step, such as an auction. Returns `[]` if the step must be dropped. */
function withoutSeat(seat: number, effect: Effect): Effect[] {
  if (effect.kind === 'auction') {
    const bidders = effect.bidders.filter((bidder) => bidder !== seat);
    return [{ ...effect, bidders, ...(effect.leader === seat && { bid: 0, leader: null }) }];
  }
  if (effect.kind === 'pay') return effect.from === seat || effect.to === seat ? [] : [effect];
  return 'seat' in effect && effect.seat === seat ? [] : [effect];
}
