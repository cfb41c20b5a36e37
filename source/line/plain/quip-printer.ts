import type { Client } from '../../lobby/protocol/client.ts';
import type { GameSnapshot } from '../../lobby/protocol/snapshot.ts';
import { describeQuip } from '../../lobby/protocol/wording/describe.ts';
import type { LogEntry } from '../../match/history.ts';
import { currentGame } from '../game-client.ts';

/** Puts what the rivals say among the lines that tell a game's events, each quip once. */
export class QuipPrinter {
  /** The number of the first move whose quips have not been printed. */
  private nextMove = currentGame(this.client).moveNumber;

  constructor(private readonly client: Client) {}

  /** Returns the lines that `tell` gives for some events, with each new quip just after the move that prompted it. */
  interleave(
    { quips, log, players, moveNumber }: GameSnapshot,
    events: readonly LogEntry[],
    tell: (events: readonly LogEntry[]) => string[],
  ): string[] {
    const lines = tell(events);
    const { length } = lines;
    const due = this.client.snapshot().settings.rivalsTalk
      ? quips.filter((quip) => quip.moveNumber >= this.nextMove)
      : [];
    this.nextMove = moveNumber + 1;
    for (const quip of due.toReversed()) {
      const end = events.findLastIndex((event) => log[quip.moveNumber]?.includes(event)) + 1;
      const place = quip.moveNumber === moveNumber ? length : tell(events.slice(0, end)).length;
      // A place beyond the end is in rounds that the lines only sum up.
      if (place <= length) lines.splice(place, 0, describeQuip(quip, players));
    }
    return lines;
  }
}
