import type { GuessLimit } from '../../lobby/access/guess-limit.ts';
import type { Lobby } from '../../lobby/lobby.ts';
import type { Access } from './access.ts';
import type { ConnectionLimit } from './connection-limit.ts';
import type { Strangers } from './strangers.ts';

/**
 * The state that a lobby's ssh server and web server share. The limits on connections and on wrong passwords are
 * shared, so that nobody can double their allowance by using both servers.
 */
export interface TransportContext {
  readonly lobby: Lobby;
  readonly access: Access;
  /** The rate limit on wrong passwords from each address. */
  readonly guesses: GuessLimit;
  readonly connectionLimit: ConnectionLimit;
  /** Null on a dedicated server, which limits connections by their addresses alone. */
  readonly strangers: Strangers | null;
}
