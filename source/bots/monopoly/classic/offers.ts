// How Monopoly bots propose trades. A bot prices each candidate swap at the minimum that its partner should accept, and
// offers the swap that most raises its own win probability. It waits between offers, and never repeats a rejected one.

import { at, sum } from '../../../core/lists.ts';
import { formatList } from '../../../core/text.ts';
import type { Offer, TradeSide } from '../../../games/monopoly/model/effects.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { isSameTrade, recentOfferCount, standingOffer, withPrice } from '../../../games/monopoly/trade/offers.ts';
import type { Task } from '../../advisor.ts';
import { chancesOf } from '../evaluator/evaluator.ts';
import { advise, describeChange, nameInHint } from '../shared/hints.ts';
import type { MonopolyAdvice, Strategy } from '../strategy.ts';
import { Appraisal, DEMANDS, OWN_OFFER_DEMANDS } from './appraisal.ts';
import { lowestPrice } from './reservation-price.ts';

/** The number of rounds between a bot's trade offers to a human player. */
const HUMAN_OFFER_INTERVAL = 6;

/**
 * Little changes from round to round late in a game, so bots offer trades less often then. Each time this many rounds
 * have been played, a bot waits one round longer between its offers.
 */
const ROUNDS_PER_EXTRA_WAIT = 40;

/** The maximum number of trade offers that a bot makes to one seat in quick succession. */
const MAX_OFFERS_IN_A_ROW = 2;

/**
 * A bot stops offering trades to a player who has rejected this many. The limit also ensures that all of the bot's
 * rejected offers fit in the game's bounded history of refusals, `Table.refused`.
 */
const MAX_REFUSALS = 12;

/** A bot proposes a trade only if its win probability would grow by more than this fraction of its current value. */
const MIN_GAIN = 0.016;

/** A trade offer with its price set, and the proposer's win probability if the offer is accepted. */
interface PricedOffer {
  readonly offer: Offer;
  readonly chance: number;
}

/** Returns the swaps of deeds that a bot may offer in this turn, leaving out those that were rejected before. */
export function swapsToOffer({ offering }: Strategy, table: Table, seat: number): Offer[] {
  if (offering === undefined) return [];
  const others: number[] = [];
  for (let other = 0; other < table.players.length; other++)
    if (mayApproach(table, seat, other, offering.botOfferInterval)) others.push(other);
  const swaps = others.length === 0 ? [] : offering.ideas(table, seat, others);
  return swaps.filter((swap) => !table.refused.some((offer) => isSameTrade(offer, swap)));
}

/** Prices each candidate swap and returns the best trade offer, or null if none gains the bot enough. */
export function* bestOffer(table: Table, swaps: readonly Offer[]): Task<MonopolyAdvice | null> {
  const before = chancesOf(table);
  let best: PricedOffer | null = null;
  for (const swap of swaps) {
    const priced = pricedOffer(new Appraisal(table, swap, before));
    if (priced !== null && priced.chance > (best?.chance ?? 0)) best = priced;
    yield;
  }
  return best && adviseOffer(table, best, at(before, best.offer.from));
}

/**
 * Whether a bot may offer a player a trade in this round. The bot makes offers to a player only once every few rounds.
 * Each rejection moves that schedule one round earlier, so the current round drops off the schedule and the bot stops
 * asking. The exception is a schedule that includes every round.
 */
function mayApproach(table: Table, from: number, to: number, botOfferInterval: number): boolean {
  const { bot, bankrupt } = at(table.players, to);
  if (bankrupt || from === to) return false;
  const refusals = refusalsOf(table, from, to);
  const wait = (bot ? botOfferInterval : HUMAN_OFFER_INTERVAL) + Math.floor(table.round / ROUNDS_PER_EXTRA_WAIT);
  const isDue = (table.round + from + refusals) % wait === 0 && recentOfferCount(table, from, to) < MAX_OFFERS_IN_A_ROW;
  return isDue && refusals < MAX_REFUSALS && !standingOffer(table, from, to);
}

function refusalsOf({ refused }: Table, from: number, to: number): number {
  return sum(refused, (offer) => Number(offer.from === from && offer.to === to));
}

/**
 * Adds cash to a swap that a bot wants to propose, choosing the lowest payment that the other player is expected to
 * accept. Returns null if the bot would gain too little at that price.
 */
function pricedOffer(appraisal: Appraisal): PricedOffer | null {
  const { table, swap, before } = appraisal;
  const { from, to } = swap;
  const minGain = MIN_GAIN * at(before, from);
  if (appraisal.jointGain(OWN_OFFER_DEMANDS) <= minGain) return null;
  // The bot guesses how demanding the other player is. A human can make a counter-offer, so the bot opens low, as if to
  // an easy bot. Another bot is assumed to be a normal bot at first, and a hard bot once it has rejected an offer.
  const { bot } = at(table.players, to);
  const theirs = DEMANDS[!bot ? 'easy' : refusalsOf(table, from, to) > 0 ? 'hard' : 'normal'];
  const price = lowestPrice(
    (cash) => appraisal.surplusOf(to, cash, theirs),
    -appraisal.cashLeftFor(to),
    appraisal.cashLeftFor(from),
  );
  if (price === null || appraisal.surplusOf(from, price, OWN_OFFER_DEMANDS) <= minGain) return null;
  return { offer: withPrice(swap, price), chance: at(appraisal.chancesAt(price), from) };
}

/**
 * Returns the action that makes a trade offer, with the text to show if a player asked for a hint. The game pauses for
 * the answer when the offer goes to a bot, but carries on when the offer goes to a human.
 */
function adviseOffer(table: Table, { offer, chance }: PricedOffer, chanceNow: number): MonopolyAdvice {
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
