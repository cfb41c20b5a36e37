import type { PlayerConfig } from '../core/game/config.ts';
import type { GameRules } from '../core/game/game.ts';
import type { AnyEvent, AnyGame, AnyView, GameId, GameOf } from '../games/catalog.ts';
import type { Advisor } from './advisor.ts';
import { classicMonopolyAdvisor, monopolyAdvisor } from './monopoly/advisor.ts';
import { unoClassicAdvisor } from './uno/classic/advisor.ts';
import { unoStackAdvisor } from './uno/stack/par/advisor.ts';

/** The bots and hints of any game, loosely typed for code that only passes game states and actions along. */
export type AnyAdvisor = Advisor<unknown, AnyView, unknown, AnyEvent>;

type AdvisorFor<Rules> =
  Rules extends GameRules<infer State, infer View, infer Action, infer Event>
    ? Advisor<State, View, Action, Event>
    : never;

const ADVISORS: { readonly [Id in GameId]: AdvisorFor<GameOf<Id>['rules']> } = {
  'monopoly-quick': monopolyAdvisor,
  'monopoly-classic': classicMonopolyAdvisor,
  'uno-stack': unoStackAdvisor,
  'uno-classic': unoClassicAdvisor,
  'uno-flip': unoClassicAdvisor,
  'uno-no-mercy': unoClassicAdvisor,
};

/** Returns the object that chooses a game's bot moves and hints. */
export function advisorOf(game: AnyGame): AnyAdvisor {
  return ADVISORS[game.id];
}

/** Returns whether a game is a solitaire, which is a game for one whose deals have a par: a best possible score. */
export function isSolitaire(game: AnyGame): boolean {
  return advisorOf(game).solve !== undefined;
}

/** Returns whether players may see their chances of winning during a game, which is allowed only against bots. */
export function hasChanceBar(game: AnyGame, players: readonly PlayerConfig[]): boolean {
  return advisorOf(game).chances !== undefined && players.some(({ bot }) => bot !== null);
}
