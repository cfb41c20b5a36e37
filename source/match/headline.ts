import { at } from '../core/lists.ts';
import { formatList, plural } from '../core/text.ts';
import type { MatchSnapshot } from './snapshot.ts';

/** How a game ended, in a sentence. */
export function headline({
  winners,
  players,
  calledOff,
}: Pick<MatchSnapshot, 'winners' | 'players' | 'calledOff'>): string {
  const names = formatList(winners.map((seat) => at(players, seat).name));
  if (calledOff) return `Called off${winners.length === 0 ? '' : `, with ${names} ahead`}.`;
  if (players.length === 1) return winners.length === 0 ? 'You gave up.' : 'You win!';
  return `${names} ${plural(winners.length, 'wins', 'share the win')}!`;
}
