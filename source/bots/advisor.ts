import type { BotId, RivalId } from '../core/game/rivals.ts';
import type { Random } from '../core/random.ts';
import type { Reviewer } from './review.ts';
import type { Task } from './task.ts';

/** The action that a bot recommends, with an explanation. */
export interface Advice<Action> {
  readonly action: Action;
  /** Returns a one-line explanation for a hint. The text is built on demand, because simulations never need it. */
  explain(): string;
}

/** Bounds on a solitaire's par, which is its lowest possible score. Par is exact when the bounds are equal. */
export interface Par<Action> {
  /** The lower bound on par: no way of playing the solitaire scores less. */
  readonly atLeast: number;
  /** The upper bound on par, which is the score of the best solution found. */
  readonly atMost: number;
  /** The actions of the best solution found for the solitaire. */
  readonly actions: readonly Action[];
}

/** A game's strategy: how its bots choose moves, and how hints, winning chances and reviews are computed. */
export interface Advisor<State, View, Action, Event = never> {
  /** Chooses a bot's action, using only what the bot's seat is allowed to know. */
  choose(bot: BotId, view: View, random: Random): Task<Advice<Action>>;
  /** Chooses a bot's action out of turn, or returns null if the bot does not act. */
  react?(bot: BotId, view: View, random: Random): Action | null;
  /** Returns a phrase for how a rival plays, in a game in which the rivals' styles show. */
  habitOf?(rival: RivalId): string;
  /** Chooses the action for a hint, in a game where that is not simply the hard bot's choice. */
  suggest?(view: View, random: Random): Task<Advice<Action>>;
  /** Returns a strong player's comment on an action that a player is considering, or null if there is nothing to say. */
  judge?(view: View, action: Action): string | null;
  /** Returns each seat's estimated probability of winning. */
  chances?(view: View): readonly number[];
  /** Creates the reviewer that analyses a finished game, given its first view and the seats of its people. */
  reviewer?(opening: View, people: readonly number[]): Reviewer<View, Action, Event>;
  /** Solves a solitaire from a state, to find its par. Unlike a bot, the solver may read the real order of the deck. */
  solve?(state: State): Task<Par<Action>>;
  /** Returns a hint for a solitaire: the next action of the best solution from a state. */
  hint?(state: State): Task<Advice<Action>>;
}

/** Returns a solitaire's par (its best possible score), or null if only lower and upper bounds are known. */
export function exactPar({ atLeast, atMost }: Pick<Par<unknown>, 'atLeast' | 'atMost'>): number | null {
  return atLeast === atMost ? atMost : null;
}
