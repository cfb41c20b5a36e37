// The messages between a server's main thread, which has the lobby and the sockets, and the worker thread that draws
// an ssh player's screen. Each screen has a `MessagePort` of its own, and closing the port ends the screen.
import type { MessagePort } from 'node:worker_threads';
import type { Command } from '../../../lobby/protocol/commands.ts';
import type { TerminalOptions } from '../../../terminal/driver.ts';
import type { Size } from '../../../terminal/output/frame.ts';

/** What a thread needs to start drawing a screen. */
export interface ScreenSetup {
  readonly display: Pick<TerminalOptions, 'capabilities' | 'mouse'>;
  readonly size: Size;
  /** What the player had begun, such as half a trade, if the screen was on a thread that died. */
  readonly drafts: Map<string, string | null>;
}

/** The message that gives a thread a screen to draw. */
export interface NewScreen extends ScreenSetup {
  readonly port: MessagePort;
}

/** A message to a screen. An update is in JSON. While the client is stalled, the screen holds back its frames. */
export type ToScreen =
  | { readonly type: 'input'; readonly bytes: Uint8Array }
  | { readonly type: 'resize'; readonly size: Size }
  | { readonly type: 'update'; readonly text: string }
  | { readonly type: 'flow'; readonly isStalled: boolean };

/** A message from a screen. The `error` of its end is null if the player quit. */
export type FromScreen =
  | { readonly type: 'output'; readonly text: string }
  | { readonly type: 'command'; readonly command: Command }
  | { readonly type: 'draft'; readonly name: string; readonly text: string | null }
  | { readonly type: 'end'; readonly error: string | null };
