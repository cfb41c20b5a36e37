const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** The server's limits, of which docs/server.md lists the main ones. Loopback is exempt from the `PerAddress` limits. */
export const LIMITS = {
  connections: 2000,
  connectionsPerAddress: 16,
  /** The most connections to a table at home that have not shown its invitation yet. */
  strangers: 100,
  /** The most full screens over ssh. Each takes megabytes of the server's memory, where a browser takes kilobytes. */
  screens: 400,
  loginMs: 30 * SECOND,
  idleMs: 30 * MINUTE,
  rooms: 500,
  roomsPerAddress: 10,
  /** The most people in one room. Each is told of all the others, so the cost grows with the square of their number. */
  roomMembers: 100,
  columns: 300,
  rows: 100,
  chatLength: 120,
  chatBurst: 5,
  chatPerSecond: 0.5,
  chatKept: 100,
  /**
   * Some actions, such as pausing, post a notice in the room's chat. If a client repeats such an action within this
   * time, the notice counts towards that client's chat rate limit.
   */
  repeatMs: 10 * SECOND,
  /** The rate limit on one player's trade offers, in a game with other people. */
  offerBurst: 5,
  offersPerSecond: 1 / 12,
  /** The number of times that one address may ask to be let into one room within `entriesMs`. */
  entries: 5,
  entriesMs: 150 * SECOND,
  /** After a player runs out of time on this many turns in a row, a bot plays their turns without waiting. */
  missedTurns: 2,
  /** The most ssh or browser keys for which the server remembers a player's name. */
  names: 1000,
  /** The most characters in the command line that an ssh client sends. */
  commandLineLength: 1000,
  /** The rate limit on a screen's commands, and on the input lines of a client that plays in plain text or JSON. */
  commandBurst: 500,
  commandsPerSecond: 50,
  /** The limit on the lobby's time that one screen's commands may take, as some cost far more than others. */
  workBurstMs: 1000,
  workMsPerSecond: 50,
  /** The rate limit on WebSocket messages from a browser, and the maximum size of one message in bytes. */
  messageBurst: 1000,
  messagesPerSecond: 200,
  messageLength: 8 * 1024,
  /** How long a browser may leave a ping unanswered before it is disconnected. ssh clients get the same time. */
  silenceMs: MINUTE,
  /** How long the server waits for a browser's page to reload or reconnect before the player counts as away. */
  reloadMs: 15 * SECOND,
  /** The rate limit on all bytes read from a client, including the overhead of the ssh protocol. */
  trafficBurst: 512 * 1024,
  trafficPerSecond: 64 * 1024,
  passwordsPerConnection: 3,
  /** The number of wrong passwords, or of wrong codes and invitations, that one address may try within `lockoutMs`. */
  guesses: 10,
  lockoutMs: 10 * MINUTE,
  /**
   * The grace period after a player disconnects. When it ends, a bot plays their seat, the seat can be given away, and
   * the role of host passes to someone else.
   */
  graceMs: MINUTE,
  /** How long an empty room is kept if it has a game in progress (`abandonedGameMs`), and if it has none. */
  abandonedGameMs: 24 * 60 * MINUTE,
  abandonedRoomMs: 10 * MINUTE,
};

/** The limits that a server puts on connections, rooms, chat and time. */
export type Limits = Readonly<typeof LIMITS>;

/** A function that writes one line to the server's log. */
export type Logger = (message: string) => void;
