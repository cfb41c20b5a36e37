import type { Deck, Offer, Reason } from './effects.ts';
import type { Dice } from './table.ts';

/** Money changing hands. Every change of anyone's cash is one of these. A null party is the bank. */
export interface Paid {
  readonly type: 'paid';
  readonly from: number | null;
  readonly to: number | null;
  readonly amount: number;
  readonly reason: Reason;
  readonly square: number | null;
  /** Each party's cash afterwards. */
  readonly fromCash: number | null;
  readonly toCash: number | null;
}

/** What happens in Monopoly. */
export type MonopolyEvent =
  | Paid
  | { readonly type: 'seated'; readonly seat: number }
  /** `scores` holds each seat's cash or worth, whichever ranks it. */
  | { readonly type: 'round'; readonly round: number; readonly scores: readonly number[] }
  | { readonly type: 'ended'; readonly winners: readonly number[]; readonly scores: readonly number[] }
  | { readonly type: 'rolled' | 'rolled-for-rent'; readonly seat: number; readonly dice: Dice }
  | {
      readonly type: 'moved';
      readonly seat: number;
      readonly square: number;
      readonly steps: number;
      readonly cash: number;
    }
  | {
      readonly type: 'drew';
      readonly seat: number;
      readonly deck: Deck;
      readonly card: string;
      readonly meaning: string;
    }
  | { readonly type: 'jailed'; readonly seat: number; readonly square: number; readonly cause: 'sent' | 'doubles' }
  | { readonly type: 'released'; readonly seat: number; readonly by: 'fine' | 'card' | 'double' }
  | { readonly type: 'missed-turn' | 'stayed'; readonly seat: number }
  | {
      readonly type: 'dealt' | 'declined' | 'cannot-afford' | 'withdrew';
      readonly seat: number;
      readonly square: number;
    }
  | { readonly type: 'auction' | 'unsold'; readonly square: number }
  | { readonly type: 'bid'; readonly seat: number; readonly square: number; readonly amount: number }
  | { readonly type: 'offered' | 'accepted' | 'rejected'; readonly offer: Offer }
  | { readonly type: 'owes'; readonly seat: number; readonly to: number | null; readonly amount: number }
  | { readonly type: 'bankrupt'; readonly seat: number; readonly to: number | null };
