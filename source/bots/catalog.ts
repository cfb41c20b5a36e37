import type { PlayerConfig } from '../core/game.ts';
import type { AnyEvent, AnyGame, AnyView } from '../games/catalog.ts';
import type { Advisor } from './advisor.ts';
import { classicMonopolyAdvisor, monopolyAdvisor } from './monopoly/advisor.ts';
import { unoClassicAdvisor } from './uno/classic/advisor.ts';
import { unoStackAdvisor } from './uno/par/advisor.ts';

/** Any game's advisor, to code that only passes its views, states and actions along. */
export type AnyAdvisor = Advisor<unknown, AnyView, unknown, AnyEvent>;

const ADVISORS: Readonly<Record<string, AnyAdvisor>> = {
  'monopoly-quick': monopolyAdvisor,
  'monopoly-classic': classicMonopolyAdvisor,
  'uno-stack': unoStackAdvisor,
  'uno-classic': unoClassicAdvisor,
};

/** The advisor of a game of the catalog. */
export function advisorOf(game: AnyGame): AnyAdvisor {
  const advisor = ADVISORS[game.id];
  if (advisor === undefined) throw new Error(`${game.title} has no bots`);
  return advisor;
}

/** Whether a game is a puzzle: one whose deals have a par. */
export function isPuzzle(game: AnyGame): boolean {
  return advisorOf(game).solve !== undefined;
}

/** Whether the players of a game may watch their chances while it goes on. That is for games against bots. */
export function hasChanceBar(game: AnyGame, players: readonly PlayerConfig[]): boolean {
  return advisorOf(game).chances !== undefined && players.some(({ bot }) => bot !== null);
}
