/**
 * One move of a finished game, as input to the post-game review. It holds only what a spectator could see. `seat` and
 * `action` are null if the program made the move rather than a player, such as announcing that time is up.
 */
export interface ReviewedMove<View, Action, Event> {
  readonly number: number;
  readonly seat: number | null;
  readonly action: Action | null;
  readonly events: readonly Event[];
  readonly before: View;
  readonly after: View;
}

/** A turning point that the post-game review lists: one or more moves that greatly changed who was likely to win. */
export interface Moment {
  /**
   * The move number at which the post-game review shows this turning point of the game. A turning point can span
   * several moves: for an auction, this is the last move, and for a roll that leads to a debt, this is the roll.
   */
  readonly number: number;
  /**
   * The number of the last move before this turning point of the game. A player who wants to try the moment again from
   * the post-game review resumes the game just after that move.
   */
  readonly from: number;
  readonly round: number;
  /** The player whose gain or loss of win probability the post-game review reports for this moment of the game. */
  readonly seat: number;
  /**
   * How much this moment of the game changed the player's win probability. For a mistake, this is instead the win
   * probability after the player's actual move, minus what it would have been after the better move.
   */
  readonly change: number;
  /** The player's win probability just after the moment of the game that the post-game review is describing. */
  readonly chance: number;
  readonly text: string;
  /**
   * The post-game review's advice on what the player should have done instead, or null if the player made no mistake.
   */
  readonly better: string | null;
}

/**
 * The post-game review: win probabilities (from 0 to 1) over time, the game's turning points, and each player's luck.
 */
export interface Review {
  /** Each seat's win probability at the start of the game and at the end of each round. */
  readonly chances: readonly (readonly number[])[];
  /** The few moments that changed the players' chances of winning most, in the order in which they happened. */
  readonly moments: readonly Moment[];
  /**
   * Each seat's total luck with dice and cards. The luck of one roll is the seat's win probability after that roll,
   * minus the seat's average win probability over all the rolls that could have come up.
   */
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
