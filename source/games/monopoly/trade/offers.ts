import { at, sum } from '../../../core/lists.ts';
import { OK, type Result, refuse } from '../../../core/result.ts';
import type { AnswerAction, TradeAction } from '../model/actions.ts';
import type { Offer, StandingOffer, TradeSide } from '../model/effects.ts';
import { hasBuildingsInSet } from '../model/holdings.ts';
import { money } from '../model/money.ts';
import { phaseOf, type Table } from '../model/table.ts';
import { BuyableSquare, deedAt } from '../squares/buyable-square.ts';

/** An unanswered trade offer: either one that stays open while play goes on, or one for which the game has paused. */
export interface OpenOffer extends Pick<StandingOffer, 'offer' | 'isQuestion' | 'objection'> {
  readonly isAwaited?: boolean;
}

/** Returns the trade offer that a seat's action proposes. */
export function offerOf(from: number, { to, give, get }: TradeAction): Offer {
  return { from, to, give, get };
}

/** Returns whether an offer is a bot's reply to another offer or to a price request, rather than its own proposal. */
export function isCounterOffer({ objection }: OpenOffer): boolean {
  return objection !== undefined;
}

/** Returns whether an offer was made by a bot, including a counter-offer by one that is playing for a person. */
export function isMadeByBot({ players }: Table, open: OpenOffer): boolean {
  return at(players, open.offer.from).bot || isCounterOffer(open);
}

/** Returns the standing trade offer between two seats, whichever of the two made it. */
export function standingOffer({ offers }: Table, seat: number, other: number): StandingOffer | undefined {
  return offers.find(({ offer }) => isBetween(offer, seat, other));
}

/** Returns whether a trade offer is between two seats, in either direction. */
export function isBetween({ from, to }: Offer, seat: number, other: number): boolean {
  return (from === seat && to === other) || (from === other && to === seat);
}

/** Returns whether two offers have the same sender, recipient and deeds, ignoring cash and jail cards. */
export function isSameTrade(a: Offer, b: Offer): boolean {
  const same = (x: TradeSide, y: TradeSide): boolean =>
    x.deeds.length === y.deeds.length && x.deeds.every((index) => y.deeds.includes(index));
  return a.from === b.from && a.to === b.to && same(a.give, b.give) && same(a.get, b.get);
}

/** Returns the trade offers that a seat can answer, starting with any that the game is waiting on. */
export function offersTo(table: Table, seat: number): OpenOffer[] {
  const phase = phaseOf(table);
  const awaited = phase.kind === 'trade' ? [{ offer: phase.offer, isQuestion: false, isAwaited: true }] : [];
  return [...awaited, ...table.offers].filter(({ offer }) => offer.to === seat);
}

/** Returns the action that accepts or rejects an open trade offer. */
export function answerTo({ offer, isAwaited }: OpenOffer, type: 'accept' | 'reject'): AnswerAction {
  return { type, other: isAwaited ? undefined : offer.from };
}

/** Returns the open trade offer that a seat's accept, reject or withdraw action refers to, if there is one. */
export function answeredOffer(table: Table, seat: number, { type, other }: AnswerAction): OpenOffer | undefined {
  if (other === undefined) return offersTo(table, seat).find(({ isAwaited }) => isAwaited);
  const standing = standingOffer(table, seat, other);
  return standing?.offer.from === (type === 'withdraw' ? seat : other) ? standing : undefined;
}

/** Returns the same trade with its sender and recipient swapped, as the other player would offer it. */
export function reverseOffer({ from, to, give, get }: Offer): Offer {
  return { from: to, to: from, give: get, get: give };
}

/** Returns the square indices of all the deeds that would change owner in a trade. */
export function deedsIn({ give, get }: Offer): number[] {
  return [...give.deeds, ...get.deeds];
}

/** Returns the net cash that the sender of a trade offer pays. A negative amount is cash that they receive. */
export function priceOf({ give, get }: Offer): number {
  return give.cash - get.cash;
}

/** Returns a copy of a trade offer in which the sender pays the given cash, or receives it if it is negative. */
export function withPrice({ from, to, give, get }: Offer, price: number): Offer {
  const sideOf = ({ deeds, cards }: TradeSide, cash: number): TradeSide => ({ cash: Math.max(0, cash), deeds, cards });
  return { from, to, give: sideOf(give, price), get: sideOf(get, -price) };
}

/** Returns the cash that could be raised by mortgaging the unmortgaged deeds on one side of a trade. */
export function mortgageValueOf({ squares }: Table, { deeds }: TradeSide): number {
  return sum(deeds, (index) => (deedAt(squares, index).mortgaged ? 0 : deedAt(squares, index).mortgageValue));
}

/** Checks whether a deed may be traded, which requires that its colour set has no buildings. */
export function checkTradable(table: Table, deed: BuyableSquare): Result {
  return hasBuildingsInSet(table, deed) ? refuse(`the set of ${deed.name} has buildings`) : OK;
}

/** Checks that both players in a trade offer are still in the game, and own everything that they would hand over. */
export function checkTerms(table: Table, { from, to, give, get }: Offer): Result {
  if (to === from || table.players[to]?.bankrupt !== false || at(table.players, from).bankrupt)
    return refuse('choose another player who is still in the game');
  const given = checkSide(table, from, give);
  return given.ok ? checkSide(table, to, get) : given;
}

function checkSide(table: Table, seat: number, { cash, deeds, cards }: TradeSide): Result {
  const player = at(table.players, seat);
  if (!player.canPay(cash)) return refuse(`${player.name} has only ${money(table, player.cash)}`);
  if (cards > player.jailCards.length) return refuse(`${player.name} does not hold that many jail cards`);
  for (const index of deeds) {
    const deed = table.squares[index];
    if (!(deed instanceof BuyableSquare) || deed.owner !== seat) {
      return refuse(`${player.name} does not own ${deed?.name ?? `square ${index}`}`);
    }
    const tradable = checkTradable(table, deed);
    if (!tradable.ok) return tradable;
  }
  return OK;
}
