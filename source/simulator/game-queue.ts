const NEXT = 0;
const PLAYED = 1;
const STOPPED = 2;

/** The queue of game numbers that a simulation has yet to play, kept in memory that all worker threads share. */
export class GameQueue {
  private readonly cells: Int32Array;

  /** Passing the `memory` of another thread's queue gives access to that same queue. */
  constructor(
    private readonly games: number,
    readonly memory: SharedArrayBuffer = new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT),
  ) {
    this.cells = new Int32Array(memory);
  }

  /** The number of simulated games that have been finished on all threads. */
  get played(): number {
    return Atomics.load(this.cells, PLAYED);
  }

  /** Whether the simulation has been told to stop. */
  get isStopped(): boolean {
    return Atomics.load(this.cells, STOPPED) !== 0;
  }

  /**
   * Yields the index of each game that this thread should simulate, until no games remain or the simulation is stopped.
   * A game is counted as played when the caller asks for the next index.
   */
  *[Symbol.iterator](): Generator<number, void, void> {
    while (!this.isStopped) {
      const number = Atomics.add(this.cells, NEXT, 1);
      if (number >= this.games) return;
      yield number;
      Atomics.add(this.cells, PLAYED, 1);
    }
  }

  /** Stops the simulation on every thread. */
  stop(): void {
    Atomics.store(this.cells, STOPPED, 1);
    Atomics.notify(this.cells, STOPPED);
  }

  /** Resolves when the simulation has been told to stop. */
  async whenStopped(): Promise<void> {
    await Atomics.waitAsync(this.cells, STOPPED, 0).value;
  }
}
