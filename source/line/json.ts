import { exactPar } from '../bots/advisor.ts';
import { gameById } from '../games/catalog.ts';
import type { Client } from '../lobby/client.ts';
import { nextDecision, submitLine } from './game-client.ts';
import type { LineIo } from './line-io.ts';
import { UnseenEvents } from './unseen-events.ts';

/** Plays in JSON lines: one line at the start, and exactly one in answer to each line read. */
export async function playJson(client: Client, io: LineIo): Promise<void> {
  const unseen = new UnseenEvents();
  for (;;) {
    const snapshot = await nextDecision(client);
    const { view, toAct, winners, calledOff, seed, result } = snapshot;
    const game = gameById(snapshot.gameId);
    const choices = game.choices(view).map((action) => game.formatAction(action));
    const line = { toAct, choices, view: game.toJsonView(view), events: unseen.since(snapshot) };
    if (result !== null) {
      const par = result.par && { par: exactPar(result.par) };
      const ending = { winners, calledOff: calledOff || undefined, seed, share: result.share ?? undefined };
      return io.write([JSON.stringify({ ...line, view: { ...line.view, ...par }, ...ending })]);
    }
    await io.write([JSON.stringify(line)]);
    for (;;) {
      const answer = await io.read();
      if (answer === null) return;
      const made = submitLine(client, answer);
      if (made.ok) break;
      await io.write([JSON.stringify({ error: made.reason })]);
    }
  }
}
