import { formatList } from '../../core/text.ts';
import type { SavedGame } from '../../storage/saves/save-format.ts';
import { findTourTable } from '../../tour/catalog.ts';
import type { SaveSummary } from '../protocol/archive.ts';

/** Returns what a menu shows of a saved game. */
export function summaryOf(id: string, saved: SavedGame): SaveSummary {
  const { game, tour, marks } = saved;
  const title = findTourTable(tour)?.title ?? game.title;
  return { id, gameId: game.id, title, savedAt: saved.saved, description: describeSave(saved), helpUsed: marks };
}

function describeSave({ players, progress, result }: SavedGame): string {
  const winners = result?.standings.filter(({ seat }) => result.winners.includes(seat));
  const names = formatList(players.filter((_player, seat) => result?.winners.includes(seat)).map(({ name }) => name));
  const outcome = winners?.[0] === undefined ? progress : `${names} won, ${winners[0].text}`;
  return players.length === 1
    ? (winners?.[0]?.text ?? outcome)
    : `${outcome} · ${players.map(({ name }) => name).join(', ')}`;
}
