import type { Level } from '../core/game/config.ts';
import type { Random } from '../core/random.ts';
import type { Reviewer } from './review.ts';

/** Work that pauses between short steps, so that whoever runs it can serve keys in between. It never reads a clock. */
export type Task<Value> = Generator<undefined, Value, void>;

/** Runs a task to its end without a pause. */
export function runToEnd<Value>(task: Task<Value>): Value {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** A move, and why it is made. */
export interface Advice<Action> {
  readonly action: Action;
  /** One short line for a hint. It is a function because a simulation never needs the words. */
  explain(): string;
}

/** The best score that a puzzle allows, as far as it is known. It is settled when both bounds agree. */
export interface Par<Action> {
  /** No way of playing does better than this. */
  readonly atLeast: number;
  /** The score of `actions`. */
  readonly atMost: number;
  /** The best way found to finish the game. */
  readonly actions: readonly Action[];
}

/** All that the program knows about playing one game well. */
export interface Advisor<State, View, Action, Event = never> {
  /** A bot's move, from its seat's view alone. */
  choose(level: Level, view: View, random: Random): Task<Advice<Action>>;
  /** A bot's move out of turn, or null if it lets the chance go. */
  react?(level: Level, view: View, random: Random): Action | null;
  /** What a strong player thinks of a move that the view's seat has in mind, or null if there is nothing to say. */
  judge?(view: View, action: Action): string | null;
  /** Each seat's chance to win, from a view. */
  chances?(view: View): readonly number[];
  /** What reviews a game that opened with this view. */
  reviewer?(opening: View): Reviewer<View, Action, Event>;
  /** A puzzle's par from this state on. This alone may read the real deck. */
  solve?(state: State): Task<Par<Action>>;
  /** A puzzle's hint: the next move of the best line from this state. */
  hint?(state: State): Task<Advice<Action>>;
}

/** A puzzle's par, or null if only bounds are known. */
export function exactPar({ atLeast, atMost }: Pick<Par<unknown>, 'atLeast' | 'atMost'>): number | null {
  return atLeast === atMost ? atMost : null;
}
