import type { Limits, Logger } from '../../lobby/limits.ts';
import type { LobbyOptions } from '../../lobby/lobby.ts';
import { isLoopback } from './addresses.ts';

/** How many connections over the limit may still log in to see an error message. Further ones are dropped at once. */
const EXTRA_CONNECTIONS = 8;

/** The result of checking a new connection against the connection limits. */
export interface LimitCheck {
  /** The error message for a connection that is over a limit, or null if the connection is accepted. */
  readonly refusal: string | null;
  /** Whether the server is so far over a connection limit that this connection is dropped before login. */
  readonly isCutOff: boolean;
}

/** A new connection's address and logger, with the result of checking it against the connection limits. */
export interface IncomingConnection extends LimitCheck {
  readonly address: string;
  /** Logs a message, prefixed with the connection's number and address. */
  readonly log: Logger;
}

type ListConnections = () => Iterable<{ readonly address: string }>;

/** Enforces the limits on total and per-address connections, counting ssh and web connections together. */
export class ConnectionLimit {
  private readonly lists: ListConnections[] = [];
  private count = 0;

  constructor(private readonly options: Pick<LobbyOptions, 'limits' | 'log'>) {}

  /** Registers a callback that lists the ssh or web server's open connections, to count them towards the limits. */
  track(list: ListConnections): void {
    this.lists.push(list);
  }

  /** Checks a new connection against the limits, and logs it if it is dropped before login. */
  check(address: string): IncomingConnection {
    const name = `connection ${++this.count} from ${address}`;
    const log = (message: string): void => this.options.log(`${name} ${message}`);
    const open = this.lists.flatMap((list) => Array.from(list(), (other) => other.address));
    const checked = checkLimits(address, open, this.options.limits);
    if (checked.isCutOff) log(`refused: ${checked.refusal}`);
    return { ...checked, address, log };
  }
}

/** Checks a new connection against the total and per-address limits, given the addresses of the open connections. */
export function checkLimits(address: string, open: readonly string[], limits: Limits): LimitCheck {
  const { connections, connectionsPerAddress } = limits;
  const neighbours = isLoopback(address) ? 0 : open.filter((other) => other === address).length;
  const excess = Math.max(open.length - connections, neighbours - connectionsPerAddress);
  const refusal =
    open.length >= connections
      ? `The server is full: its limit is ${connections} connections.`
      : `Too many connections from your address: the limit is ${connectionsPerAddress}.`;
  return { refusal: excess >= 0 ? refusal : null, isCutOff: excess >= EXTRA_CONNECTIONS };
}
