import type { Network } from '../../core/network.ts';
import type { Result } from '../../core/result.ts';
import type { Address } from './invitation.ts';

/** The ports for ssh and for browsers. */
export interface Ports {
  readonly port: number;
  readonly webPort: number;
}

/** Where to listen, with the ports to try first, and where invitations lead once ssh's port is known. */
export interface HostingChoice extends Ports {
  readonly host: string;
  addressesFor(port: number): Address[];
}

/** What the screens have of the transports through which friends come. */
export interface Hosting {
  /** The likeliest to have friends on it comes first. */
  networks(): readonly Network[];
  /** Starts listening, in place of any earlier way, and gives the ports that it got. */
  start(choice: HostingChoice): Promise<Result<Ports>>;
  stop(): Promise<void>;
}
