import type { Result } from '../result.ts';

/** A query that a player can type at any prompt in plain-text mode. A query makes no move. */
export interface PlainRequest<View> {
  /** What a player types to ask for this information: a keyword and its arguments, such as `look SQUARE`. */
  readonly usage: string;
  answer(view: View, subject: string): string[];
}

/** How a game is printed and answered in plain-text mode (`--plain`). */
export interface PlainText<View> {
  /** Returns the notes printed at the start of a game and in the help, such as how to type moves that no prompt offers. */
  notes(view: View): readonly string[];
  readonly requests: readonly PlainRequest<View>[];
  readonly board?: {
    /** Returns whether plain-text mode should print the board before prompting the player, such as before a roll. */
    isDue(view: View): boolean;
    whole(view: View): string[];
    /** Returns a few lines on what has changed since an earlier view, or a summary if there is no earlier view. */
    changes(view: View, before: View | null): string[];
  };
  /** Returns the question for the player and its possible answers, all of which are legal moves. */
  prompt(view: View): string[];
  /** Translates a short answer such as `y`, `3` or `red 7` into a move. Any other line is returned unchanged. */
  toMove(view: View, answer: string): Result<string>;
  /** Translates input such as `limit 240` into an instruction to bid for the player. Returns null for other input. */
  toInstruction?(view: View, answer: string): Result<string> | null;
}
