/** The prefix of the keys that identify browsers. It stops a browser from posing as an ssh key's public fingerprint. */
export const BROWSER_KEY_PREFIX = 'browser:';

/** Returns whether a key is a browser's. Unlike an ssh client, a browser has another key for each origin. */
export function isBrowserKey(key: string | null | undefined): boolean {
  return key?.startsWith(BROWSER_KEY_PREFIX) === true;
}

/** Who a connection is from: its login name, ssh or browser key, and network address. */
export interface Identity {
  /** The connection's login name, or an empty string if an invitation was used as the login name. */
  readonly user: string;
  /** The fingerprint of the connection's ssh key or browser secret, or null if the connection has neither. */
  readonly key: string | null;
  readonly address: string;
  /**
   * Where a connection comes from. Only the local keyboard may use this machine's files, and loopback connections are
   * exempt from per-address limits.
   */
  readonly origin: 'keyboard' | 'loopback' | 'network';
  /** Whether the client is a program that plays in JSON lines, and so cannot carry out a host's duties. */
  readonly isProgram?: boolean;
}
