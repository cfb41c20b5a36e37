/** The port that a server or a table at home has, unless it is given another or finds it busy. */
export const DEFAULT_PORT = 2222;

/** The same, for the browsers that come to a table at home. */
export const DEFAULT_WEB_PORT = 8222;

/** The address that only this machine can reach. */
export const LOOPBACK_ADDRESS = '127.0.0.1';

/** The kinds of network, the likeliest to have friends on it first. */
export const NETWORK_KINDS = ['local', 'private', 'virtual'] as const;

/** One of the networks that this machine is on. */
export interface Network {
  readonly address: string;
  /** The system's name for its interface. */
  readonly name: string;
  /** A `private` one is a VPN such as Tailscale, and a `virtual` one leads only to containers or virtual machines. */
  readonly kind: (typeof NETWORK_KINDS)[number];
}
