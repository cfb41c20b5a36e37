import type { AnyGame, AnyView } from '../games/catalog.ts';
import type { Coach } from './coach.ts';
import { monopolyCoach } from './monopoly/coach.ts';
import { unoStackCoach } from './par/coach.ts';
import { unoClassicCoach } from './uno/coach.ts';

/** Any game's coach, to code that only passes its views, states and actions along. */
export type AnyCoach = Coach<unknown, AnyView, unknown>;

const COACHES: Readonly<Record<string, AnyCoach>> = {
  'monopoly-quick': monopolyCoach,
  'monopoly-classic': monopolyCoach,
  'uno-stack': unoStackCoach,
  'uno-classic': unoClassicCoach,
};

/** The coach of a game of the catalog. */
export function coachOf(game: AnyGame): AnyCoach {
  const coach = COACHES[game.id];
  if (coach === undefined) throw new Error(`${game.title} has no bots`);
  return coach;
}

/** Whether a game is a puzzle: one whose deals have a par. */
export function isPuzzle(game: AnyGame): boolean {
  return coachOf(game).solve !== undefined;
}
