const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** What the server allows. docs/server.md states each of these. Those named `PerAddress` spare loopback. */
export const LIMITS = {
  connections: 400,
  connectionsPerAddress: 16,
  loginMs: 30 * SECOND,
  idleMs: 30 * MINUTE,
  rooms: 200,
  roomsPerAddress: 10,
  columns: 300,
  rows: 100,
  /** With more connections than this, nothing is animated: a roll costs a dozen frames on every screen in the room. */
  animatedConnections: 24,
  chatLength: 120,
  chatBurst: 5,
  chatPerSecond: 0.5,
  chatKept: 100,
  /** An announcement counts as a client's chat if they caused another of its kind within this time. */
  repeatMs: 10 * SECOND,
  /** The trades that one player may offer, at a table where others play. */
  offerBurst: 5,
  offersPerSecond: 1 / 12,
  /** How often one address may ask to be let in at one table, in `entriesMs`. */
  entries: 5,
  entriesMs: 150 * SECOND,
  /** After so many turns in a row without a move in time, a bot plays at once. */
  missedTurns: 2,
  /** How many keys have their names remembered. */
  names: 1000,
  commandLength: 1000,
  /** The lines that are taken from a client who plays in lines. */
  lineBurst: 500,
  linesPerSecond: 50,
  /** The messages that are taken from a browser, and the bytes of one. */
  messageBurst: 1000,
  messagesPerSecond: 200,
  messageLength: 8 * 1024,
  /** How long a browser may leave a ping unanswered. ssh2 gives its clients as long. */
  silenceMs: MINUTE,
  /** How long a browser's screen waits for its page to come back, before its player counts as away. */
  reloadMs: 15 * SECOND,
  /** The bytes of any kind, ssh's own included, that are read from a client. */
  trafficBurst: 512 * 1024,
  trafficPerSecond: 64 * 1024,
  passwordsPerConnection: 3,
  /** Wrong passwords, or wrong codes and invitations, that one address may try in `lockoutMs`. */
  guesses: 10,
  lockoutMs: 10 * MINUTE,
  /** How long a dropped player's seat waits before a bot plays it, it can be given away, and any hosting passes on. */
  graceMs: MINUTE,
  /** How long a room with nobody in it is kept: with a game under way, and without. */
  abandonedGameMs: 24 * 60 * MINUTE,
  abandonedRoomMs: 10 * MINUTE,
};

/** What a server allows. */
export type Limits = Readonly<typeof LIMITS>;

/** Writes one line of the server's log. */
export type Logger = (message: string) => void;
