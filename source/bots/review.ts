/** One move of a game under review, as a spectator sees it. Moves made by the room have no seat or action. */
export interface ReviewedMove<View, Action, Event> {
  readonly number: number;
  readonly seat: number | null;
  readonly action: Action | null;
  readonly events: readonly Event[];
  readonly before: View;
  readonly after: View;
}

/** A turning point of a game, as picked by the post-game review. */
export interface Moment {
  /** The number of the move that decided the turning point. */
  readonly number: number;
  /** The number of the last move before the turning point began, from which the game can be played again. */
  readonly from: number;
  readonly round: number;
  /** The seat whose win probability changed at the turning point. */
  readonly seat: number;
  /** The change in a player's win probability at a turning point. A mistake is measured against the better choice. */
  readonly change: number;
  /** The seat's win probability after the turning point. */
  readonly chance: number;
  readonly text: string;
  /** What the player should have done instead, or null if the turning point was not a mistake. */
  readonly better: string | null;
}

/** The post-game review: win probabilities (from 0 to 1) over time, turning points and luck. */
export interface Review {
  /** Each seat's win probability at the start of the game and at the end of each round. */
  readonly chances: readonly (readonly number[])[];
  /** The game's turning points, in chronological order. */
  readonly moments: readonly Moment[];
  /** Each seat's luck: the win probability that dice and cards gave it, minus the expected amount. */
  readonly luck: readonly number[];
}

/** Builds a post-game review: call `add` with each move in order, and then `finish`. */
export interface Reviewer<View, Action, Event> {
  add(move: ReviewedMove<View, Action, Event>): void;
  finish(): Review;
}

/** Formats a change in probability as whole percentage points with a sign, such as "+12". */
export function formatPoints(change: number): string {
  const points = Math.round(100 * change);
  return points > 0 ? `+${points}` : `${points + 0}`;
}
