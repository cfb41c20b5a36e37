/** A structured record of something that a move caused, such as a payment of rent. */
export interface GameEvent {
  readonly type: string;
  /** The only seat that may see the event. An event without this field is public. */
  readonly only?: number;
}

/** The result of a move: the new state, and the events that led to it. */
export interface Step<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** Who must act next in a game, or how the game ended. */
export interface Status {
  /** The seat that the game waits for, or null once the game is over. */
  readonly toAct: number | null;
  readonly winners: readonly number[];
  /** Whether the game was stopped at a limit, because it might otherwise have gone on for ever. */
  readonly calledOff: boolean;
}

/** One seat's entry in the standings. */
export interface Score {
  readonly seat: number;
  readonly points: number;
  readonly text: string;
}

/** Returns the status of a game that waits for a seat. */
export function waitingFor(seat: number): Status {
  return { toAct: seat, winners: [], calledOff: false };
}

/** Returns a score's rank in the standings, counted from 1. Scores with equal points and text share a rank. */
export function rankOf(score: Score, standings: readonly Score[]): number {
  return standings.findIndex(({ points, text }) => points === score.points && text === score.text) + 1;
}

/** A labelled fact about a game or a player, such as the largest rent that was paid. */
export interface Fact {
  readonly label: string;
  readonly text: string;
}
