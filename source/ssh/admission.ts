import type { Limits } from '../lobby/limits.ts';
import { isLoopback } from './addresses.ts';

/** Past a limit, this many more may log in, only to be told why they cannot stay. Beyond that they are just cut off. */
const EXTRA_CONNECTIONS = 8;

/** What becomes of a new connection. */
export interface Admission {
  /** Why it cannot stay, or null if it can. */
  readonly refusal: string | null;
  /** Whether it may not even log in to be told. */
  readonly isCutOff: boolean;
}

/** Holds a new connection against the limits, given the addresses of those that are open. */
export function admissionOf(address: string, open: readonly string[], limits: Limits): Admission {
  const { connections, connectionsPerAddress } = limits;
  const neighbours = isLoopback(address) ? 0 : open.filter((other) => other === address).length;
  const excess = Math.max(open.length - connections, neighbours - connectionsPerAddress);
  const refusal =
    open.length >= connections
      ? `The server is full: its limit is ${connections} connections.`
      : `Too many connections from your address: the limit is ${connectionsPerAddress}.`;
  return { refusal: excess >= 0 ? refusal : null, isCutOff: excess >= EXTRA_CONNECTIONS };
}
