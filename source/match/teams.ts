import type { Options } from '../core/options.ts';
import type { AnyGame } from '../games/catalog.ts';

/** A rule set together with its options. */
export interface GameChoice {
  readonly game: AnyGame;
  readonly options: Options;
}

/** The seats of each team. */
export type LineUp = readonly (readonly number[])[];

/** Returns the seats of each team, or null if everyone plays for themselves. */
export function teamsOf({ game, options }: GameChoice): LineUp | null {
  return game.teams?.lineUp(options) ?? null;
}

/** Returns the seats of a seat's team, itself included, or the seat alone if there are no teams. */
export function teammatesOf(choice: GameChoice, seat: number): readonly number[] {
  return teamsOf(choice)?.find((team) => team.includes(seat)) ?? [seat];
}

/** Returns the fewest and the most players. Teams need every one of their seats filled. */
export function seatRangeOf(choice: GameChoice): AnyGame['seats'] {
  const count = teamsOf(choice)?.flat().length;
  return count === undefined ? choice.game.seats : { min: count, max: count };
}
