import { isSolitaire } from '../bots/catalog.ts';
import { ok, type Result } from '../core/result.ts';
import { gameById } from '../games/catalog.ts';
import type { PuzzlePage } from '../lobby/protocol/archive.ts';
import { type Client, sendAndWait } from '../lobby/protocol/client.ts';
import type { GameSnapshot, RoomSnapshot, Snapshot } from '../lobby/protocol/snapshot.ts';
import { describeSaveFailure } from '../lobby/protocol/wording/describe.ts';
import { invalidMove } from '../match/history.ts';
import { type LineIo, MAX_LINE_LENGTH } from './line-io.ts';

/** Thrown when a client is no longer in the game that it was playing. The error's message gives the reason. */
export class GameGoneError extends Error {
  constructor({ notice }: Snapshot) {
    super(notice ?? 'The game has been put away.');
  }
}

/** Returns the snapshot of the client's room. Throws if the client is not in a room. */
export function currentRoom(client: Client): RoomSnapshot {
  const { room } = client.snapshot();
  if (room === null) throw new GameGoneError(client.snapshot());
  return room;
}

/** Returns the snapshot of the client's current game. Throws if the client is not in a game. */
export function currentGame(client: Client): GameSnapshot {
  const game = client.snapshot().room?.game;
  if (!game) throw new GameGoneError(client.snapshot());
  return game;
}

/** Returns the puzzle that the client has opened. Throws if it has none. */
export function currentPuzzle(client: Client): PuzzlePage {
  const { archive } = client.snapshot();
  if (archive?.page !== 'puzzle') throw new Error('No puzzle is open');
  return archive;
}

/** The message shown when saving succeeds again after a failure. */
export const SAVED_AGAIN = 'The game is saved again.';

/** Returns a one-line warning if the client's room cannot be saved, or else an empty list. */
export function saveWarningOf(client: Client): string[] {
  const failure = client.snapshot().room?.saveFailure;
  return failure ? [describeSaveFailure(failure)] : [];
}

/** Calls `report` with a message whenever saving the client's room starts to fail, or succeeds again. */
export function reportSaving(client: Client, report: (news: string) => void): void {
  let told: string | undefined;
  const check = (): void => {
    const { room } = client.snapshot();
    const cause = room?.saveFailure?.cause;
    if (room !== null && cause !== told) report(saveWarningOf(client)[0] ?? SAVED_AGAIN);
    told = cause;
  };
  client.subscribe(check);
  check();
}

/**
 * Waits until the lobby has new state for the client, or until a line of input arrives. `since` is the last state that
 * the caller saw. Returns true if input arrived, or false if the state changed.
 */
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

/** Waits until the client's game satisfies a predicate, and returns the game's snapshot. */
export async function waitForGameState(
  client: Client,
  isReady: (game: GameSnapshot) => boolean,
): Promise<GameSnapshot> {
  while (!isReady(currentGame(client))) await waitForChange(client, client.snapshot());
  return currentGame(client);
}

/** Returns whether a game is over and, if it is a solitaire, its par (best possible score) has been computed. */
export function isConcluded({ result, gameId }: GameSnapshot): boolean {
  return result !== null && (result.par !== null || !isSolitaire(gameById(gameId)));
}

/** Waits until one of the client's seats has to move, or the game's final result is ready. */
export function nextDecision(client: Client): Promise<GameSnapshot> {
  return waitForGameState(client, (game) => game.isMyTurn || isConcluded(game));
}

/** Submits an input line as the move that follows a given snapshot. Any error message is a complete sentence. */
export async function submitLine(
  client: Client,
  line: string,
  { moveNumber }: Pick<GameSnapshot, 'moveNumber'>,
): Promise<Result> {
  const move = parseMoveLine(line);
  return move.ok ? sendAndWait(client, { type: 'move', move: move.value, moveNumber }) : move;
}

/** Trims an input line to get a move, and refuses a line that is too long. The error message is a complete sentence. */
export function parseMoveLine(line: string): Result<string> {
  return line.length > MAX_LINE_LENGTH
    ? invalidMove(`the line is longer than ${MAX_LINE_LENGTH} characters`)
    : ok(line.trim());
}
