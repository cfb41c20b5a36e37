import type { Seat, Snapshot } from '../match/seat.ts';
import { MAX_LINE_LENGTH } from './line-io.ts';

/** Waits for the bots, until a person here is to act or the game is over. */
export async function nextDecision(seat: Seat): Promise<Snapshot> {
  for (;;) {
    const snapshot = seat.snapshot();
    if (snapshot.isMyTurn || snapshot.toAct === null) return snapshot;
    await new Promise<void>((changed) => {
      const unsubscribe = seat.subscribe(() => {
        unsubscribe();
        changed();
      });
    });
  }
}

/** Submits a line as a move. Returns the message if it is refused, or null. */
export function submitLine(seat: Seat, line: string): string | null {
  if (line.length > MAX_LINE_LENGTH) return `Invalid move: the line is longer than ${MAX_LINE_LENGTH} characters.`;
  return seat.submit(line.trim(), seat.snapshot().number);
}
