/** The prefix of every browser's key, so that a browser cannot pose as an ssh key, whose fingerprint is public. */
export const BROWSER_KEY_PREFIX = 'browser:';

/** The identity that a connection has claimed or proved. */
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
