// The WebSocket protocol between the page and the server, used after they exchange `SecureChannel` public keys. Every
// message is JSON. The protocol is private to one build, and a page of another build is told to load itself again.
import * as v from 'valibot';
import { Update } from '../../wire/update.ts';

/** How often the server pings a page, so that both ends can tell an idle game from a lost connection. */
export const HEARTBEAT_MS = 5000;

const Hello = v.object({
  type: v.literal('hello'),
  /** A random secret stored in the browser, which identifies the player as an ssh key would. */
  secret: v.pipe(v.string(), v.regex(/^[\da-f]{64}$/)),
  /** The invitation, the rejoin code and the password are each an empty string if the browser has none. */
  invitation: v.string(),
  rejoinCode: v.string(),
  password: v.string(),
  /** Whether the player only watched the invitation's room when they were last connected, and so wants no seat. */
  isWatching: v.optional(v.boolean()),
  /** The digest of the page's files. */
  build: v.string(),
});

/** The first message that a page sends, with its credentials. */
export type Hello = v.InferOutput<typeof Hello>;

/** The schema of a message from the page. A command is checked later, so that a faulty one is only refused. */
export const PageMessage = messageSchemaOf(
  v.variant('type', [
    Hello,
    v.object({ type: v.literal('command'), command: v.unknown() }),
    // Keys stay in the page, so the answer to a ping says whether any was pressed, for the server's idle timeout.
    v.object({ type: v.literal('pong'), isActive: v.boolean() }),
    v.object({ type: v.literal('quit') }),
  ]),
);

/** A message from the web page to the server. */
export type PageMessage = v.InferOutput<typeof PageMessage>;

const PageStatus = v.object({
  type: v.literal('status'),
  /** The invitation to the player's room, or an empty string. The web page keeps it in its URL, to reconnect with. */
  invitation: v.string(),
  /**
   * The code that gets the player's seat back where the browser's secret (`Hello.secret`) does not, as under a new name
   * of a table at home. Empty if the player has no seat, or if a dedicated server recognises the secret.
   */
  rejoinCode: v.string(),
  /** Whether the player has chosen only to watch. */
  isWatching: v.boolean(),
});

/** What the web page needs in order to come back to its place after it loses the connection. */
export type PageStatus = v.InferOutput<typeof PageStatus>;

const Goodbye = v.object({
  text: v.string(),
  next: v.picklist(['reconnect', 'reload', 'ask-password', 'offer-lobby', 'stop']),
  /** The server's new origin, if the page must go there to reconnect. */
  site: v.optional(v.pipe(v.string(), v.regex(/^https?:\/\//))),
});

/** The message that explains a disconnection, and what the web page should do next, such as reconnect. */
export type Goodbye = v.InferOutput<typeof Goodbye>;

/** The schema of a message from the server. */
export const ServerMessage = messageSchemaOf(
  v.variant('type', [
    Update,
    PageStatus,
    v.object({ type: v.literal('goodbye'), ...Goodbye.entries }),
    v.object({ type: v.literal('ping') }),
  ]),
);

/** A message from the server to the web page. */
export type ServerMessage = v.InferOutput<typeof ServerMessage>;

/** The disconnection message for a browser tab whose game has been taken over by another tab. */
export const TAKEN_OVER: Goodbye = { text: 'You are now playing in another tab.', next: 'stop' };

function messageSchemaOf<Message>(schema: v.GenericSchema<unknown, Message>): v.GenericSchema<unknown, Message> {
  return v.pipe(v.string(), v.parseJson(), schema);
}
