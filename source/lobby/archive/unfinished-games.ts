import { at } from '../../core/lists.ts';
import { isAnyPersonIn } from '../../match/history.ts';
import { humanSeats, isSameName } from '../../match/players.ts';
import { isFirstAttempt, type SavedGame } from '../../storage/saves/save-format.ts';
import type { Saves } from '../../storage/saves/saves.ts';
import { OWN_SEAT } from '../../tour/table.ts';

/** Returns the id of the save that holds an unfinished first attempt at a date's daily deal, if there is one. */
export function unfinishedDaily(saves: Saves, date: string): string | undefined {
  return saves.readAll('playing').findLast(({ saved }) => saved.daily === date && isFirstAttempt(saved))?.id;
}

/** Returns the id of the save that holds a person's latest attempt at a table of the Tour, if they are still in it. */
export function unfinishedAttempt(saves: Saves, tableId: string, name: string): string | undefined {
  return saves
    .readAll('playing')
    .filter(({ saved }) => saved.tour === tableId && isSameName(at(saved.players, OWN_SEAT).name, name))
    .find(({ id }) => isStillPlayed(saves.readUnfinished(id)))?.id;
}

/** Returns whether a saved game has anything left but bots who play on after every person has gone out. */
export function isStillPlayed(saved: SavedGame | null): boolean {
  const state = saved?.game.codec.restore(saved.state);
  if (saved === null || !state?.ok) return false;
  const { game, players } = saved;
  return humanSeats(players).length === 0 || isAnyPersonIn(game, players, game.rules.view(state.value, null));
}
