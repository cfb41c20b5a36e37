import { isPuzzle } from '../bots/catalog.ts';
import type { Result } from '../core/result.ts';
import { gameById } from '../games/catalog.ts';
import type { Client } from '../lobby/client.ts';
import type { GameSnapshot } from '../lobby/snapshot.ts';
import { invalidMove } from '../match/history.ts';
import { MAX_LINE_LENGTH } from './line-io.ts';

/** The game that a client is in. */
export function currentGame(client: Client): GameSnapshot {
  const game = client.snapshot().room?.game;
  if (!game) throw new Error('There is no game');
  return game;
}

/** Waits until a client's game passes a test. */
export async function waitFor(client: Client, isReady: (game: GameSnapshot) => boolean): Promise<GameSnapshot> {
  while (!isReady(currentGame(client))) {
    await new Promise<void>((changed) => {
      const unsubscribe = client.subscribe(() => {
        unsubscribe();
        changed();
      });
    });
  }
  return currentGame(client);
}

/** Waits for the bots, until a person here is to act, or the game is over and any par is known. */
export function nextDecision(client: Client): Promise<GameSnapshot> {
  return waitFor(client, ({ isMyTurn, result, gameId }) =>
    result === null ? isMyTurn : result.par !== null || !isPuzzle(gameById(gameId)),
  );
}

/** Submits a line as a move. A refusal is a whole sentence. */
export function submitLine(client: Client, line: string): Result {
  if (line.length > MAX_LINE_LENGTH) return invalidMove(`the line is longer than ${MAX_LINE_LENGTH} characters`);
  return client.send({ type: 'move', move: line.trim(), moveNumber: currentGame(client).moveNumber });
}
