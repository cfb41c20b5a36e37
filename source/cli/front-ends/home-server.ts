import { ok, type Result } from '../../core/result.ts';
import type { Lobby } from '../../lobby/lobby.ts';
import type { Hosting, HostingChoice, Ports } from '../../lobby/protocol/hosting.ts';
import { networksOf } from '../../server/shared/addresses.ts';
import type { Transports } from '../../server/transports.ts';

/** Lets friends into the lobby of the program that is running at this keyboard. */
export class HomeServer implements Hosting {
  readonly networks: Hosting['networks'] = networksOf;
  private transports: Transports | null = null;
  /** Settles once all that has been asked so far is done, so that a stop cannot overtake a start. */
  private queue: Promise<unknown> = Promise.resolve();

  /** The folder holds the host key. It is that of `serve`, or ssh would warn friends that the key has changed. */
  constructor(
    private readonly lobby: Lobby,
    private readonly folder: string,
  ) {}

  /** Starts listening, in place of any earlier way. */
  start(choice: HostingChoice): Promise<Result<Ports>> {
    void this.stop();
    return this.enqueue(() => this.listen(choice));
  }

  /** Stops listening, and ends the friends' connections. */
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
    // Loaded only now, so that a game at home does not wait for ssh or the web.
    const { openToGuests } = await import('../../server/transports.ts');
    const { remoteFrontEnds } = await import('./remote-front-end.tsx');
    const opened = await openToGuests(this.lobby, this.folder, remoteFrontEnds(), choice);
    if (!opened.ok) return opened;
    this.transports = opened.value;
    return ok({ port: opened.value.port, webPort: opened.value.webPort ?? choice.webPort });
  }
}
