import * as v from 'valibot';
import { StoredCount } from '../../../core/stored.ts';

/** The schema of a deck's name: Chance or Community Chest. */
export const StoredDeck = v.picklist(['chance', 'community']);

/** The name of one of Monopoly's two decks: Chance or Community Chest. */
export type Deck = v.InferOutput<typeof StoredDeck>;

/** The schema of a rent surcharge that a card imposes. */
export const StoredSurcharge = v.nullable(v.picklist(['double', 'tenfold']));

/**
 * Some Chance cards send a player to the nearest railroad or utility and raise the rent there. `double` means twice the
 * usual rent. `tenfold` means that the player rolls the dice and pays ten times the total.
 */
export type Surcharge = v.InferOutput<typeof StoredSurcharge>;

const TradeSide = v.object({
  cash: StoredCount,
  deeds: v.pipe(v.array(StoredCount), v.readonly()),
  cards: StoredCount,
});

/** What one player hands over in a trade: cash, deeds (by square index) and a number of jail cards. */
export type TradeSide = Readonly<v.InferOutput<typeof TradeSide>>;

/** The schema of a trade offer. */
export const StoredOffer = v.object({ from: StoredCount, to: StoredCount, give: TradeSide, get: TradeSide });

/** A proposed trade, in which the seat `from` hands over `give` and receives `get` from the seat `to`. */
export type Offer = Readonly<v.InferOutput<typeof StoredOffer>>;

/** The reasons that a bot can give for rejecting a trade offer. `describeObjection` has the text for each. */
export const OBJECTIONS = [
  'rival-set',
  'near-set',
  'coming-set',
  'own-set',
  'cash',
  'no-houses',
  'building',
  'value',
  'worth-more',
  'share',
  'leader',
  'haggling',
  'debt',
] as const;

/**
 * How a bot's price stands after an offer: the offer was `close` to it or `far` from it, the bot has made it `lower`, is
 * `firm` because the offer was no better than the last, or has reached its `final` price. A `withdrawn` price is one
 * that no longer holds.
 */
export const STANCES = ['close', 'far', 'lower', 'firm', 'final', 'withdrawn'] as const;

/** The schema of a bot's objection to a trade offer. */
export const StoredObjection = v.object({
  reason: v.picklist(OBJECTIONS),
  /**
   * The price at which the bot would have accepted the trade. A bot normally names its price in a counter-offer, so
   * this field is set only when the other player has too little cash for such a counter-offer.
   */
  price: v.optional(StoredCount),
  stance: v.optional(v.picklist(STANCES)),
});

/** A bot's reason for rejecting an offer. The reason is part of the bot's move, so logs and replays include it. */
export type Objection = Readonly<v.InferOutput<typeof StoredObjection>>;

/** The schema of a standing offer, which is a trade offer that stays open while play goes on. */
export const StoredStandingOffer = v.object({
  offer: StoredOffer,
  /** Whether the offer only asks the other player to name a price, and so cannot be accepted. */
  isQuestion: v.boolean(),
  /** If the offer is a bot's counter-offer, the bot's reason for not accepting the original. */
  objection: v.optional(StoredObjection),
  /** The round and the turn in which the offer was made. */
  round: StoredCount,
  turn: StoredCount,
});

/** A trade offer that stays open while play goes on. */
export type StandingOffer = Readonly<v.InferOutput<typeof StoredStandingOffer>>;

/** The schema of a count of the recent trade offers from one seat to another. */
export const StoredHaggling = v.object({ from: StoredCount, to: StoredCount, count: StoredCount, round: StoredCount });

/**
 * A count of the recent trade offers, including requests to name a price, that the seat `from` has sent to the seat
 * `to`. `round` is the round in which the count was last updated.
 */
export type Haggling = Readonly<v.InferOutput<typeof StoredHaggling>>;

/** The schema of a quote. Its amounts are what the buyer, `offer.from`, would pay, and are negative for a receipt. */
export const StoredQuote = v.object({
  /** The offer that the bot has said it would accept. */
  offer: StoredOffer,
  /** The first price that the bot named for this exchange, and the round in which it did. */
  opening: v.pipe(v.number(), v.integer()),
  round: StoredCount,
  /** The best price that the other player has offered, or null if they have only asked. */
  bestBid: v.nullable(v.pipe(v.number(), v.integer())),
  /** Whether the bot proposed the exchange. */
  isPitch: v.boolean(),
});

/** A price that a bot has named to a person, with the course of the haggling so far. */
export type Quote = Readonly<v.InferOutput<typeof StoredQuote>>;

/** The schema of the reason for a payment. */
export const StoredPaymentReason = v.picklist([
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

/** The reason for a payment, such as rent or tax. */
export type PaymentReason = v.InferOutput<typeof StoredPaymentReason>;

/** The schema of an effect, which is a pending step of the game such as a payment, a move or an auction. */
export const StoredEffect = v.variant('kind', [
  // A payment. A null payer or payee is the bank.
  v.object({
    kind: v.literal('pay'),
    from: v.nullable(StoredCount),
    to: v.nullable(StoredCount),
    amount: StoredCount,
    reason: StoredPaymentReason,
    square: v.nullable(StoredCount),
  }),
  v.object({
    kind: v.literal('move'),
    seat: StoredCount,
    steps: v.pipe(v.number(), v.integer()),
    surcharge: StoredSurcharge,
  }),
  // The choice of a square after the speed die's Bus or three of a kind. `squares` lists the nearest first.
  v.object({ kind: v.literal('destination'), seat: StoredCount, squares: v.pipe(v.array(StoredCount), v.readonly()) }),
  // The second move of the speed die's Advance, whose length depends on how the first square was settled.
  v.object({ kind: v.literal('advance'), seat: StoredCount }),
  v.object({ kind: v.literal('jail'), seat: StoredCount }),
  v.object({ kind: v.literal('release'), seat: StoredCount }),
  v.object({ kind: v.literal('draw'), seat: StoredCount, deck: StoredDeck }),
  v.object({ kind: v.literal('keep'), seat: StoredCount, deck: StoredDeck }),
  v.object({ kind: v.literal('purchase'), seat: StoredCount, square: StoredCount }),
  // `bidders` lists the seats that are still in the auction, starting with the next to bid.
  v.object({
    kind: v.literal('auction'),
    square: StoredCount,
    bid: StoredCount,
    leader: v.nullable(StoredCount),
    bidders: v.pipe(v.array(StoredCount), v.readonly()),
  }),
  v.object({ kind: v.literal('trade'), offer: StoredOffer }),
]);

/**
 * A pending step of the game, such as a payment, a move or an auction. Effects are plain data in the game's state, so a
 * game can be saved between any two actions.
 */
export type Effect = Readonly<v.InferOutput<typeof StoredEffect>>;

/** Narrows the `Effect` union to one kind, such as `pay` or `auction`. */
export type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>;

/** Creates a payment effect from one seat to another. A null seat is the bank. */
export function payment(
  from: number | null,
  to: number | null,
  amount: number,
  reason: PaymentReason,
  square: number | null = null,
): EffectOf<'pay'> {
  return { kind: 'pay', from, to, amount, reason, square };
}
