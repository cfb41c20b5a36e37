// The questions that keep a slip of the hand at a terminal from showing secret cards or ending a game.

import { Exposure, READING_MS } from '../../core/exposure.ts';
import { RESIGN } from '../../core/game/moves.ts';
import { gameById } from '../../games/catalog.ts';
import type { GameSnapshot } from '../../lobby/protocol/snapshot.ts';
import type { LineIo } from '../line-io.ts';
import { readLine } from './questions.ts';

/**
 * Prints lines and waits for Enter alone, which is refused until the player has had time to read the lines. Returns
 * false if the player quits.
 */
export async function showUntilEnter(io: LineIo, lines: readonly string[]): Promise<boolean> {
  const exposure = new Exposure();
  exposure.show(lines, performance.now());
  await io.write(lines);
  for (let line = await readLine(io); line !== null; line = await readLine(io)) {
    if (line.trim() !== '') await io.write(['Press Enter alone to go on, or type quit.']);
    else if (exposure.admits(performance.now(), READING_MS)) return true;
    else await io.write(['That was too soon. Wait a moment, and press Enter again.']);
  }
  return false;
}

/** Returns the question that confirms a line which would end the player's game, or null for any other line. */
export function confirmationOf(line: string, { gameId, seats, daily, helpUsed, isAlone }: GameSnapshot): string | null {
  if (seats.length === 0) return null;
  const cost = daily === null || helpUsed.retried ? '' : 'Only this attempt at the daily deal counts. ';
  if (line === RESIGN) return `${cost}Resign from this game?`;
  if (line === 'end game' && gameById(gameId).multiplayer) return 'End the game, and score it as it stands?';
  // With other people at the table, Enter takes the seat back from the bot.
  return line === 'autoplay' && isAlone ? `${cost}Let a bot play the rest for you?` : null;
}
