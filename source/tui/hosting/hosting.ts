import type { Network } from '../../core/network.ts';
import type { Result } from '../../core/result.ts';
import type { Address } from '../../lobby/invitation.ts';

/** Where to listen, and where invitations lead once the port is known. */
export interface HostingChoice {
  readonly host: string;
  /** The port to try first. */
  readonly port: number;
  addressesFor(port: number): Address[];
}

/** What the screens have of the transport through which friends come. */
export interface Hosting {
  /** The likeliest to have friends on it comes first. */
  networks(): readonly Network[];
  /** Starts listening, in place of any earlier way, and gives the port that it got. */
  start(choice: HostingChoice): Promise<Result<number>>;
  stop(): Promise<void>;
}
