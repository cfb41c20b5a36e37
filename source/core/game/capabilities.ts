import type { Options } from '../options.ts';
import type { Result } from '../result.ts';
import type { RoomMove } from './moves.ts';
import type { Step } from './outcome.ts';

/** The functions that every multiplayer game provides, such as for giving a seat to someone else or stopping early. */
export interface Multiplayer<State, View, Event> {
  /** The reducer for the moves that no player makes: stopping the game early, and declaring that its time is up. */
  applyRoomMove(state: State, move: RoomMove): Result<Step<State, Event>>;
  /** Reseeds all future dice and cards, and deals new hidden hands to the given seats. */
  reshuffle(state: State, seed: string, seats: readonly number[]): Step<State, Event>;
  /** Puts a named person in a seat. This is not a move and is never replayed, so no game event may depend on it. */
  seatPerson(state: State, seat: number, name: string): State;
  /** Returns whether a seat has been eliminated from a game that goes on without it. */
  isOut(view: View, seat: number): boolean;
  /** Returns whether a new turn began between two views of a game. Several players may have to act within one turn. */
  isNewTurn(before: View, now: View): boolean;
  /** Returns the game's time limit in minutes of play, or null. The room enforces it by making the `time-up` move. */
  timeLimit(view: View): number | null;
}

/** The functions that a game provides if it can be played in teams. */
export interface Teams {
  /** Returns the seats of each team, all of which must be filled, or null if these options have no teams. */
  lineUp(options: Options): readonly (readonly number[])[] | null;
}

/** The functions that a game provides if players hold secret cards. It then has no undo, and hides its seed in play. */
export interface SecretHands<View> {
  /** Returns a number that identifies the current deal of cards, so that callers can detect a new deal. */
  dealNumber(view: View): number;
}

/** The functions that a game provides if players may move out of turn, such as to catch a missed "Uno". */
export interface OutOfTurn<State, View, Action> {
  /**
   * Returns the seats that may move out of turn now, for example to answer a Monopoly trade offer or to catch a player
   * who forgot to call "Uno".
   */
  seatsToReact(state: State): number[];
  /**
   * Translates an action that was chosen in an earlier view into the same action in the current view, after other seats
   * have moved. Returns null if the question that the action answered has changed.
   */
  rebaseAction(action: Action, before: View, now: View): Action | null;
}

/** The functions that a game provides if its players can offer one another trades. */
export interface Offers<View, Action> {
  /** Returns the seat to which an action makes an offer, or null if the action is not an offer. */
  recipientOf(action: Action): number | null;
  /** Returns whether an action accepts an offer. */
  isAcceptance(action: Action): boolean;
  /** Returns the terms of the human's trade offer that an action answers, as a comparable string, or else null. */
  termsOf(action: Action, view: View): string | null;
}

/**
 * A move that is made automatically for a player, following an instruction such as "bid up to 200". `isLast` is true if
 * this move completes the instruction.
 */
export interface InstructedMove<Action> {
  readonly action: Action;
  readonly isLast: boolean;
}

/** The functions that a game provides if its players can queue automatic moves, such as bidding up to a limit. */
export interface StandingInstructions<View, Action> {
  /** Decides what an earlier instruction such as "bid up to 200" does next: make a move, wait, or (null) expire. */
  nextInstructedMove(instruction: Action, given: View, now: View): InstructedMove<Action> | 'wait' | null;
}

/** The timings that tell a game's bots how long to pause, so that people can follow the play and react. */
export interface Pacing<View, Event> {
  /** The milliseconds that a person has to take their turn before a bot may cut in with a move out of turn. */
  readonly headStart: number;
  /** Returns how long people need to follow a move's events, as a multiple of the time for a routine turn. */
  watchTime(events: readonly Event[], view: View): number;
  /** Returns the milliseconds after a move's events during which no bot may move, so that people can react first. */
  reactionTime(events: readonly Event[], view: View): number;
}

/** The functions with which simulations count rounds and landings, in a game whose pieces move over squares. */
export interface Track<View, Event> {
  /** Returns the names of the squares, in order. */
  squareNames(view: View): string[];
  /** Returns the index of the square on which an event puts a piece, or null for any other event. */
  landingOf(event: Event): number | null;
  /** Returns the number of the round that an event starts, or null for any other event. */
  roundStartedBy(event: Event): number | null;
  /** Returns whether the game ends after a fixed number of rounds. */
  hasRoundLimit(view: View): boolean;
}
