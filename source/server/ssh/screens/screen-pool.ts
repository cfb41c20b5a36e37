import { availableParallelism } from 'node:os';
import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads';
import { maxBy, sum } from '../../../core/lists.ts';
import type { NewScreen, ScreenSetup } from './messages.ts';

/** A thread takes tens of megabytes, so another is started only once every thread draws this many screens. */
const SCREENS_BEFORE_NEXT_THREAD = 8;

/** How long a thread with no screens is kept, so that a player who reconnects does not wait for a new one. */
const IDLE_MS = 60_000;

interface Thread {
  readonly worker: Worker;
  /** For each of the thread's screens, the callback for the thread's death. */
  readonly screens: Set<(cause: unknown) => void>;
  idleTimer?: NodeJS.Timeout;
}

/** A screen that a thread is drawing. */
export interface PooledScreen {
  readonly port: MessagePort;
  close(): void;
}

/** The worker threads that draw ssh players' screens: none at first, and at most one for each core. */
export class ScreenPool {
  readonly threads = new Set<Thread>();

  /** `file` is the script that each thread runs. */
  constructor(
    private readonly file: string,
    private readonly maxThreads: number = availableParallelism(),
  ) {}

  /** The number of screens that are being drawn. */
  get size(): number {
    return sum([...this.threads], ({ screens }) => screens.size);
  }

  /** Starts drawing a screen on the thread with the fewest. `onDeath` is called if that thread dies under it. */
  open(setup: ScreenSetup, onDeath: (cause: unknown) => void): PooledScreen {
    const thread = this.pickThread();
    const { port1: port, port2 } = new MessageChannel();
    const screen: NewScreen = { ...setup, port: port2 };
    clearTimeout(thread.idleTimer);
    thread.screens.add(onDeath);
    thread.worker.postMessage(screen, [port2]);
    const close = (): void => {
      port.close();
      if (thread.screens.delete(onDeath) && thread.screens.size === 0)
        thread.idleTimer = setTimeout(() => this.retire(thread), IDLE_MS).unref();
    };
    return { port, close };
  }

  private pickThread(): Thread {
    const least = maxBy([...this.threads], ({ screens }) => -screens.size);
    const isEnough = (least?.screens.size ?? 0) < SCREENS_BEFORE_NEXT_THREAD || this.threads.size >= this.maxThreads;
    return least !== undefined && isEnough ? least : this.startThread();
  }

  private startThread(): Thread {
    // A thread's standard output is not passed on, because at home it would land in the middle of the host's screen.
    // It is not read either, because that would keep the process alive for as long as the thread.
    const worker = new Worker(this.file, { execArgv: [], stdout: true, stderr: true });
    const thread: Thread = { worker, screens: new Set() };
    let cause: unknown = 'it exited';
    worker.on('error', (error) => {
      cause = error;
    });
    worker.on('exit', () => {
      this.threads.delete(thread);
      for (const onDeath of [...thread.screens]) onDeath(cause);
    });
    worker.unref();
    this.threads.add(thread);
    return thread;
  }

  private retire(thread: Thread): void {
    this.threads.delete(thread);
    void thread.worker.terminate();
  }
}
