// The public record of haggling: how much patience each bot has left, and the prices that it has named. The rules keep
// the record because a bot has no memory of its own, and so that every screen can show it.

import type { Haggling, Offer, Quote } from '../model/effects.ts';
import type { Table } from '../model/table.ts';
import { isSameTrade, priceOf } from './offers.ts';

/** How many offers and questions in a row a bot answers. */
export const PATIENCE = 6;

/** How many of a player's offers and questions a bot forgets in each round. */
const FORGOTTEN_PER_ROUND = 2;

/** For how many rounds a bot whose patience has run out does not haggle. */
const SILENT_ROUNDS = 3;

/** The most quotes to remember: far more than a game needs, but few enough to keep a save small. */
const QUOTES_KEPT = 40;

/**
 * Returns how many of the offers and questions from one seat to another still count against the recipient's patience.
 * The count exceeds `PATIENCE` once an offer has been made after the last one that gets an answer.
 */
export function recentOfferCount(table: Table, from: number, to: number): number {
  const last = hagglingOf(table, from, to);
  if (last === undefined) return 0;
  const rounds = table.round - last.round;
  if (last.count >= PATIENCE) return rounds < SILENT_ROUNDS ? last.count : 0;
  return Math.max(0, last.count - FORGOTTEN_PER_ROUND * rounds);
}

/** Returns the round in which the seat `to` will haggle with the seat `from` again, or null if it has not stopped. */
export function endOfSilence(table: Table, from: number, to: number): number | null {
  const last = hagglingOf(table, from, to);
  return last === undefined || recentOfferCount(table, from, to) < PATIENCE ? null : last.round + SILENT_ROUNDS;
}

/** Returns the counts of recent offers with one more offer or question. An offer made in vain prolongs no silence. */
export function hagglingAfter(table: Table, { from, to }: Offer): Haggling[] {
  const last = hagglingOf(table, from, to);
  const count = Math.min(PATIENCE, recentOfferCount(table, from, to)) + 1;
  const round = count > PATIENCE && last !== undefined ? last.round : table.round;
  return [...table.haggling.filter((other) => other !== last), { from, to, count, round }];
}

/** Returns the price that an offer's recipient has named for the same deeds and jail cards, if it has named one. */
export function quoteFor({ quotes }: Table, offer: Offer): Quote | undefined {
  return quotes.find((quote) => isSameExchange(quote.offer, offer));
}

/** Returns the quotes without any for the deeds and jail cards of an offer. */
export function quotesWithout({ quotes }: Table, offer: Offer): Quote[] {
  return quotes.filter((quote) => !isSameExchange(quote.offer, offer));
}

/**
 * Returns the quotes once a bot has said that it would accept `offer`. `answered` is the priced offer to which it
 * replied, if there was one.
 */
export function quotesWith(table: Table, offer: Offer, answered: Offer | null, isPitch: boolean): Quote[] {
  const first = { offer, opening: priceOf(offer), round: table.round, bestBid: null, isPitch };
  const earlier = quoteFor(table, offer) ?? first;
  const bid = answered === null ? null : priceOf(answered);
  const bestBid = bid === null ? earlier.bestBid : Math.max(bid, earlier.bestBid ?? bid);
  return [...quotesWithout(table, offer), { ...earlier, offer, bestBid }].slice(-QUOTES_KEPT);
}

function hagglingOf({ haggling }: Table, from: number, to: number): Haggling | undefined {
  return haggling.find((talks) => talks.from === from && talks.to === to);
}

function isSameExchange(a: Offer, b: Offer): boolean {
  return isSameTrade(a, b) && a.give.cards === b.give.cards && a.get.cards === b.get.cards;
}
