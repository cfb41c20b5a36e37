// How a Monopoly bot haggles with a person. It opens above its reservation price by a secret markup, and then matches
// each step that the person takes towards it, up to a share of the markup at a time (a tit-for-tat concession tactic).

import { clamp } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import type { Objection, Quote } from '../../../games/monopoly/model/effects.ts';
import { priceOf } from '../../../games/monopoly/trade/offers.ts';
import { faceValueOf } from '../../../games/monopoly/trade/trade-effects.ts';
import { CASH_STEP } from '../shared/reservation-price.ts';
import type { Style } from '../styles.ts';
import type { Appraisal } from './appraisal.ts';

/** A bot gives up at most this share of its opening price, even if its reservation price lies further below. */
const MAX_DISCOUNT = 0.25;

/** The share of its whole discount that a bot gives in one exchange, so that it takes three to reach its last word. */
const MAX_CONCESSION = 0.4;

/** A bid that falls short of the opening price by more than this share of it is a lowball, and earns no concession. */
const LOWBALL = 0.5;

/** A price that a bot names, and what it says about that price. */
export interface AskingPrice {
  readonly price: number;
  readonly stance?: Objection['stance'];
}

/** Returns the first price that a bot names, given the least that it would take. */
export function openingPrice(appraisal: Appraisal, floor: number, { markup }: Style, random: Random): number {
  const [least, most] = markup;
  const share = (least + random.below(most - least + 1)) / 100;
  const opening = floor + ceilToStep((scaleOf(appraisal, floor) * share) / (floor > 0 ? 1 - share : 1 + share));
  // A swap of sets that needs no cash is fair as it stands, and a bot does not spoil it by asking for some.
  return appraisal.isSwapOfSets && floor <= 0 ? Math.min(0, opening) : opening;
}

/** Returns a bot's price after a bid, or after a mere question if `bid` is null, when it has named one before. */
export function nextAskingPrice(appraisal: Appraisal, floor: number, quote: Quote, bid: number | null): AskingPrice {
  const named = priceOf(quote.offer);
  const scale = scaleOf(appraisal, quote.opening);
  const lowest = Math.min(named, Math.max(floor, quote.opening - floorToStep(MAX_DISCOUNT * scale)));
  const lowball = quote.opening - LOWBALL * scale;
  const progress = bid === null ? 0 : floorToStep(bid - Math.max(lowball, quote.bestBid ?? lowball));
  const concession = clamp(progress, 0, ceilToStep(MAX_CONCESSION * (quote.opening - lowest)));
  const price = Math.max(lowest, named - concession);
  if (price === lowest) return { price, stance: 'final' };
  if (price < named) return { price, stance: 'lower' };
  const isBetter = bid !== null && (quote.bestBid === null || bid > quote.bestBid);
  return { price, stance: isBetter && bid < lowball + CASH_STEP ? 'far' : 'firm' };
}

/** Whether a first bid is so near the opening price that haggling could close the gap. */
export function isClose(appraisal: Appraisal, opening: number, bid: number): boolean {
  return opening - bid <= MAX_DISCOUNT * scaleOf(appraisal, opening);
}

/** Returns the sum that is being haggled over: the price, or in a swap at least the value of its lesser side. */
function scaleOf({ table, swap }: Appraisal, price: number): number {
  return Math.max(Math.abs(price), Math.min(faceValueOf(table, swap.give), faceValueOf(table, swap.get)));
}

function ceilToStep(amount: number): number {
  return CASH_STEP * Math.max(1, Math.ceil(amount / CASH_STEP));
}

function floorToStep(amount: number): number {
  return CASH_STEP * Math.floor(amount / CASH_STEP);
}
