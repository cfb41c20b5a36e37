/**
 * Where the sessions of one process wait to redraw for changes that came from elsewhere. One goes in each turn of the
 * event loop, so a key never waits behind a whole table's screens, and under load several changes share one frame.
 */
export class RedrawQueue {
  private readonly waiting = new Set<() => void>();

  /** Adds a redraw, unless it is already waiting. */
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
