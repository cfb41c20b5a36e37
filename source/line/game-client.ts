import { isPuzzle } from '../bots/catalog.ts';
import { ok, type Result } from '../core/result.ts';
import { gameById } from '../games/catalog.ts';
import type { Client } from '../lobby/protocol/client.ts';
import { describeFailure } from '../lobby/protocol/describe.ts';
import type { GameSnapshot, Snapshot } from '../lobby/protocol/snapshot.ts';
import { invalidMove } from '../match/history.ts';
import { type LineIo, MAX_LINE_LENGTH } from './line-io.ts';

/** Thrown when a client is no longer in the game that it was playing. The message says why. */
export class GameGone extends Error {
  constructor({ notice }: Snapshot) {
    super(notice ?? 'The game has been put away.');
  }
}

/** The game that a client is in. */
export function currentGame(client: Client): GameSnapshot {
  const game = client.snapshot().room?.game;
  if (!game) throw new GameGone(client.snapshot());
  return game;
}

/** What is said when saving works again. */
export const SAVED_AGAIN = 'The game is saved again.';

/** The warning that a client's room is not saved, as a list of one line or none. */
export function saveWarningOf(client: Client): string[] {
  const failure = client.snapshot().room?.saveFailure;
  return failure ? [describeFailure(failure)] : [];
}

/** Calls back with a sentence whenever a client's room stops being saved, or is saved again. */
export function reportSaving(client: Client, tell: (news: string) => void): void {
  let told: string | undefined;
  const check = (): void => {
    const { room } = client.snapshot();
    const cause = room?.saveFailure?.cause;
    if (room !== null && cause !== told) tell(saveWarningOf(client)[0] ?? SAVED_AGAIN);
    told = cause;
  };
  client.subscribe(check);
  check();
}

/** Waits until a client's snapshot is another than one that it had, or any `io` has a line. Says whether it was a line. */
export async function waitForChange(client: Client, since: Snapshot, io?: LineIo): Promise<boolean> {
  if (client.snapshot() !== since) return false;
  let unsubscribe = (): void => undefined;
  const hasLine = await new Promise<boolean>((done, fail) => {
    unsubscribe = client.subscribe(() => done(false));
    io?.peek().then(() => done(true), fail);
  });
  unsubscribe();
  return hasLine;
}

/** Waits until a client's game passes a test. */
export async function waitFor(client: Client, isReady: (game: GameSnapshot) => boolean): Promise<GameSnapshot> {
  while (!isReady(currentGame(client))) await waitForChange(client, client.snapshot());
  return currentGame(client);
}

/** Whether a game is over, and any par is known. */
export function isConcluded({ result, gameId }: GameSnapshot): boolean {
  return result !== null && (result.par !== null || !isPuzzle(gameById(gameId)));
}

/** Waits for the others, until a person here is to act or the game is concluded. */
export function nextDecision(client: Client): Promise<GameSnapshot> {
  return waitFor(client, (game) => game.isMyTurn || isConcluded(game));
}

/** Submits a line as a move, in answer to a snapshot. A refusal is a whole sentence. */
export function submitLine(client: Client, line: string, { moveNumber }: Pick<GameSnapshot, 'moveNumber'>): Result {
  const move = moveIn(line);
  return move.ok ? client.send({ type: 'move', move: move.value, moveNumber }) : move;
}

/** The move that a line holds. A refusal is a whole sentence. */
export function moveIn(line: string): Result<string> {
  return line.length > MAX_LINE_LENGTH
    ? invalidMove(`the line is longer than ${MAX_LINE_LENGTH} characters`)
    : ok(line.trim());
}
