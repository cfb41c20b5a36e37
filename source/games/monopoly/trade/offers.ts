import { at, sum } from '../../../core/lists.ts';
import { OK, type Result, refuse } from '../../../core/result.ts';
import type { AnswerAction, TradeAction } from '../model/actions.ts';
import type { Offer, StandingOffer, TradeSide } from '../model/effects.ts';
import { isBuiltUp } from '../model/holdings.ts';
import { money } from '../model/money.ts';
import { phaseOf, type Table } from '../model/table.ts';
import { BuyableSquare, deedAt } from '../squares/buyable-square.ts';

/** An offer that is open: one that stands, or the `trade` that the game is waiting on. */
export interface OpenOffer extends Pick<StandingOffer, 'offer' | 'isQuestion' | 'objection'> {
  readonly isAwaited?: boolean;
}

/** The offer that a seat makes with a move. */
export function offerOf(from: number, { to, give, get }: TradeAction): Offer {
  return { from, to, give, get };
}

/** Whether an offer is a bot's price for a trade that it turned down or was asked about, and so not its own idea. */
export function isCounter({ objection }: OpenOffer): boolean {
  return objection !== undefined;
}

/** The standing offer between two seats, whichever of them made it. */
export function standingOffer({ offers }: Table, seat: number, other: number): StandingOffer | undefined {
  return offers.find(({ offer }) => isBetween(offer, seat, other));
}

/** Whether an offer is between two seats, either way round. */
export function isBetween({ from, to }: Offer, seat: number, other: number): boolean {
  return (from === seat && to === other) || (from === other && to === seat);
}

/** The offers that a seat can answer, the one that the game is waiting on first. */
export function offersTo(table: Table, seat: number): OpenOffer[] {
  const phase = phaseOf(table);
  const awaited = phase.kind === 'trade' ? [{ offer: phase.offer, isQuestion: false, isAwaited: true }] : [];
  return [...awaited, ...table.offers].filter(({ offer }) => offer.to === seat);
}

/** The move that accepts or rejects an open offer. */
export function answerTo({ offer, isAwaited }: OpenOffer, type: 'accept' | 'reject'): AnswerAction {
  return { type, other: isAwaited ? undefined : offer.from };
}

/** The offer that a seat's answer refers to, if there is one. */
export function answeredOffer(table: Table, seat: number, { type, other }: AnswerAction): OpenOffer | undefined {
  if (other === undefined) return offersTo(table, seat).find(({ isAwaited }) => isAwaited);
  const standing = standingOffer(table, seat, other);
  return standing?.offer.from === (type === 'withdraw' ? seat : other) ? standing : undefined;
}

/** The same trade, as its other side would offer it. */
export function reversed({ from, to, give, get }: Offer): Offer {
  return { from: to, to: from, give: get, get: give };
}

/** The deeds that would change hands. */
export function deedsIn({ give, get }: Offer): number[] {
  return [...give.deeds, ...get.deeds];
}

/** The cash that an offer's maker pays, less the cash that they get. */
export function priceOf({ give, get }: Offer): number {
  return give.cash - get.cash;
}

/** How many offers and questions one seat has lately put to another. One is forgotten with each round. */
export function hagglingOf({ haggling, round }: Table, from: number, to: number): number {
  const last = haggling.find((talks) => talks.from === from && talks.to === to);
  return last === undefined ? 0 : Math.max(0, last.count - (round - last.round));
}

/** The same deeds and cards, with this much cash from the seat that makes the offer, or to it if that is negative. */
export function withPrice({ from, to, give, get }: Offer, price: number): Offer {
  const sideOf = ({ deeds, cards }: TradeSide, cash: number): TradeSide => ({ cash: Math.max(0, cash), deeds, cards });
  return { from, to, give: sideOf(give, price), get: sideOf(get, -price) };
}

/** What the bank would still lend on the deeds of one side of a trade. */
export function creditOn({ squares }: Table, { deeds }: TradeSide): number {
  return sum(deeds, (index) => (deedAt(squares, index).mortgaged ? 0 : deedAt(squares, index).mortgageValue));
}

/** Whether a deed may go into a trade. */
export function checkTradable(table: Table, deed: BuyableSquare): Result {
  return isBuiltUp(table, deed) ? refuse(`the set of ${deed.name} has buildings`) : OK;
}

/** Whether both sides of an offer are in the game, and have what it names. */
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
