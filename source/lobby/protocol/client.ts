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

/**
 * A function that sends a command to the lobby. Commands are answered in order, and the client's snapshot shows a
 * command's effect by the time of its answer. A lobby in the same thread answers before the function returns.
 */
export type Send = (command: Command, onAnswer?: OnAnswer) => void;

/** A callback for the lobby's answer to a command. A broken wire is reported as a refusal too. */
export type OnAnswer = (answer: Result) => void;

/** Sends a command to the lobby, and returns a promise of the answer. */
export function sendAndWait({ send }: Pick<Client, 'send'>, command: Command): Promise<Result> {
  return new Promise((resolve) => send(command, resolve));
}
