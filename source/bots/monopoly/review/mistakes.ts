// Finds mistakes for the post-game review: lists what a human player could have done instead, with the win probability
// of each alternative according to the bots' evaluator.

import { at } from '../../../core/lists.ts';
import type { Offer } from '../../../games/monopoly/model/effects.ts';
import type { Paid } from '../../../games/monopoly/model/events.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { phaseOf, type Table } from '../../../games/monopoly/model/table.ts';
import { checkAction } from '../../../games/monopoly/rules/checks.ts';
import { afterDeedAction, afterPurchase, afterTrade } from '../../../games/monopoly/rules/what-if.ts';
import { deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { priceOf, reverseOffer } from '../../../games/monopoly/trade/offers.ts';
import { Appraisal, DEMANDS } from '../classic/appraisal.ts';
import { decideClassicBuilding } from '../classic/building.ts';
import { maxPriceFor } from '../classic/buying.ts';
import { decideDestination } from '../classic/destination.ts';
import { askingPrice } from '../classic/negotiation.ts';
import { nameInHint } from '../shared/hints.ts';
import { fundsOf } from '../shared/position.ts';
import { chancesAfterAdvance, chancesOfGoing, chancesOnceSettled } from './luck.ts';
import { type MoveGroup, squareOnSale } from './move-group.ts';

/** The advice that the post-game review gives to a player who should have built houses before ending their turn. */
export const BUILD_FIRST = 'build first';

/** A choice that a player could have made instead, with the win probability that it would have given them. */
export interface Alternative {
  readonly seat: number;
  readonly chance: number;
  /** Returns a short phrase that tells the player what they should have done, such as "buy it". */
  describe(): string;
}

/** Returns the alternative choices that the human players had during a group of moves. */
export function alternativesTo(group: MoveGroup): Alternative[] {
  const { before, first, kind } = group;
  return before.players.flatMap(({ bot, bankrupt }, seat) => {
    if (bot || bankrupt) return [];
    if (kind === 'sale') return inSale(group, seat);
    const isOwn = seat === first.seat;
    if (isOwn && kind === 'deeds') return [leadingTo(before, seat, () => 'wait')];
    if (isOwn && first.action?.type === 'resign') return [leadingTo(before, seat, () => 'play on')];
    if (isOwn && first.action?.type === 'go') return inGoing(group, seat, first.action.destination);
    if (isOwn && first.action?.type === 'end') return inBuilding(before, seat);
    return first.events.flatMap((event) => {
      if (event.type === 'accepted') return inTrade(before, event.offer, seat);
      // A counter-offer also emits a `rejected` event, but is not a refusal, because the negotiation continues.
      const isRefusal = event.type === 'rejected' && first.action?.type === 'reject' && event.offer.to === seat;
      return isRefusal && checkAction(before, seat, { ...first.action, type: 'accept' }).ok
        ? [leadingTo(afterTrade(before, event.offer), seat, () => 'accept')]
        : [];
    });
  });
}

function leadingTo(table: Table, seat: number, describe: () => string): Alternative {
  return { seat, chance: at(chancesAfterAdvance(table), seat), describe };
}

/** Compares the chosen square with the hard bot's. Both are judged before any card is drawn, as a card is only luck. */
function inGoing({ before, after }: MoveGroup, seat: number, chosen: number): Alternative[] {
  const phase = phaseOf(before);
  const best = phase.kind === 'destination' ? decideDestination(before, phase).action : null;
  if (best?.type !== 'go') return [];
  const loss = at(chancesOfGoing(before, best.destination), seat) - at(chancesOfGoing(before, chosen), seat);
  const describe = (): string => `go to ${nameInHint(at(before.squares, best.destination))}`;
  return [{ seat, chance: at(chancesOnceSettled(after), seat) + loss, describe }];
}

function inTrade(before: Table, offer: Offer, seat: number): Alternative[] {
  if (seat !== offer.from && seat !== offer.to) return [];
  const received = seat === offer.to ? offer : reverseOffer(offer);
  const describe = (): string => {
    const price = askingPrice(new Appraisal(before, received), { ...DEMANDS.easy, hagglingSurcharge: 0 });
    if (price === null || price <= priceOf(received) || price > at(before.players, received.from).cash)
      return 'no deal';
    if (price > 0) return `ask ${money(before, price)}`;
    return price === 0 ? 'pay nothing' : `pay ${money(before, -price)} at most`;
  };
  return [leadingTo(before, seat, describe)];
}

function inSale({ before, first, events }: MoveGroup, seat: number): Alternative[] {
  const square = squareOnSale(first);
  const phase = phaseOf(before);
  if (square === null) return [];
  const sale = events.find((event): event is Paid => event.type === 'paid' && event.reason === 'purchase');
  const buying = (price: number, describe: () => string): Alternative[] =>
    price <= fundsOf(before, seat) ? [leadingTo(afterPurchase(before, seat, square, price), seat, describe)] : [];
  const bids = events.filter((event) => event.type === 'bid');
  const isLander = phase.kind === 'purchase' && phase.seat === seat;
  const atList = isLander ? buying(deedAt(before.squares, square).price, () => 'buy it at its price') : [];
  if (sale?.from === seat) {
    const rival = bids.findLast((bid) => bid.seat !== seat);
    // Declining a deed would have started an auction, and nobody knows how that auction would have ended. So when
    // auctions are on, the post-game review never tells a player who bought at the list price that they should have
    // declined.
    if (bids.length === 0 && before.rules.auctions) return [];
    const without = rival === undefined ? before : afterPurchase(before, rival.seat, square, rival.amount);
    return [...atList, leadingTo(without, seat, () => 'pass')];
  }
  if (isLander || !events.some((event) => event.type === 'withdrew' && event.seat === seat)) return atList;
  // The player dropped out of this auction. One more bid might not have won, because the winner could have bid higher
  // still. So the post-game review assumes that winning would have cost the player at least the list price.
  const deed = deedAt(before.squares, square);
  const raise = Math.max(deed.price, (sale?.amount ?? 0) + 1);
  const limit = (): number => Math.max(raise, Math.floor(maxPriceFor(before, seat, deed)));
  return buying(raise, () => `bid up to ${money(before, limit())}`);
}

function inBuilding(before: Table, seat: number): Alternative[] {
  let table = before;
  let hasBuilt = false;
  for (let next = decideClassicBuilding(table, seat)?.action; next && 'square' in next; ) {
    hasBuilt ||= next.type === 'build';
    table = afterDeedAction(table, seat, next);
    next = decideClassicBuilding(table, seat)?.action;
  }
  return hasBuilt ? [leadingTo(table, seat, () => BUILD_FIRST)] : [];
}
