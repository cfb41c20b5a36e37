import type { Result } from '../result.ts';

/** A query that a player can type at any prompt in plain-text mode. A query makes no move. */
export interface PlainRequest<View> {
  /** What a player types to ask for this information: a keyword and its arguments, such as `look SQUARE`. */
  readonly usage: string;
  answer(view: View, subject: string): string[];
}

/** A game event together with its sentence in the log. */
export type Narrated<Event> = Event & { readonly text: string };

/** A move that plain-text mode makes without asking, with the line that explains it if it needs one. */
export interface PlainRoutine {
  readonly move: string;
  /** The explanation, and the sentence of the log that it makes needless. */
  readonly reason: { readonly text: string; readonly replaces: string } | null;
}

/** How a game is printed and answered in plain-text mode (`--plain`). */
export interface PlainText<View, Event = unknown> {
  /** Returns the notes for the start of a game and for the help. `isHotSeat` is true if people share a keyboard. */
  notes(view: View, isHotSeat?: boolean): readonly string[];
  /** Returns the help on the moves that prompts leave out. */
  help?(view: View): string[];
  readonly requests: readonly PlainRequest<View>[];
  readonly board?: {
    /** Returns whether plain-text mode should print the board before prompting the player, such as before a roll. */
    isDue(view: View): boolean;
    whole(view: View): string[];
    /** Returns a few lines on what has changed since an earlier view, or a summary if there is no earlier view. */
    changes(view: View, before: View | null): string[];
  };
  /** Returns the lines that tell a run of events, for a game whose log is too wordy to be read out as it is. */
  recount?(events: readonly Narrated<Event>[], view: View): string[];
  /** Returns the move that the player is not asked about, or null. `endsTurns` is their preference for ending turns. */
  routine?(view: View, log: readonly (readonly Event[])[], endsTurns: boolean): PlainRoutine | null;
  /** Returns a key that identifies the player's chance to move out of turn, which has a prompt, or null if none. */
  chanceToCutIn?(view: View): string | null;
  /**
   * Returns what the player needs to know, and as the last line the question with its possible answers, all of which
   * are legal moves. `last` is the view of the player's previous prompt, which tells what they have already heard.
   */
  prompt(view: View, last?: View | null, hidesBotOffers?: boolean): string[];
  /** Translates a line such as `y`, `red 7` or `build vermont` into a move, or explains what is wrong with it. */
  toMove(view: View, answer: string): Result<string>;
  /** Translates a line that stands for several moves, such as `limit 240`, into instructions. Null for other lines. */
  toInstructions?(view: View, answer: string): Result<string[]> | null;
}
