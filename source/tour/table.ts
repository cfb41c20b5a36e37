import type { RivalId } from '../core/game/rivals.ts';
import { sum } from '../core/lists.ts';
import type { Options } from '../core/options.ts';
import type { AnyEvent, AnyView, GameId } from '../games/catalog.ts';

/** The seat of the person at every table of the Tour. */
export const OWN_SEAT = 0;

/** An attempt at a table as far as it has come, as the person has seen it. */
export interface Attempt<View, Event> {
  /** The events of each move, with the view in which the move was made. */
  readonly moves: readonly { readonly before: View; readonly events: readonly Event[] }[];
  readonly view: View;
  readonly winners: readonly number[];
}

/** A figure that an objective can ask for, such as the number of auctions won. */
export interface Measure<View, Event> {
  of(attempt: Attempt<View, Event>): number;
}

/** The condition for a star: a measure must be at least, or at most, a given value when the game ends. */
export type Objective<View, Event> = {
  /** A few words, of which three must fit on a row of 80 columns. */
  readonly text: string;
  readonly measure: Measure<View, Event>;
} & ({ readonly atLeast: number } | { readonly atMost: number });

/** One table of the Tour. Its id is stored with the stars that it has given, and so must never change. */
export interface TourTable<View = AnyView, Event = AnyEvent> {
  readonly id: string;
  readonly title: string;
  /** What the table teaches, and how to do it. */
  readonly lesson: string;
  readonly gameId: GameId;
  readonly options: Options;
  /** The bots in the seats after the person's. The first is the one whom the table is about. */
  readonly rivals: readonly RivalId[];
  readonly position?: object;
  /** The table's goal, and two further objectives that count only if the goal is met. */
  readonly objectives: readonly [Objective<View, Event>, Objective<View, Event>, Objective<View, Event>];
}

/** The objective of winning the game, alone or in a team. */
export const WIN: Objective<unknown, unknown> = {
  text: 'Win the game',
  measure: { of: ({ winners }) => Number(winners.includes(OWN_SEAT)) },
  atLeast: 1,
};

/** Returns the measure that adds up what each event is worth. */
export function totalOf<View, Event>(worthOf: (event: Event, before: View) => number | boolean): Measure<View, Event> {
  return {
    of: ({ moves }) => sum(moves, ({ before, events }) => sum(events, (event) => Number(worthOf(event, before)))),
  };
}

/** Returns the measure of the most that any one event is worth. */
export function largestOf<View, Event>(worthOf: (event: Event, before: View) => number): Measure<View, Event> {
  return {
    of: ({ moves }) => Math.max(0, ...moves.flatMap(({ before, events }) => events.map((one) => worthOf(one, before)))),
  };
}
