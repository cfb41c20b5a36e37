// How Monopoly bots propose trades. A bot prices each candidate swap at the minimum that its partner should accept, and
// offers the swap that most raises its own win probability. It waits between offers, and never repeats a rejected one.

import { at, sum } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import { formatList } from '../../../core/text.ts';
import type { Offer, TradeSide } from '../../../games/monopoly/model/effects.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { opponentsOf } from '../../../games/monopoly/model/seats.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { endOfSilence, quoteFor, recentOfferCount } from '../../../games/monopoly/trade/haggling.ts';
import { isSameTrade, priceOf, reverseOffer, standingOffer, withPrice } from '../../../games/monopoly/trade/offers.ts';
import type { Task } from '../../task.ts';
import { advise, describeChange, nameInHint } from '../shared/hints.ts';
import { lowestPrice } from '../shared/reservation-price.ts';
import type { MonopolyAdvice, Strategy } from '../strategy.ts';
import type { Style } from '../styles.ts';
import { Appraisal } from './appraisal.ts';
import { openingPrice } from './concessions.ts';
import { DEMANDS, type Demands, type Partner, partnerIn } from './demands.ts';

/**
 * Little changes from round to round late in a game, so bots offer trades less often then. Each time this many rounds
 * have been played, a bot waits one round longer between its offers.
 */
const ROUNDS_PER_EXTRA_WAIT: Readonly<Record<Partner, number>> = { bot: 8, person: 40 };

/** The maximum number of trade offers that a bot makes to one seat in quick succession. */
const MAX_OFFERS_IN_A_ROW = 2;

/**
 * A bot stops offering trades to a player who has rejected this many. The limit also ensures that all of the bot's
 * rejected offers fit in the game's bounded history of refusals, `Table.refused`.
 */
const MAX_REFUSALS = 12;

/** A trade offer with its price set, and the proposer's win probability without the trade and with it. */
interface PricedOffer {
  readonly offer: Offer;
  readonly chanceNow: number;
  readonly chance: number;
}

/** Returns the swaps of deeds that a bot may offer in this turn, leaving out those that were rejected before. */
export function swapsToOffer({ offering }: Strategy, table: Table, seat: number): Offer[] {
  if (offering === undefined) return [];
  const others: number[] = [];
  for (let other = 0; other < table.players.length; other++)
    if (mayApproach(table, seat, other, offering)) others.push(other);
  const swaps = others.length === 0 ? [] : offering.ideas(table, seat, others);
  // Between the last two players, what one gains the other loses, so only a swap of sets can suit both.
  const isDuel = (): boolean => opponentsOf(table, seat).length === 1;
  const isSale = ({ give, get }: Offer): boolean => give.deeds.length === 0 || get.deeds.length === 0;
  return swaps.filter(
    (swap) => !(isSale(swap) && isDuel()) && !table.refused.some((offer) => isSameTrade(offer, swap)),
  );
}

/** Prices each candidate swap and returns the best trade offer, or null if none gains the bot enough. */
export function* bestOffer(
  strategy: Strategy,
  table: Table,
  swaps: readonly Offer[],
  random: Random,
): Task<MonopolyAdvice | null> {
  let best: PricedOffer | null = null;
  for (const swap of swaps) {
    const priced = pricedOffer(strategy, new Appraisal(table, swap), random);
    if (priced !== null && priced.chance > (best?.chance ?? 0)) best = priced;
    yield;
  }
  return best && adviseOffer(table, best);
}

/**
 * Whether a bot may offer a player a trade in this round. The bot makes offers to a player only once every few rounds.
 * Each rejection moves that schedule one round earlier, so the current round drops off the schedule and the bot stops
 * asking. The exception is a schedule that includes every round.
 */
function mayApproach(
  table: Table,
  from: number,
  to: number,
  { intervals }: NonNullable<Strategy['offering']>,
): boolean {
  if (at(table.players, to).bankrupt || from === to) return false;
  const refusals = refusalsOf(table, from, to);
  const partner = partnerIn(table, to);
  const wait = intervals[partner] + Math.floor(table.round / ROUNDS_PER_EXTRA_WAIT[partner]);
  const isDue = (table.round + from + refusals) % wait === 0 && recentOfferCount(table, from, to) < MAX_OFFERS_IN_A_ROW;
  return isDue && refusals < MAX_REFUSALS && !standingOffer(table, from, to) && endOfSilence(table, to, from) === null;
}

function refusalsOf({ refused }: Table, from: number, to: number): number {
  return sum(refused, (offer) => Number(offer.from === from && offer.to === to));
}

/**
 * Adds cash to a swap that a bot wants to propose, choosing the lowest payment that the other player is expected to
 * accept. Returns null if the bot would gain too little at that price, or has already named a better one.
 */
function pricedOffer(strategy: Strategy, appraisal: Appraisal, random: Random): PricedOffer | null {
  const { offering, style } = strategy;
  const { table, swap, before } = appraisal;
  const { from, to } = swap;
  const { bot } = at(table.players, to);
  const pitchDemands = strategy.pitchDemands[partnerIn(table, to)];
  const minGain = offering?.minGain(at(before, from)) ?? 0;
  if (pitchDemands.railroadPremium === 0 && appraisal.jointGain(pitchDemands) <= minGain) return null;
  const couldPay = (): boolean => appraisal.surplusOf(from, 0, pitchDemands) > minGain;
  const price = partnersPrice(appraisal, guessDemands(table, swap, style), couldPay);
  if (price === null) return null;
  // Between a person and a bot there is haggling. A bot's offer must leave it room to give ground, and an offer that is
  // suggested to a person must meet the price at which the bot is likely to open.
  const isFromBot = at(table.players, from).bot;
  const room = bot ? 0 : openingPrice(appraisal, -price, style, random) + price;
  const offered = bot && !isFromBot ? openingPrice(appraisal, price, style, random) : price;
  if (offered > appraisal.cashLeftFor(from) || appraisal.surplusOf(from, offered + room, pitchDemands) <= minGain)
    return null;
  const offer = withPrice(swap, offered);
  const named = quoteFor(table, reverseOffer(offer));
  if (named !== undefined && priceOf(named.offer) < -offered) return null;
  return { offer, chanceNow: at(before, from), chance: at(appraisal.chancesAt(offered), from) };
}

/**
 * Returns a bot's guess at how demanding the recipient of its offer is. A person can haggle, so the bot opens low.
 * Another bot is assumed to be a normal bot at first, and a hard bot once it has rejected an offer.
 */
function guessDemands(table: Table, { from, to }: Offer, { isGenerous }: Style): Demands {
  if (!at(table.players, to).bot) return DEMANDS.normal.bot;
  const level = isGenerous || refusalsOf(table, from, to) > 0 ? 'hard' : 'normal';
  return DEMANDS[level][partnerIn(table, from)];
}

/**
 * Returns the lowest price that meets the recipient's demands and that both sides can pay, or null. If the recipient
 * wants cash, the search is made only if `couldPay` says that the proposer gains enough to part with any.
 */
function partnersPrice(appraisal: Appraisal, demands: Demands, couldPay: () => boolean): number | null {
  const { from, to } = appraisal.swap;
  const surplusAt = (cash: number): number => appraisal.surplusOf(to, cash, demands);
  const least = -appraisal.cashLeftFor(to);
  const most = appraisal.cashLeftFor(from);
  if (surplusAt(0) > 0) return lowestPrice(surplusAt, least, Math.min(0, most));
  return couldPay() ? lowestPrice(surplusAt, Math.max(0, least), most) : null;
}

/**
 * Returns the action that makes a trade offer, with the text to show if a player asked for a hint. The game pauses for
 * the answer when the offer goes to a bot, but carries on when the offer goes to a human.
 */
function adviseOffer(table: Table, { offer, chanceNow, chance }: PricedOffer): MonopolyAdvice {
  const { to, give, get } = offer;
  const words = ({ cash, deeds }: TradeSide, name: (square: number) => string): string =>
    formatList([...deeds.map(name), ...(cash > 0 ? [money(table, cash)] : [])]) || 'nothing';
  const terms = (name: (square: number) => string): string => `${words(give, name)} for ${words(get, name)}`;
  const named = (square: number): string => nameInHint(deedAt(table.squares, square));
  return advise({ type: at(table.players, to).bot ? 'trade' : 'offer', to, give, get }, () => {
    const change = describeChange(chanceNow, chance);
    const [wanted] = get.deeds;
    return [
      `Offer ${terms(named)}: you ${change} to win.`,
      `Offer ${terms(named)}.`,
      `Offer ${terms((square) => `#${square}`)}: you ${change} to win.`,
      `${wanted === undefined ? `Sell ${named(at(give.deeds, 0))}` : `Trade for ${named(wanted)}`}: you ${change} to win.`,
    ];
  });
}
