/** The default ssh port, both for a dedicated server and for a room that a player hosts on their own machine. */
export const DEFAULT_PORT = 2222;

/** The default port for browsers that join a room which a player hosts on their own machine. */
export const DEFAULT_WEB_PORT = 8222;

/** The IPv4 loopback address, which only this machine can reach. */
export const LOOPBACK_ADDRESS = '127.0.0.1';

/**
 * The kinds of network that this machine can be connected to: a LAN (`local`), a VPN (`private`), or a network of
 * containers or virtual machines (`virtual`). The kind that friends are most likely to connect through comes first.
 */
export const NETWORK_KINDS = ['local', 'private', 'virtual'] as const;

/** A network that this machine is connected to. */
export interface Network {
  readonly address: string;
  /** The operating system's name for the network interface. */
  readonly name: string;
  /** A `private` network is a VPN such as Tailscale. A `virtual` network leads only to containers or virtual machines. */
  readonly kind: (typeof NETWORK_KINDS)[number];
}
