import { type AnyView, gameById } from '../../games/catalog.ts';
import type { Client } from '../../lobby/protocol/client.ts';
import type { GameSnapshot } from '../../lobby/protocol/snapshot.ts';

/** Decides how much of a prompt is printed in plain-text mode, so that a listener does not hear the same twice. */
export class PromptPrinter {
  private readonly lastViews = new Map<number | null, AnyView>();
  private last: GameSnapshot | null = null;

  constructor(private readonly client: Client) {}

  /** Returns the lines to print of a prompt. Of one that repeats the last prompt, that is only the question. */
  take(snapshot: GameSnapshot): string[] {
    const { view } = snapshot;
    const lines = this.linesOf(snapshot, this.lastViews.get(view.seat) ?? null);
    const isRepeat = this.last !== null && this.isSame(this.last, snapshot);
    this.lastViews.set(view.seat, view);
    this.last = snapshot;
    return isRepeat ? lines.slice(-1) : lines;
  }

  /** Returns whether two states of a game have exactly the same prompt. */
  isSame(one: GameSnapshot, other: GameSnapshot): boolean {
    return this.linesOf(one, null).join() === this.linesOf(other, null).join();
  }

  private linesOf({ gameId, view }: GameSnapshot, last: AnyView | null): string[] {
    return gameById(gameId).text.plain.prompt(view, last, !this.client.snapshot().settings.botOffers);
  }
}
