import { ok, type Result } from '../../core/result.ts';
import type { Lobby } from '../../lobby/lobby.ts';
import type { Hosting, HostingChoice, Ports } from '../../lobby/protocol/hosting.ts';
import { networksOf } from '../../server/shared/addresses.ts';
import type { Transports } from '../../server/transports.ts';

/** The ssh and web servers through which friends join a room that is hosted from the local player's own program. */
export class HomeServer implements Hosting {
  readonly networks: Hosting['networks'] = networksOf;
  private transports: Transports | null = null;
  /** The queue of start and stop operations, which run in order so that a stop cannot overtake a start. */
  private queue: Promise<unknown> = Promise.resolve();

  /**
   * `folder` holds the ssh host key. The standalone server (the `serve` subcommand) uses the same key, so that ssh
   * clients do not warn of a changed key when this machine switches between the two ways of hosting.
   */
  constructor(
    private readonly lobby: Lobby,
    private readonly folder: string,
  ) {}

  /** Starts listening for friends' connections, after stopping any servers that are already running. */
  start(choice: HostingChoice): Promise<Result<Ports>> {
    void this.stop();
    return this.enqueue(() => this.listen(choice));
  }

  /** Stops the ssh and web servers, and disconnects the friends who joined through them. */
  stop(): Promise<void> {
    return this.enqueue(async () => {
      const { transports } = this;
      this.transports = null;
      this.lobby.setListening(null);
      await transports?.stop('The table is no longer at this address. Ask the host for a new invitation.');
    });
  }

  private enqueue<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async listen(choice: HostingChoice): Promise<Result<Ports>> {
    // The ssh and web servers are imported on demand, so that they do not slow down the start of a local game.
    const { openToGuests } = await import('../../server/open-to-guests.ts');
    const { remoteFrontEnds } = await import('./remote-front-end.ts');
    const opened = await openToGuests(this.lobby, this.folder, remoteFrontEnds(), choice);
    if (!opened.ok) return opened;
    this.transports = opened.value;
    return ok({ port: opened.value.port, webPort: opened.value.webPort ?? choice.webPort });
  }
}
