import type { Banker } from '../banker.ts';
import { type Effect, type Offer, payment, type TradeSide } from '../effects.ts';

/** Far more than bots ever have outstanding, yet a save stays small whatever people offer. */
const REFUSALS_KEPT = 100;

/** Whether two offers are between the same seats, the same way round, for the same deeds. */
export function isSameTrade(a: Offer, b: Offer): boolean {
  const same = (x: TradeSide, y: TradeSide): boolean =>
    x.deeds.length === y.deeds.length && x.deeds.every((index) => y.deeds.includes(index));
  return a.from === b.from && a.to === b.to && same(a.give, b.give) && same(a.get, b.get);
}

/** Puts an offer to the other seat. */
export function propose(banker: Banker, offer: Offer): void {
  banker.events.push({ type: 'offered', offer });
  banker.schedule([{ kind: 'trade', offer }]);
}

/** Turns an offer down, and remembers it. */
export function reject({ table, events }: Banker, offer: Offer): void {
  events.push({ type: 'rejected', offer });
  table.refused = [...table.refused.filter((other) => !isSameTrade(offer, other)), offer].slice(-REFUSALS_KEPT);
}

/** Carries out an offer. */
export function accept(banker: Banker, offer: Offer): void {
  banker.events.push({ type: 'accepted', offer });
  banker.schedule([
    ...transfer(banker, offer.from, offer.to, offer.give, 'trade'),
    ...transfer(banker, offer.to, offer.from, offer.get, 'trade'),
  ]);
}

/** Passes cash, deeds and jail cards to another player, and returns the interest that falls due on the mortgages. */
export function transfer(
  banker: Banker,
  from: number,
  to: number,
  side: TradeSide,
  reason: 'trade' | 'bankruptcy',
): Effect[] {
  if (side.cash > 0) banker.pay(payment(from, to, side.cash, reason));
  const { jailCards } = banker.player(from);
  banker.setPlayer(from, banker.player(from).withJailCards(jailCards.slice(side.cards)));
  banker.setPlayer(
    to,
    banker.player(to).withJailCards([...banker.player(to).jailCards, ...jailCards.slice(0, side.cards)]),
  );
  // The grace lasts until the end of the receiver's next turn, which is not the one that they may be in now.
  const grace = banker.table.turn === to ? 2 : 1;
  return side.deeds.flatMap((index) => {
    const deed = banker.deed(index);
    banker.setDeed(deed.with({ owner: to, earned: 0, grace: deed.mortgaged ? grace : 0 }));
    return deed.mortgaged ? [payment(to, null, deed.interest, 'interest', index)] : [];
  });
}
