import type { Limits, Logger } from '../../lobby/limits.ts';
import type { LobbyOptions } from '../../lobby/lobby.ts';
import { isLoopback } from './addresses.ts';

/** Past a limit, this many more may log in, only to be told why they cannot stay. Beyond that they are just cut off. */
const EXTRA_CONNECTIONS = 8;

/** What becomes of a new connection. */
export interface LimitCheck {
  /** Why it cannot stay, or null if it can. */
  readonly refusal: string | null;
  /** Whether it may not even log in to be told. */
  readonly isCutOff: boolean;
}

/** A new connection, and what becomes of it. */
export interface IncomingConnection extends LimitCheck {
  readonly address: string;
  /** Logs a line under the connection's number and address. */
  readonly log: Logger;
}

type ListConnections = () => Iterable<{ readonly address: string }>;

/** The limits on connections, over all the transports of a lobby. */
export class ConnectionLimit {
  private readonly lists: ListConnections[] = [];
  private count = 0;

  constructor(private readonly options: Pick<LobbyOptions, 'limits' | 'log'>) {}

  /** Counts a transport's connections from now on. */
  track(list: ListConnections): void {
    this.lists.push(list);
  }

  /** Holds a new connection against those that are open, and logs it if it is cut off. */
  check(address: string): IncomingConnection {
    const name = `connection ${++this.count} from ${address}`;
    const log = (message: string): void => this.options.log(`${name} ${message}`);
    const open = this.lists.flatMap((list) => Array.from(list(), (other) => other.address));
    const checked = checkLimits(address, open, this.options.limits);
    if (checked.isCutOff) log(`refused: ${checked.refusal}`);
    return { ...checked, address, log };
  }
}

/** Holds a new connection against the limits, given the addresses of those that are open. */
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
