import { Timer } from '../../lobby/clock.ts';
import type { Endpoints } from './announcements.ts';
import { RelayConnection, type TunnelOptions } from './relay-connection.ts';

/** The wait before another attempt doubles up to the longest. A connection that lasts that long resets the wait. */
const RETRY = { firstMs: 2000, longestMs: 60_000 };

/**
 * The login names for a relay that takes any. localhost.run keeps a tunnel's name between connections for a client
 * with a key, and tells a client whose key it refuses to log in as `nokey`.
 */
const USERS = { usual: 'stack-games', afterRefusal: 'nokey' };

/** The state of a tunnel: where friends can reach it, and what its host should be told, if anything. */
export interface TunnelState extends Endpoints {
  readonly notice: string | null;
}

/** A reverse tunnel through a relay, which is opened again whenever it fails. */
export class Tunnel {
  private connection: RelayConnection | null = null;
  private readonly retry = new Timer(this.options.clock);
  private retryMs = RETRY.firstMs;
  private firstSite: string | null = null;

  constructor(
    private readonly options: TunnelOptions,
    private readonly onChange: (state: TunnelState) => void,
  ) {
    onChange({ site: null, address: null, notice: `Connecting to ${options.relay.host}…` });
    this.connect(USERS.usual);
  }

  /** Closes the tunnel for good. */
  close(): void {
    this.retry.stop();
    this.connection?.close();
  }

  private connect(user: string): void {
    const { relay, clock } = this.options;
    const startedAt = clock.now();
    this.connection = new RelayConnection(this.options, relay.user ?? user, {
      onOpen: (endpoints) => {
        this.firstSite ??= endpoints.site;
        const notice = endpoints.site === this.firstSite ? null : 'The link has changed: send it again.';
        this.onChange({ ...endpoints, notice });
      },
      onFailure: (problem, isLoginRefused) => {
        if (clock.now() - startedAt >= RETRY.longestMs) this.retryMs = RETRY.firstMs;
        this.retry.start(this.retryMs, () => this.connect(isLoginRefused ? USERS.afterRefusal : user));
        this.retryMs = Math.min(2 * this.retryMs, RETRY.longestMs);
        this.onChange({ site: null, address: null, notice: `No link, trying again: ${problem}` });
      },
    });
  }
}
