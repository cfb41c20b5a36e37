import type { Result } from '../result.ts';
import type { RoomMove } from './moves.ts';
import type { Step } from './outcome.ts';

/** The capability of every game for several players, whose seats can change hands and whose room can end it. */
export interface Multiplayer<State, View, Event> {
  /** The reducer for the moves that a room makes: stopping the game early, and calling time. */
  applyRoomMove(state: State, move: RoomMove): Result<Step<State, Event>>;
  /** Reseeds all future dice and cards, and deals new hidden hands to the given seats. */
  reshuffle(state: State, seed: string, seats: readonly number[]): Step<State, Event>;
  /** Puts a named person in a seat. No journal records the change, so no event may depend on it. */
  seatPerson(state: State, seat: number, name: string): State;
  /** Returns whether a seat has been eliminated from a game that goes on without it. */
  isOut(view: View, seat: number): boolean;
  /** Returns whether a new turn began between two views. Several seats may have to act within one turn. */
  isNewTurn(before: View, now: View): boolean;
  /** Returns the minutes of play after which the room must make the `time-up` move, or null if there is no limit. */
  timeLimit(view: View): number | null;
}

/** The capability of a game in which seats hold secret cards. Such a game has no undo, and hides its seed until the end. */
export interface SecretHands<View> {
  /** Returns a number that changes whenever new hands are dealt. */
  dealNumber(view: View): number;
}

/** The capability of a game in which a seat may move while the game waits for another. */
export interface OutOfTurn<State, View, Action> {
  /** Returns the seats that have a chance to move out of turn, such as to answer an offer or catch a missed call. */
  seatsToReact(state: State): number[];
  /**
   * Translates an action that was chosen in an earlier view into the same action in the current view, after other seats
   * have moved. Returns null if the question that the action answered has changed.
   */
  rebaseAction(action: Action, before: View, now: View): Action | null;
}

/** The capability of a game in which seats make offers to one another. */
export interface Offers<View, Action> {
  /** Returns the seat to which an action makes an offer, or null if the action is not an offer. */
  recipientOf(action: Action): number | null;
  /** Returns the terms of the person's offer that an action answers, as a comparable string, or null if it answers none. */
  termsOf(action: Action, view: View): string | null;
}

/** The next move that a standing instruction makes for its seat, and whether the instruction ends with that move. */
export interface InstructedMove<Action> {
  readonly action: Action;
  readonly isLast: boolean;
}

/** The capability of a game in which a seat can leave a standing instruction with the room, such as "bid up to 200". */
export interface StandingInstructions<View, Action> {
  /** Decides what an instruction that was given in an earlier view does now: make a move, wait, or (null) lapse. */
  nextInstructedMove(instruction: Action, given: View, now: View): InstructedMove<Action> | 'wait' | null;
}

/** The capability of a game that tells bots how long to pause, so that people can follow the play and react. */
export interface Pacing<View, Event> {
  /** The milliseconds that a person has to take their turn before a bot may cut in with a move out of turn. */
  readonly headStart: number;
  /** Returns how long a move's events take to watch, where a routine turn is about 1. */
  watchTime(events: readonly Event[], view: View): number;
  /** Returns the milliseconds after a move's events during which no bot may move, so that people can react first. */
  reactionTime(events: readonly Event[], view: View): number;
}

/** The capability of a game whose pieces move over squares in rounds. The simulator counts the rounds and the landings. */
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
