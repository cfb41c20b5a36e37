import type { GuessLimit } from '../../lobby/access/guess-limit.ts';
import type { Lobby } from '../../lobby/lobby.ts';
import type { Access } from './access.ts';
import type { ConnectionLimit } from './connection-limit.ts';

/** What the transports of one lobby share, so that a second way in buys no more connections and no more guesses. */
export interface TransportContext {
  readonly lobby: Lobby;
  readonly access: Access;
  /** Counts wrong passwords. */
  readonly guesses: GuessLimit;
  readonly connectionLimit: ConnectionLimit;
}

/** A way for players on other machines to reach a lobby. */
export interface Transport {
  /** Closes its port, tells the players why, and ends every connection. */
  stop(message: string): Promise<void>;
}
