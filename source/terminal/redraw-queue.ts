/**
 * Queues a server's redraws of the screens that a player's move has changed. Only one redraw runs per turn of the event
 * loop, so a key press never waits for a whole room's screens, and under load several changes share one frame.
 */
export class RedrawQueue {
  private readonly waiting = new Set<() => void>();

  /** Queues a redraw callback, unless it is already queued. */
  add(redraw: () => void): void {
    if (this.waiting.size === 0) setImmediate(() => this.next());
    this.waiting.add(redraw);
  }

  private next(): void {
    const [redraw] = this.waiting;
    if (redraw === undefined) return;
    this.waiting.delete(redraw);
    if (this.waiting.size > 0) setImmediate(() => this.next());
    redraw();
  }
}
