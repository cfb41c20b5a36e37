import type { Fact } from '../core/game/outcome.ts';
import { formatChange } from '../core/text.ts';
import type { Task } from './task.ts';

/** A loss of this much win probability is a mistake. A smaller one could be an error of the estimate. */
export const CLEAR_CHANGE = 0.06;

/** A review ignores a change in win probability below this, which would be shown as 0 percentage points. */
export const LEAST_CHANGE = 0.005;

/** The most good decisions, and the most poor ones, that a review lists for each person. */
const DECISIONS_LISTED = 3;

/**
 * One move of a finished game, as input to its review. `seat` and `action` are null if the program made the move rather
 * than a player, such as announcing that time is up.
 */
export interface ReviewedMove<View, Action, Event> {
  readonly number: number;
  readonly seat: number | null;
  readonly action: Action | null;
  readonly events: readonly Event[];
  /** What the player who moved could see before the move, and what a spectator could see after it. */
  readonly before: View;
  readonly after: View;
}

/** One or more moves that a review picks out: a person's decision, or a turning point of the game. */
export interface Moment {
  /** The move at which the moment is shown: the last of an auction, or the roll that led to a debt. */
  readonly number: number;
  /** The number of the last move before the moment, after which a second try begins. */
  readonly from: number;
  /** The round, or in Uno the turn, and the words for it, such as "Round 12" or "Hand 3". */
  readonly round: number;
  readonly when: string;
  /** The player whose win probability is reported. */
  readonly seat: number;
  /** What the moment did to that win probability. Where `better` is set, it is the loss against that choice. */
  readonly change: number;
  /** The player's win probability just after the moment. */
  readonly chance: number;
  readonly text: string;
  /** What the player could have done instead, and a hint would have advised, or null. */
  readonly better: string | null;
}

/** The review of a finished game. Win probabilities are from 0 to 1. */
export interface Review {
  /** Each seat's win probability at the start, and then after each round or turn. */
  readonly chances: readonly (readonly number[])[];
  /** What there is a chance to win, what `chances` counts in, and the number of the first of those. */
  readonly scale: { readonly prize: 'game' | 'hand'; readonly unit: 'round' | 'turn'; readonly first: number };
  /** Each person's worst and best decisions, in the order of `leadingDecisions`. */
  readonly decisions: readonly Moment[];
  /** The few moments that changed the players' chances most, in the order in which they happened. */
  readonly moments: readonly Moment[];
  /**
   * Each seat's total luck with the dice, or nothing in a game without dice. The luck of one roll is the seat's win
   * probability after that roll, minus its average win probability over all the rolls that could have come up.
   */
  readonly luck: readonly number[];
  readonly facts: readonly Fact[];
}

/** Builds a review: call `add` with each move in order, and then run `finish`, which reports its share done. */
export interface Reviewer<View, Action, Event> {
  /** The share of the whole work that is left to `finish`. */
  readonly finishingShare: number;
  add(move: ReviewedMove<View, Action, Event>): void;
  finish(onProgress: (share: number) => void): Task<Review>;
}

/** Picks the decisions to list: every person's worst and best, then every person's second worst and best, and so on. */
export function leadingDecisions(decisions: readonly Moment[]): Moment[] {
  const sorted = decisions.toSorted((a, b) => Math.abs(b.change) - Math.abs(a.change));
  const rankOf = (decision: Moment): number =>
    sorted.filter(({ seat, change }) => seat === decision.seat && change < 0 === decision.change < 0).indexOf(decision);
  return sorted
    .map((decision) => ({ decision, rank: rankOf(decision) }))
    .filter(({ rank }) => rank < DECISIONS_LISTED)
    .sort((a, b) => a.rank - b.rank || a.decision.seat - b.decision.seat || a.decision.change - b.decision.change)
    .map(({ decision }) => decision);
}

/** Returns a sentence on what a player should have done, which is cautious where the loss is small, or else nothing. */
export function describeBetter({ better, change }: Moment): string {
  if (better === null) return '';
  return `${-change >= CLEAR_CHANGE ? 'Better' : 'Perhaps better'}: ${better}.`;
}

/** Formats a change in probability as whole percentage points with a sign, such as "+12". */
export function formatPoints(change: number): string {
  return formatChange(Math.round(100 * change));
}
