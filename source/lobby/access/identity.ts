/** How a browser's key begins. This keeps it apart from ssh's fingerprints, which are digests of what is public. */
export const BROWSER_KEY_PREFIX = 'browser:';

/** What a connection has told, or proved, about itself. */
export interface Identity {
  /** Its login name. It is empty if an invitation stood in its place. */
  readonly user: string;
  /** The fingerprint of its ssh key or of its browser's secret, if it has one. */
  readonly key: string | null;
  readonly address: string;
  /** Whoever is at this machine's own keyboard may use its files. Loopback is spared the limits for an address. */
  readonly origin: 'keyboard' | 'loopback' | 'network';
  /** Whether it plays in JSON lines, and so cannot do what a host must. */
  readonly isProgram?: boolean;
}
