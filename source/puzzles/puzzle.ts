import * as v from 'valibot';
import { StoredCount } from '../core/stored.ts';

/** Validates a stored puzzle. */
export const StoredPuzzle = v.object({
  /** The seed of the game in which the position arose. */
  id: v.string(),
  choices: v.pipe(v.array(v.string()), v.minLength(2), v.maxLength(4)),
  /** The share of its playouts that each choice won, and how many playouts each had. */
  chances: v.array(v.number()),
  games: StoredCount,
  position: v.looseObject({ players: v.array(v.unknown()) }),
});

/** A position with a few choices, of which playing them out has shown one to be best. */
export type Puzzle = v.InferOutput<typeof StoredPuzzle>;

/** One of a puzzle's choices in a player's words. */
export interface PuzzleChoice {
  /** The choice as JSON lines spell it. */
  readonly move: string;
  readonly label: string;
  /** A few short lines on what the choice would cost and leave, which do not give the answer away. */
  readonly notes: readonly string[];
}

/** The words of one kind of puzzle. */
export interface PuzzleWords {
  /** Its last sentence makes sense by itself, beside the board. */
  readonly question: string;
  readonly choices: readonly PuzzleChoice[];
  /** Returns sentences on why a choice is the best, in the game's own terms. */
  explain(best: string): string[];
}

/** Returns the index of a puzzle's best choice. */
export function bestChoiceOf({ chances }: Puzzle): number {
  return chances.indexOf(Math.max(...chances));
}
