/** One move of a game that is being reviewed, as a spectator saw it. The room's own moves have no seat and no action. */
export interface ReviewedMove<View, Action, Event> {
  readonly number: number;
  readonly seat: number | null;
  readonly action: Action | null;
  readonly events: readonly Event[];
  readonly before: View;
  readonly after: View;
}

/** A turning point. */
export interface Moment {
  /** The move that decided it, and the last move before it began. */
  readonly number: number;
  readonly from: number;
  readonly round: number;
  /** Whose chance it moved, and by how much. For a mistake, that is against the better choice. */
  readonly seat: number;
  readonly change: number;
  /** That seat's chance afterwards. */
  readonly chance: number;
  readonly text: string;
  /** What a person should have done, if their choice was a mistake. */
  readonly better: string | null;
}

/** The story of a game. Chances are shares of 1, and go by seat. */
export interface Review {
  /** At the start, and at the end of each round. */
  readonly chances: readonly (readonly number[])[];
  /** In the order in which they came. */
  readonly moments: readonly Moment[];
  /** The chance that the dice and the cards gave each seat, beyond what it could expect of them. */
  readonly luck: readonly number[];
}

/** Is shown a game move by move, and then gives its review. */
export interface Reviewer<View, Action, Event> {
  add(move: ReviewedMove<View, Action, Event>): void;
  finish(): Review;
}

/** A change of chance in whole percentage points, with its sign. */
export function formatPoints(change: number): string {
  const points = Math.round(100 * change);
  return points > 0 ? `+${points}` : `${points + 0}`;
}
