import type { Readable, Writable } from 'node:stream';
import type { Result } from '../../core/result.ts';
import type { Client } from '../../lobby/protocol/client.ts';
import type { TerminalDriver, TerminalOptions } from '../../terminal/driver.ts';

/** What a client's command runs, given its `TERM`, or null without a terminal. The transport knows nothing else of it. */
export type ChooseFrontEnd = (commandLine: string, term: string | null) => FrontEnd | Reply;

/** The front ends that a server runs: the function that picks one for an ssh client, and the one that browsers get. */
export interface FrontEnds {
  readonly chooseFrontEnd: ChooseFrontEnd;
  readonly browserFrontEnd: ScreenFrontEnd;
}

/** The answer to a command that starts nothing, and the status to exit with. */
export interface Reply {
  readonly kind: 'reply';
  readonly text: string;
  readonly status: number;
}

/** A program that a client is shown. */
export type FrontEnd = ScreenFrontEnd | LineFrontEnd;

interface FrontEndBase {
  /** The code that the client asks to join by, if any. */
  readonly code?: string;
  /** Takes the client to where its command asks, or says why not. */
  enter(client: Client): Result;
}

/** A front end that fills a terminal. */
export interface ScreenFrontEnd extends FrontEndBase {
  readonly kind: 'screen';
  start(client: Client, terminal: RemoteScreen): Pick<TerminalDriver, 'resize' | 'show' | 'close'>;
}

/** A client's terminal, with the variables that it sent. */
export interface RemoteScreen extends Pick<TerminalOptions, 'input' | 'output' | 'size' | 'onField' | 'onEnd'> {
  readonly env: Readonly<Record<string, string>>;
}

/** A front end that reads and writes lines. */
export interface LineFrontEnd extends FrontEndBase {
  readonly kind: 'plain' | 'json';
  /** Runs to its end. A refusal says why that was not a normal one. */
  run(client: Client, lines: RemoteLines): Promise<Result>;
  /** Called as the connection ends, however it does, to give up a seat that nobody will come back to. */
  beforeEnd(client: Client): void;
}

/** A client's lines. */
export interface RemoteLines {
  readonly input: Readable;
  readonly output: Writable;
  readonly hasTerminal: boolean;
  readonly env: RemoteScreen['env'];
  /** Waits until the client may have another line read. */
  throttle(): Promise<void>;
  /** Prints a line that is no part of the output. */
  warn(message: string): void;
}
