import type { Readable, Writable } from 'node:stream';
import type { Result } from '../../core/result.ts';
import type { Client } from '../../lobby/protocol/client.ts';
import type { ScreenSetup } from './screens/messages.ts';
import type { ScreenPool } from './screens/screen-pool.ts';

/**
 * Picks the user interface for the command line that an ssh client sent, so that the ssh server need not parse it.
 * `term` is the client's `TERM` variable, or null if the client has no terminal.
 */
export type ChooseFrontEnd = (commandLine: string, term: string | null) => FrontEnd | Reply;

/** A server's user interfaces for ssh clients: a function that picks one, and the threads that draw the screens. */
export interface FrontEnds {
  readonly chooseFrontEnd: ChooseFrontEnd;
  readonly screens: ScreenPool;
}

/** The text and exit status for an ssh command line that starts no game, such as `--help` or a usage error. */
export interface Reply {
  readonly kind: 'reply';
  readonly text: string;
  readonly status: number;
}

/** The user interface that a server runs for a remote client: full-screen, or line by line. */
export type FrontEnd = ScreenFrontEnd | LineFrontEnd;

interface FrontEndBase {
  /** The room code or rejoin code on the client's command line, if there is one. */
  readonly code?: string;
  /** Moves the client into the lobby, room or game that its command line asks for, or returns an error message. */
  enter(client: Client): Promise<Result>;
}

/** A full-screen user interface for a remote terminal. */
export interface ScreenFrontEnd extends FrontEndBase {
  readonly kind: 'screen';
  /** Returns how to draw on the client's terminal, given the environment variables that the client sent. */
  displayFor(env: Environment): ScreenSetup['display'];
}

/** The environment variables that an ssh client sent. */
export type Environment = Readonly<Record<string, string>>;

/** A user interface that reads and writes lines of plain text or JSON. */
export interface LineFrontEnd extends FrontEndBase {
  readonly kind: 'plain' | 'json';
  /** Runs the user interface until it exits. A failed result gives the reason for an abnormal exit. */
  run(client: Client, lines: RemoteLines): Promise<Result>;
  /** Called before the connection closes for any reason, to release a seat that nobody will return to. */
  beforeEnd(client: Client): void;
}

/** The input and output of a remote client that plays in plain or JSON lines. */
export interface RemoteLines {
  readonly input: Readable;
  readonly output: Writable;
  readonly hasTerminal: boolean;
  readonly env: Environment;
  /** Waits until the rate limit allows another line of the client's input to be read. */
  throttle(): Promise<void>;
  /** Sends a warning to the ssh client's standard error, unless it has a terminal, where it would mix with the game. */
  warn(message: string): void;
}
