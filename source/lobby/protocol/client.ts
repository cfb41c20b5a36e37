import type { Result } from '../../core/result.ts';
import type { Command } from './commands.ts';
import type { Snapshot } from './snapshot.ts';

/** A user interface's only access to the lobby. It reads snapshots and sends commands, and never gets live objects. */
export interface Client {
  /** Returns the client's current snapshot. The same object is returned until something changes. */
  snapshot(): Snapshot;
  /** Registers a listener for changes to the snapshot, and returns the function that unsubscribes it. */
  subscribe(listener: () => void): () => void;
  readonly send: Send;
}

/** A function that sends a command to the lobby. A refused command changes nothing, and returns the reason. */
export type Send = (command: Command) => Result;
