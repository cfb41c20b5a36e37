// Finds mistakes for the post-game review: lists what a human player could have done instead, with the win probability
// of each alternative according to the bots' evaluator. An alternative is listed only where a hint would have
// disagreed with the player, so that following the hints is never called a mistake. Each is something that the player
// could have done alone, so none names a price that another player would have had to agree to.

import { dequal } from 'dequal';
import { at } from '../../../core/lists.ts';
import { formatCount, formatList } from '../../../core/text.ts';
import type { DeedAction } from '../../../games/monopoly/model/actions.ts';
import type { Offer } from '../../../games/monopoly/model/effects.ts';
import type { Paid } from '../../../games/monopoly/model/events.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { openDebt, phaseOf, type Table } from '../../../games/monopoly/model/table.ts';
import { checkAction } from '../../../games/monopoly/rules/checks.ts';
import { afterDeedAction, afterPurchase, afterTrade } from '../../../games/monopoly/rules/what-if.ts';
import { type BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { nameOfSet } from '../../../games/monopoly/text/describe.ts';
import { reverseOffer } from '../../../games/monopoly/trade/offers.ts';
import { highestBid } from '../classic/bidding.ts';
import { decideClassicBuilding } from '../classic/building.ts';
import { decideClassicPurchase, maxPriceFor } from '../classic/buying.ts';
import { decideDestination } from '../classic/destination.ts';
import { nameInHint } from '../shared/hints.ts';
import { cashOf, fundsOf } from '../shared/position.ts';
import { Appraisal } from '../trade/appraisal.ts';
import { isGoodDeal } from '../trade/verdict.ts';
import { chancesAfterAdvance, chancesOfGoing, chancesOnceSettled } from './luck.ts';
import { type MoveGroup, type ReviewedMonopolyMove, squareOnSale } from './move-group.ts';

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
    if (isOwn && kind === 'deeds')
      return group.moves.every(isAdvisedBuilding) || openDebt(before) !== null
        ? []
        : [leadingTo(before, seat, () => 'leave the deeds as they were')];
    if (isOwn && first.action?.type === 'resign') return [leadingTo(before, seat, () => 'play on')];
    if (isOwn && first.action?.type === 'go') return inGoing(group, seat, first.action.destination);
    if (isOwn && first.action?.type === 'end') return inBuilding(before, seat);
    return first.events.flatMap((event) => {
      if (event.type === 'accepted') return inTrade(before, event.offer, seat);
      // A counter-offer also emits a `rejected` event, but is not a refusal, because the negotiation continues.
      const isRefusal = event.type === 'rejected' && first.action?.type === 'reject' && event.offer.to === seat;
      const couldAccept = isRefusal && checkAction(before, seat, { ...first.action, type: 'accept' }).ok;
      return couldAccept && isGoodDeal(new Appraisal(before, event.offer), event.offer)
        ? [{ seat, chance: at(chancesOnceSettled(afterTrade(before, event.offer)), seat), describe: () => 'accept' }]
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
  if (isGoodDeal(new Appraisal(before, received), received)) return [];
  const describe = (): string => (seat === offer.to ? 'turn the trade down' : 'make no such offer');
  return [{ seat, chance: at(chancesOnceSettled(before), seat), describe }];
}

function inSale(group: MoveGroup, seat: number): Alternative[] {
  const { before, first, events } = group;
  const square = squareOnSale(first);
  const phase = phaseOf(before);
  if (square === null) return [];
  const sale = events.find((event): event is Paid => event.type === 'paid' && event.reason === 'purchase');
  const buying = (price: number, most: number, advice: string): Alternative[] => {
    const describe = (): string => (most > cashOf(before, seat) ? `mortgage, and ${advice}` : advice);
    return most <= fundsOf(before, seat) ? [leadingTo(afterPurchase(before, seat, square, price), seat, describe)] : [];
  };
  const bids = events.filter((event) => event.type === 'bid');
  const isLander = phase.kind === 'purchase' && phase.seat === seat;
  const deed = deedAt(before.squares, square);
  const shouldBuy = isLander && decideClassicPurchase(before, seat, deed).action.type !== 'pass';
  const atList = shouldBuy ? buying(deed.price, deed.price, 'buy it at its price') : [];
  const limits = advisedLimits(group, seat, deed);
  if (sale?.from === seat) {
    const opponent = bids.findLast((bid) => bid.seat !== seat);
    // Declining a deed would have started an auction, and nobody knows how that auction would have ended. So when
    // auctions are on, the post-game review never tells a player who bought at the list price that they should have
    // declined.
    if (bids.length === 0 && (before.rules.auctions || shouldBuy)) return [];
    if (limits.some((limit) => sale.amount <= limit)) return atList;
    const without = opponent === undefined ? before : afterPurchase(before, opponent.seat, square, opponent.amount);
    return [...atList, leadingTo(without, seat, () => 'pass')];
  }
  if (isLander || !events.some((event) => event.type === 'withdrew' && event.seat === seat)) return atList;
  // The player dropped out of this auction. One more bid might not have won, because the winner could have bid higher
  // still. So the post-game review assumes that winning would have cost the player at least the list price.
  const raise = Math.max(deed.price, (sale?.amount ?? 0) + 1);
  const limit = Math.min(...limits);
  return limit >= raise ? buying(raise, limit, `bid up to ${money(before, limit)}`) : [];
}

/**
 * Returns the limit that a hint would have given at each of a seat's turns in an auction. It moves as opponents leave.
 */
function advisedLimits({ moves }: MoveGroup, seat: number, deed: BuyableSquare): number[] {
  return moves.flatMap(({ seat: bidder, before: { table } }) => {
    const phase = phaseOf(table);
    return bidder === seat && phase.kind === 'auction'
      ? highestBid(table, seat, phase, maxPriceFor(table, seat, deed))
      : [];
  });
}

function isAdvisedBuilding({ seat, action, before }: ReviewedMonopolyMove): boolean {
  return seat !== null && dequal(action, decideClassicBuilding(before.table, seat)?.action);
}

function inBuilding(before: Table, seat: number): Alternative[] {
  let table = before;
  const steps: DeedAction[] = [];
  for (let next = decideClassicBuilding(table, seat)?.action; next && 'square' in next; ) {
    steps.push(next);
    table = afterDeedAction(table, seat, next);
    next = decideClassicBuilding(table, seat)?.action;
  }
  return steps.some(({ type }) => type === 'build') ? [leadingTo(table, seat, () => describePlan(before, steps))] : [];
}

/** Describes the hints' plan for building, with the mortgages that would have paid for it. */
function describePlan({ squares }: Table, steps: readonly DeedAction[]): string {
  const deedsIn = (verb: DeedAction['type']): BuyableSquare[] =>
    steps.flatMap(({ type, square }) => (type === verb ? deedAt(squares, square) : []));
  const [mortgaged, built] = [deedsIn('mortgage'), deedsIn('build')];
  const sets = formatList([...new Set(built.map(nameOfSet))]);
  const building = `build ${formatCount(built.length, 'house')} on ${sets}`;
  return mortgaged.length === 0 ? building : `mortgage ${formatCount(mortgaged.length, 'deed')}, and ${building}`;
}
