import * as v from 'valibot';
import { StoredCount, StoredText } from '../../../core/stored.ts';
import { MAX_SQUARES } from '../rules/rule-sets.ts';
import { StoredSpeedFace } from './dice.ts';
import { StoredDeck, StoredObjection, StoredOffer, StoredPaymentReason } from './effects.ts';

const seat = StoredCount;
const square = StoredCount;
const amount = StoredCount;
const cash = v.number();
/** A payer or payee: a seat, or null for the bank. */
const party = v.nullable(seat);
/** Each seat's score, which is its cash or its net worth, depending on the rules. */
const scores = v.array(v.number());
const steps = v.pipe(v.number(), v.integer(), v.minValue(-MAX_SQUARES), v.maxValue(MAX_SQUARES));
const dice = v.pipe(v.tuple([StoredCount, StoredCount]), v.readonly());
const speed = v.optional(StoredSpeedFace);

const StoredPaid = v.object({
  type: v.literal('paid'),
  from: party,
  to: party,
  amount,
  reason: StoredPaymentReason,
  square: v.nullable(square),
  /** The payer's and the payee's cash after the payment. Either is null if that party is the bank. */
  fromCash: v.nullable(cash),
  toCash: v.nullable(cash),
});

/** The event for a payment. Every change to a player's cash produces a `paid` event. */
export type Paid = v.InferOutput<typeof StoredPaid>;

/** The schema of a Monopoly event, from which the event type is inferred. */
export const StoredMonopolyEvent = v.variant('type', [
  StoredPaid,
  v.object({ type: v.picklist(['seated', 'missed-turn', 'stayed', 'resigned', 'earned-speed-die']), seat }),
  v.object({ type: v.literal('round'), round: StoredCount, scores }),
  v.object({ type: v.literal('ended'), winners: v.array(seat), scores }),
  v.object({ type: v.literal('rolled'), seat, dice, speed }),
  v.object({ type: v.literal('rolled-for-rent'), seat, dice, speed }),
  // What the speed die's Advance found: a deed for sale, a square that charges rent, or nowhere to go.
  v.object({ type: v.literal('advanced'), seat, target: v.nullable(v.picklist(['deed', 'rent'])) }),
  v.object({ type: v.literal('moved'), seat, square, steps, cash }),
  v.object({ type: v.literal('drew'), seat, deck: StoredDeck, card: StoredText, meaning: StoredText }),
  v.object({ type: v.literal('jailed'), seat, square, cause: v.picklist(['sent', 'doubles']) }),
  v.object({ type: v.literal('released'), seat, by: v.picklist(['fine', 'card', 'double']) }),
  v.object({ type: v.picklist(['dealt', 'declined', 'cannot-afford', 'withdrew']), seat, square }),
  v.object({ type: v.picklist(['auction', 'unsold']), square }),
  v.object({ type: v.literal('bid'), seat, square, amount }),
  v.object({ type: v.picklist(['offered', 'asked', 'accepted']), offer: StoredOffer }),
  v.object({ type: v.literal('lapsed'), offer: StoredOffer, cause: v.picklist(['age', 'terms']) }),
  v.object({ type: v.picklist(['rejected', 'retracted']), offer: StoredOffer, objection: v.optional(StoredObjection) }),
  v.object({ type: v.picklist(['time-up', 'stopped', 'called-off', 'reshuffled']) }),
  v.object({ type: v.literal('owes'), seat, to: party, amount }),
  v.object({ type: v.literal('bankrupt'), seat, to: party }),
]);

/** Something that happened in a game of Monopoly, such as a roll or a payment. */
export type MonopolyEvent = Readonly<v.InferOutput<typeof StoredMonopolyEvent>>;
