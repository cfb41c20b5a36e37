import type { Option, Options } from '../options.ts';
import type { Result } from '../result.ts';
import type { Boards } from './boards.ts';
import type {
  Multiplayer,
  Offers,
  OutOfTurn,
  Pacing,
  SecretHands,
  StandingInstructions,
  Teams,
  Track,
} from './capabilities.ts';
import type { GameConfig } from './config.ts';
import type { Occasion } from './occasions.ts';
import type { GameEvent, Score, Status, Step } from './outcome.ts';
import type { PlainText } from './plain-text.ts';

/** The base type of every game's view, which is the part of the game's state that one player may know. */
export interface SeatView {
  /** The seat whose view this is, or null for a spectator. */
  readonly seat: number | null;
}

/**
 * One rule set, such as quick Monopoly: its rules, its text for players, its data formats, and any optional features
 * such as trading. All of a game's functions are pure.
 */
export interface Game<State, View extends SeatView, Action, Event extends GameEvent, Id extends string = string> {
  /** The game's unique id, by which code looks it up and saved files refer to it. */
  readonly id: Id;
  /** The command-line subcommand that starts the game, such as `uno`. */
  readonly subcommand: string;
  /** The value of the `--rules` flag that selects this variant of the game, such as quick rather than classic. */
  readonly variant: string;
  readonly title: string;
  readonly summary: string;
  readonly seats: { readonly min: number; readonly max: number };
  readonly options: readonly Option[];

  readonly rules: GameRules<State, View, Action, Event>;
  readonly text: GameText<View, Event>;
  readonly codec: GameCodec<State, View, Action, Event>;

  readonly boards?: Boards;
  readonly track?: Track<View, Event>;
  readonly multiplayer?: Multiplayer<State, View, Event>;
  readonly teams?: Teams;
  readonly secretHands?: SecretHands<View>;
  readonly outOfTurn?: OutOfTurn<State, View, Action>;
  readonly offers?: Offers<View, Action>;
  readonly instructions?: StandingInstructions<View, Action>;
  readonly pacing?: Pacing<View, Event>;
}

/** How a game is dealt, played and won. */
export interface GameRules<State, View, Action, Event> {
  /** Validates a config once, and returns the function that deals a game from any seed. */
  prepare(config: GameConfig): Result<(seed: string) => Step<State, Event>>;
  /** The game's reducer. Returns the next state and its events, or the reason why the action is illegal. */
  apply(state: State, seat: number, action: Action): Result<Step<State, Event>>;
  /** Ends a game that has reached the limit on moves. */
  callOff(state: State): Result<Step<State, Event>>;
  /** Returns who must act next, or who has won. */
  status(state: State): Status;
  /** Returns the part of a state that a seat, or a spectator (null), may know. */
  view(state: State, seat: number | null): View;
  /** Returns the legal actions of the view's seat, including any that it may make out of turn. */
  choices(view: View): Action[];
  /** Returns every seat's score, with the leader first. */
  standings(view: View): Score[];
}

/** The text that a game shows to players, such as its rules and the sentences in its log. */
export interface GameText<View, Event> {
  /** Returns the short rules, one paragraph an item. Given a view, the amounts of money are those of its board. */
  manual(view?: View): readonly string[];
  /** The game's flags as `--help` lists them beside its subcommand, such as `--rounds N`. */
  readonly usage: readonly string[];
  /** Returns one sentence on how a game with these options is won. */
  goal(options: Options): string;
  /** Returns the log's sentence for an event. */
  narrate(event: Event, view: View): string;
  /** Returns whether an event's sentence explains why the game was called off, for the result screen. */
  explainsCallOff(event: Event): boolean;
  /** Returns what a move's events give rivals to remark on, the biggest first. It reads only the view's board. */
  occasionsIn?(events: readonly Event[], view: View): Occasion[];
  /** Returns a few words on how far the game has come, such as "round 3 of 10". */
  progress(view: View): string;
  readonly plain: PlainText<View, Event>;
}

/** How a game's values are converted to and from the text of moves, saves and JSON lines. */
export interface GameCodec<State, View, Action, Event> {
  /** Parses a move, such as `bid 60`, into an action. */
  parseAction(text: string): Result<Action>;
  /** Formats an action as a move, such as `bid 60`. */
  formatAction(action: Action): string;
  /** Returns a view in the documented shape that `--json` prints. */
  toJsonView(view: View): object;
  /** Validates a state that was saved with `JSON.stringify`, and rebuilds its objects. */
  restore(stored: unknown): Result<State>;
  /** Validates a view that was sent as JSON, and rebuilds its objects. Parts that it has seen before are reused. */
  restoreView(stored: unknown): Result<View>;
  /** Validates an event that was read from a journal or sent as JSON, and rebuilds its objects. */
  restoreEvent(stored: unknown): Result<Event>;
}
