import type { AnyGame, AnyView, GameId, ViewOf } from '../games/catalog.ts';
import { classicMonopolyScreens, quickMonopolyScreens } from './monopoly/screens.tsx';
import type { GameScreens } from './play/game-screens.ts';
import { classicUnoScreens, unoFlipScreens, unoNoMercyScreens, unoStackScreens } from './uno/screens.tsx';

const SCREENS: { readonly [Id in GameId]: GameScreens<ViewOf<Id>> } = {
  'monopoly-quick': quickMonopolyScreens,
  'monopoly-classic': classicMonopolyScreens,
  'uno-stack': unoStackScreens,
  'uno-classic': classicUnoScreens,
  'uno-flip': unoFlipScreens,
  'uno-no-mercy': unoNoMercyScreens,
};

/** Returns the components and texts that show a game on screen. */
export function screensOf(game: AnyGame): GameScreens<AnyView> {
  return SCREENS[game.id];
}
