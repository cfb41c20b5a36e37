import { exactPar } from '../bots/advisor.ts';
import type { Review } from '../match/aids.ts';
import type { Sitting } from '../match/sitting.ts';
import type { LineIo } from './line-io.ts';
import { nextDecision, submitLine } from './turns.ts';
import { UnseenEvents } from './unseen-events.ts';

/** Plays in JSON lines: one line at the start, and exactly one in answer to each line read. */
export async function playJson(sitting: Sitting, io: LineIo, share: (review: Review) => string | null): Promise<void> {
  const { seat } = sitting;
  const unseen = new UnseenEvents();
  for (;;) {
    const snapshot = await nextDecision(seat);
    const { game, view, toAct, winners, calledOff, seed } = snapshot;
    const choices = game.choices(view).map((action) => game.formatAction(action));
    const line = { toAct, choices, view: game.toJsonView(view), events: unseen.since(snapshot) };
    if (toAct === null) {
      const review = await sitting.review(() => true);
      const par = review === null ? {} : { par: exactPar(review) };
      const text = review === null ? null : share(review);
      return io.write([
        JSON.stringify({
          ...line,
          view: { ...line.view, ...par },
          winners,
          calledOff: calledOff || undefined,
          seed,
          share: text ?? undefined,
        }),
      ]);
    }
    await io.write([JSON.stringify(line)]);
    for (;;) {
      const answer = await io.read();
      if (answer === null) return;
      const error = submitLine(seat, answer);
      if (error === null) break;
      await io.write([JSON.stringify({ error })]);
    }
  }
}
