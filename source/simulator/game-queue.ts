const NEXT = 0;
const PLAYED = 1;
const STOPPED = 2;

/** The numbers of the games still to be played. It lies in shared memory, so each thread takes one whenever it is free. */
export class GameQueue {
  private readonly cells: Int32Array;

  /** With the `memory` of another thread's queue, it is that same queue. */
  constructor(
    private readonly games: number,
    readonly memory: SharedArrayBuffer = new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT),
  ) {
    this.cells = new Int32Array(memory);
  }

  /** How many games have been played, on all threads. */
  get played(): number {
    return Atomics.load(this.cells, PLAYED);
  }

  /** Whether the run has been stopped. */
  get isStopped(): boolean {
    return Atomics.load(this.cells, STOPPED) !== 0;
  }

  /** Takes numbers until there are no more or the run is stopped. A game counts as played when the next is asked for. */
  *[Symbol.iterator](): Generator<number, void, void> {
    while (!this.isStopped) {
      const number = Atomics.add(this.cells, NEXT, 1);
      if (number >= this.games) return;
      yield number;
      Atomics.add(this.cells, PLAYED, 1);
    }
  }

  /** Stops the run on every thread. */
  stop(): void {
    Atomics.store(this.cells, STOPPED, 1);
    Atomics.notify(this.cells, STOPPED);
  }

  /** Waits until the run is stopped. */
  async whenStopped(): Promise<void> {
    await Atomics.waitAsync(this.cells, STOPPED, 0).value;
  }
}
