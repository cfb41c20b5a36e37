import type { BotId } from '../../source/core/game/rivals.ts';
import { BOT_IDS } from '../../source/core/game/rivals.ts';
import { NO_HELP } from '../../source/match/help-used.ts';
import type { GameEntry } from '../../source/records/entries.ts';

let count = 0;

/** Returns the entry of a game of classic Uno. A name that is a bot's id is that bot's, and the first seat wins. */
export function gameEntry(names: readonly string[], changes: Partial<GameEntry> = {}): GameEntry {
  const botOf = (name: string): BotId | null => BOT_IDS.find((bot) => bot === name) ?? null;
  count++;
  return {
    ...{ type: 'game', id: `g${count}`, seed: `${count}`, time: '2028-03-01T12:00:00.000Z', game: 'uno-classic' },
    ...{ options: {}, daily: null, marks: NO_HELP, moves: 40, winners: [0] },
    players: names.map((name) => ({ name, bot: botOf(name) })),
    standings: names.map((_name, seat) => ({ seat, points: seat === 0 ? 30 : 0, text: '30 points' })),
    ...changes,
  };
}
