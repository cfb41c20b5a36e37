import { at } from '../../core/lists.ts';
import { formatList, plural } from '../../core/text.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';

/** How a game ended, in a sentence. */
export function headline({
  winners,
  players,
  calledOff,
}: Pick<MatchSnapshot, 'winners' | 'players' | 'calledOff'>): string {
  const names = formatList(winners.map((seat) => at(players, seat).name));
  if (players.length === 1) return winners.length === 0 ? 'You gave up.' : 'You win!';
  if (calledOff) return `The bots were stopped, with ${names} ahead.`;
  return `${names} ${plural(winners.length, 'wins', 'share the win')}!`;
}
