// What the page and the server say over their WebSocket, once each has sent the public key of a `SecureChannel`. A message
// is either the terminal's text, both ways, after a prefix, or one of the types below in JSON. It is no contract with
// scripts: the server hands out the page that speaks it.
import type { OpenField } from '../../terminal/context.ts';
import type { Size } from '../../terminal/output/frame.ts';

/** How often the server pings a page, so that each side can tell a quiet game from a lost connection. */
export const HEARTBEAT_MS = 5000;

/** What marks a message as the terminal's text. No JSON begins with it. */
export const TERMINAL_PREFIX = '>';

/** What a page says first. */
export interface Hello {
  readonly type: 'hello';
  /** The browser's own secret, which does for it what a key does for ssh. */
  readonly secret: string;
  /** Each of these is empty if the page has none. */
  readonly invitation: string;
  readonly rejoinCode: string;
  readonly password: string;
  readonly size: Size;
}

/** A message from a page. */
export type PageMessage = Hello | { readonly type: 'resize'; readonly size: Size } | { readonly type: 'pong' };

/** What a page shows around the terminal. */
export interface PageStatus {
  readonly type: 'status';
  readonly isMyTurn: boolean;
  /** That of the player's table, or empty. The page keeps it in its address, to come back by. */
  readonly invitation: string;
  /** The code of a seat that the browser's own key does not lead to, or empty. The page keeps it, to come back by. */
  readonly rejoinCode: string;
  readonly field: OpenField | null;
}

/** Why a connection ends, and what the page is to do then. */
export interface Goodbye {
  readonly text: string;
  readonly next: 'reconnect' | 'ask-password' | 'offer-lobby' | 'stop';
}

/** A message from the server. */
export type ServerMessage = PageStatus | (Goodbye & { readonly type: 'goodbye' }) | { readonly type: 'ping' };

/** What a tab is told when another has taken its place. */
export const TAKEN_OVER: Goodbye = { text: 'You are now playing in another tab.', next: 'stop' };
