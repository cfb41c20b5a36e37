import type { Result } from '../../core/result.ts';
import type { AnyView } from '../../games/catalog.ts';
import type { Client } from '../../lobby/protocol/client.ts';
import type { GameSnapshot, Snapshot } from '../../lobby/protocol/snapshot.ts';
import { secondsUntil } from '../../lobby/protocol/wording/describe.ts';
import {
  currentGame,
  GameGoneError,
  isConcluded,
  nextDecision,
  saveWarningOf,
  submitLine,
  waitForChange,
  waitForGameState,
} from '../game-client.ts';
import type { LineIo } from '../line-io.ts';
import { OfferGuard } from '../offer-guard.ts';
import { UnseenEvents } from '../unseen-events.ts';
import { jsonLine } from './json-output.ts';

/** Plays a game over the JSON protocol: writes one line at the start, and exactly one in reply to each line read. */
export async function playJson(client: Client, io: LineIo): Promise<void> {
  const unseen = new UnseenEvents();
  const offers = new OfferGuard(client);
  const unsubscribe = client.subscribe(() => offers.recordView());
  // The latest view of the game that the client could have read before it wrote its next line. If a line from the
  // client is already buffered when a view is sent, the client wrote that line without seeing the view.
  let lastSent: AnyView | null = null;
  let refused: string | undefined;
  try {
    for (;;) {
      const snapshot = await nextDecision(client);
      const write = (line: object): Promise<void> => {
        if (!io.hasInput) lastSent = snapshot.view;
        return io.write([JSON.stringify(line)]);
      };
      const submit = (line: string): Promise<Result> =>
        offers.submitIfSeen(line, lastSent, () => submitLine(client, line, snapshot));
      await write({ ...lineOf(client, snapshot, unseen), refused });
      const answered = snapshot.result === null ? await takeMove(client, io, snapshot, { submit, write }) : null;
      if (answered === null) return;
      ({ refused } = answered);
    }
  } finally {
    unsubscribe();
  }
}

/** Writes a JSON line to a spectator whenever the game advances. No input is read. */
export async function watchJson(client: Client, io: LineIo): Promise<void> {
  const unseen = new UnseenEvents();
  let lastSent: GameSnapshot | undefined;
  while (!lastSent?.result) {
    const last = lastSent?.moveNumber;
    lastSent = await waitForGameState(client, (game) =>
      game.result === null ? game.moveNumber !== last : isConcluded(game),
    );
    await io.write([JSON.stringify(lineOf(client, lastSent, unseen))]);
  }
}

/** Waits in a shared room until there is a game to play or watch, and tells `report` what it is waiting for. */
export async function waitForGame(client: Client, isWatching: boolean, report: (news: string) => void): Promise<void> {
  for (let told = ''; ; ) {
    const snapshot = client.snapshot();
    const news = whatIsAwaited(snapshot, isWatching);
    if (news === null) return;
    if (news !== told) report(news);
    told = news;
    await waitForChange(client, snapshot);
  }
}

function whatIsAwaited(snapshot: Snapshot, isWatching: boolean): string | null {
  const { room, waitingAt } = snapshot;
  if (waitingAt !== null) return 'Waiting for the host to let you in.';
  if (room === null) throw new GameGoneError(snapshot);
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
 * Reads lines from a JSON client until the client makes a legal move or the game ends. Returns null if the input ends.
 *
 * An illegal move normally gets an error line in reply, and the client tries again. But if the game has moved on in the
 * meantime, the client also needs the new state. The error is then returned as `refused`, and the caller sends the
 * error and the new state in one line.
 */
async function takeMove(
  client: Client,
  io: LineIo,
  asked: GameSnapshot,
  { submit, write }: { submit(line: string): Promise<Result>; write(line: object): Promise<void> },
): Promise<{ refused?: string } | null> {
  while (currentGame(client).result === null) {
    if (!(await waitForChange(client, client.snapshot(), io))) continue;
    const answer = await io.read();
    if (answer === null) return null;
    if (currentGame(client).isIdle) client.send({ type: 'wake' });
    const made = await submit(answer);
    const now = currentGame(client);
    if (made.ok || !now.isMyTurn || now.moveNumber !== asked.moveNumber) return { refused: made.reason };
    await write({ error: made.reason });
  }
  return {};
}
