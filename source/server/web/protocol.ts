// The WebSocket protocol between the page and the server, used after they exchange `SecureChannel` public keys. In both
// directions, a message is either prefixed terminal text or one of the JSON types below. The protocol is private and
// may change freely, because the server itself serves the page that uses it.
import type { OpenField } from '../../terminal/context.ts';
import type { Size } from '../../terminal/output/frame.ts';

/** How often the server pings a page, so that both ends can tell an idle game from a lost connection. */
export const HEARTBEAT_MS = 5000;

/** The prefix that marks a WebSocket message as terminal text. No JSON message can start with this character. */
export const TERMINAL_PREFIX = '>';

/** The first message that a page sends, with its credentials and terminal size. */
export interface Hello {
  readonly type: 'hello';
  /** A random secret stored in the browser, which identifies the player as an ssh key would. */
  readonly secret: string;
  /** The invitation, the rejoin code and the password are each an empty string if the browser has none. */
  readonly invitation: string;
  readonly rejoinCode: string;
  readonly password: string;
  readonly size: Size;
}

/** A JSON message from the web page to the server. */
export type PageMessage = Hello | { readonly type: 'resize'; readonly size: Size } | { readonly type: 'pong' };

/** The state that the web page needs outside its terminal: for the tab's title, a phone's keyboard and reconnecting. */
export interface PageStatus {
  readonly type: 'status';
  readonly isMyTurn: boolean;
  /** The invitation to the player's room, or an empty string. The web page keeps it in its URL, to reconnect with. */
  readonly invitation: string;
  /**
   * The code that the browser must send to get its seat back after reconnecting. Empty if the player has no seat, or if
   * the server already recognises the seat's owner by the random identifier stored in the browser (`Hello.secret`).
   */
  readonly rejoinCode: string;
  readonly field: OpenField | null;
}

/** The message that explains a disconnection, and what the web page should do next, such as reconnect. */
export interface Goodbye {
  readonly text: string;
  readonly next: 'reconnect' | 'ask-password' | 'offer-lobby' | 'stop';
}

/** A JSON message from the server to the web page. */
export type ServerMessage = PageStatus | (Goodbye & { readonly type: 'goodbye' }) | { readonly type: 'ping' };

/** The disconnection message for a browser tab whose game has been taken over by another tab. */
export const TAKEN_OVER: Goodbye = { text: 'You are now playing in another tab.', next: 'stop' };
