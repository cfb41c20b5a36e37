import type { Network } from '../../core/network.ts';
import type { Result } from '../../core/result.ts';
import type { Address } from './invitation.ts';
import type { Relay } from './relay.ts';

/** The ports on which the program listens for ssh clients and for browsers. */
export interface Ports {
  readonly port: number;
  readonly webPort: number;
}

/** A host's choice of network interface and ports to listen on, and the addresses that friends are told to use. */
export interface HostingChoice extends Ports {
  readonly host: string;
  addressesFor(port: number): Address[];
  /** The relay that passes friends' connections on to those ports, if they do not connect directly. */
  readonly relay?: Relay;
}

/** The interface through which screens start and stop the ssh and web servers that friends connect to. */
export interface Hosting {
  /** Returns this machine's networks, starting with the one that friends are most likely to be on. */
  networks(): readonly Network[];
  /** Starts listening for friends, replacing any earlier listeners, and returns the ports that were actually bound. */
  start(choice: HostingChoice): Promise<Result<Ports>>;
  stop(): Promise<void>;
}
