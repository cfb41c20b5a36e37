/** A minimal event emitter, which notifies its listeners that something has changed. */
export class Emitter {
  private readonly listeners = new Set<() => void>();

  /** Adds a listener, and returns the function that removes it. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Calls every listener, in the order in which the listeners subscribed. */
  emit(): void {
    for (const listener of [...this.listeners]) listener();
  }
}
