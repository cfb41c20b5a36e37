import type { Result } from '../../core/result.ts';
import type { AnyView } from '../../games/catalog.ts';
import type { Client } from '../../lobby/protocol/client.ts';
import { secondsUntil } from '../../lobby/protocol/describe.ts';
import type { GameSnapshot, Snapshot } from '../../lobby/protocol/snapshot.ts';
import {
  currentGame,
  GameGone,
  isConcluded,
  nextDecision,
  saveWarningOf,
  submitLine,
  waitFor,
  waitForChange,
} from '../game-client.ts';
import type { LineIo } from '../line-io.ts';
import { ShownOffers } from '../offer-guard.ts';
import { UnseenEvents } from '../unseen-events.ts';
import { jsonLine } from './json-line.ts';

/** Plays in JSON lines: one line at the start, and exactly one in answer to each line read. */
export async function playJson(client: Client, io: LineIo): Promise<void> {
  const unseen = new UnseenEvents();
  const offers = new ShownOffers(client);
  const unsubscribe = client.subscribe(() => offers.follow());
  // A line that was sent ahead is older than the lines that have been written since.
  let told: AnyView | null = null;
  let refused: string | undefined;
  try {
    for (;;) {
      const snapshot = await nextDecision(client);
      const write = (line: object): Promise<void> => {
        if (!io.hasInput) told = snapshot.view;
        return io.write([JSON.stringify(line)]);
      };
      const submit = (line: string): Result => offers.guard(line, told, () => submitLine(client, line, snapshot));
      await write({ ...lineOf(client, snapshot, unseen), refused });
      const answered = snapshot.result === null ? await takeMove(client, io, snapshot, { submit, write }) : null;
      if (answered === null) return;
      ({ refused } = answered);
    }
  } finally {
    unsubscribe();
  }
}

/** Gives a spectator a JSON line whenever the game has moved on, and reads none. */
export async function watchJson(client: Client, io: LineIo): Promise<void> {
  const unseen = new UnseenEvents();
  let told: GameSnapshot | undefined;
  while (!told?.result) {
    const last = told?.moveNumber;
    told = await waitFor(client, (game) => (game.result === null ? game.moveNumber !== last : isConcluded(game)));
    await io.write([JSON.stringify(lineOf(client, told, unseen))]);
  }
}

/** Waits at a shared table until there is a game to play or to watch. `tell` is told what it is waiting for. */
export async function waitForGame(client: Client, isWatching: boolean, tell: (news: string) => void): Promise<void> {
  for (let told = ''; ; ) {
    const snapshot = client.snapshot();
    const news = whatIsAwaited(snapshot, isWatching);
    if (news === null) return;
    if (news !== told) tell(news);
    told = news;
    await waitForChange(client, snapshot);
  }
}

function whatIsAwaited(snapshot: Snapshot, isWatching: boolean): string | null {
  const { room, waitingAt } = snapshot;
  if (waitingAt !== null) return 'Waiting for the host to let you in.';
  if (room === null) throw new GameGone(snapshot);
  if (!isWatching && !room.seats.some(({ isMine }) => isMine)) return 'Waiting for a seat.';
  const { game } = room;
  return game === null || (game.result !== null && !game.isAlone) ? 'Waiting for the host to start a game.' : null;
}

function lineOf(client: Client, snapshot: GameSnapshot, unseen: UnseenEvents): object {
  const { result, deadline } = snapshot;
  const line = { ...jsonLine(snapshot, unseen, result), unsaved: saveWarningOf(client)[0] };
  return result !== null || deadline === null ? line : { ...line, secondsLeft: secondsUntil(deadline, Date.now()) };
}

/**
 * Reads lines until one is a move, or the question no longer stands. A program that was told only of an error could not
 * learn the new one, so the refusal then goes with its next line. Null at the end of input.
 */
async function takeMove(
  client: Client,
  io: LineIo,
  asked: GameSnapshot,
  { submit, write }: { submit(line: string): Result; write(line: object): Promise<void> },
): Promise<{ refused?: string } | null> {
  while (currentGame(client).result === null) {
    if (!(await waitForChange(client, client.snapshot(), io))) continue;
    const answer = await io.read();
    if (answer === null) return null;
    if (currentGame(client).isIdle) client.send({ type: 'wake' });
    const made = submit(answer);
    const now = currentGame(client);
    if (made.ok || !now.isMyTurn || now.moveNumber !== asked.moveNumber) return { refused: made.reason };
    await write({ error: made.reason });
  }
  return {};
}
