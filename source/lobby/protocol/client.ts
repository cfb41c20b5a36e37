import type { Result } from '../../core/result.ts';
import type { Command } from './commands.ts';
import type { Snapshot } from './snapshot.ts';

/** A front end's only interface to the lobby. Snapshots and commands never expose a room or a match object. */
export interface Client {
  /** Returns the client's current snapshot. The same object is returned until something changes. */
  snapshot(): Snapshot;
  /** Registers a listener for changes to the snapshot, and returns the function that unsubscribes it. */
  subscribe(listener: () => void): () => void;
  readonly send: Send;
}

/** A function that sends a command to the lobby. A refused command changes nothing, and returns the reason. */
export type Send = (command: Command) => Result;
