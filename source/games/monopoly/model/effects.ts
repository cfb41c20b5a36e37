import * as v from 'valibot';
import { StoredCount } from '../../../core/stored.ts';

/** Validates the name of a stored deck. */
export const StoredDeck = v.picklist(['chance', 'community']);

/** One of the two decks of cards. */
export type Deck = v.InferOutput<typeof StoredDeck>;

/** Validates a stored surcharge. */
export const StoredSurcharge = v.nullable(v.picklist(['double', 'tenfold']));

/** What a card adds to the rent where it sends a player: twice the rent, or ten times a fresh roll. */
export type Surcharge = v.InferOutput<typeof StoredSurcharge>;

const TradeSide = v.object({
  cash: StoredCount,
  deeds: v.pipe(v.array(StoredCount), v.readonly()),
  cards: StoredCount,
});

/** One side of a trade: cash, deeds by square number, and jail cards. */
export type TradeSide = Readonly<v.InferOutput<typeof TradeSide>>;

/** Validates a stored offer. */
export const StoredOffer = v.object({ from: StoredCount, to: StoredCount, give: TradeSide, get: TradeSide });

/** A proposed trade, seen from the seat that makes it. */
export type Offer = Readonly<v.InferOutput<typeof StoredOffer>>;

/** Why an offer may be turned down. trade-words.ts has the words for each. */
export const OBJECTIONS = [
  'rival-set',
  'near-set',
  'own-set',
  'cash',
  'no-houses',
  'value',
  'share',
  'leader',
  'haggling',
  'debt',
] as const;

/** Validates a stored objection. */
export const StoredObjection = v.object({
  reason: v.picklist(OBJECTIONS),
  /** The cash that would overcome it, if that is more than the other side has. */
  price: v.optional(StoredCount),
});

/** What a bot has against an offer. It travels with the bot's answer, so the log and a replay have it too. */
export type Objection = Readonly<v.InferOutput<typeof StoredObjection>>;

/** Validates a stored standing offer. */
export const StoredStandingOffer = v.object({
  offer: StoredOffer,
  /** Whether it only asks what the other seat would take, and so cannot be accepted. */
  isQuestion: v.boolean(),
  /** That of a bot which makes this offer in answer to another. */
  objection: v.optional(StoredObjection),
  /** When it was made. */
  round: StoredCount,
  turn: StoredCount,
});

/** An offer that stands while play goes on. */
export type StandingOffer = Readonly<v.InferOutput<typeof StoredStandingOffer>>;

/** Validates a stored count of offers. */
export const StoredHaggling = v.object({ from: StoredCount, to: StoredCount, count: StoredCount, round: StoredCount });

/** How many offers and questions one seat had lately put to another, in the round of its latest. */
export type Haggling = Readonly<v.InferOutput<typeof StoredHaggling>>;

/** Validates the stored reason for a payment. */
export const StoredReason = v.picklist([
  'salary',
  'parking',
  'rent',
  'tax',
  'card',
  'fine',
  'purchase',
  'house',
  'hotel',
  'sale',
  'mortgage',
  'lift',
  'interest',
  'trade',
  'bankruptcy',
]);

/** Why money changes hands. */
export type Reason = v.InferOutput<typeof StoredReason>;

/** Validates a stored effect. */
export const StoredEffect = v.variant('kind', [
  // A null party is the bank.
  v.object({
    kind: v.literal('pay'),
    from: v.nullable(StoredCount),
    to: v.nullable(StoredCount),
    amount: StoredCount,
    reason: StoredReason,
    square: v.nullable(StoredCount),
  }),
  v.object({
    kind: v.literal('move'),
    seat: StoredCount,
    steps: v.pipe(v.number(), v.integer()),
    surcharge: StoredSurcharge,
  }),
  v.object({ kind: v.literal('jail'), seat: StoredCount }),
  v.object({ kind: v.literal('release'), seat: StoredCount }),
  v.object({ kind: v.literal('draw'), seat: StoredCount, deck: StoredDeck }),
  v.object({ kind: v.literal('keep'), seat: StoredCount, deck: StoredDeck }),
  v.object({ kind: v.literal('purchase'), seat: StoredCount, square: StoredCount }),
  // `bidders` are those still in, the next to speak first.
  v.object({
    kind: v.literal('auction'),
    square: StoredCount,
    bid: StoredCount,
    leader: v.nullable(StoredCount),
    bidders: v.pipe(v.array(StoredCount), v.readonly()),
  }),
  v.object({ kind: v.literal('trade'), offer: StoredOffer }),
]);

/** Something that has yet to happen. Effects are data in the state, so a game can be saved between any two actions. */
export type Effect = Readonly<v.InferOutput<typeof StoredEffect>>;

/** The effects of one kind. */
export type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>;

/** A payment between two seats, or a seat and the bank (null). */
export function payment(
  from: number | null,
  to: number | null,
  amount: number,
  reason: Reason,
  square: number | null = null,
): EffectOf<'pay'> {
  return { kind: 'pay', from, to, amount, reason, square };
}
