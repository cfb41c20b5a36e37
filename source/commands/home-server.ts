import { ok, type Result } from '../core/result.ts';
import type { Lobby } from '../lobby/lobby.ts';
import { networksOf } from '../ssh/addresses.ts';
import type { SshServer } from '../ssh/server.ts';
import type { Hosting, HostingChoice } from '../tui/hosting/hosting.ts';

/** How many ports from the wanted one on are tried, before the system is asked for any. */
const PORTS_TO_TRY = 10;

/** Lets friends into the lobby of the program that is running at this keyboard. */
export class HomeServer implements Hosting {
  private ssh: SshServer | null = null;
  /** Settles once all that has been asked so far is done, so that a stop cannot overtake a start. */
  private queue: Promise<unknown> = Promise.resolve();

  /** The folder holds the host key. It is that of `serve`, or ssh would warn friends that the key has changed. */
  constructor(
    private readonly lobby: Lobby,
    private readonly folder: string,
    readonly networks: Hosting['networks'] = networksOf,
  ) {}

  /** Starts listening, in place of any earlier way. */
  start(choice: HostingChoice): Promise<Result<number>> {
    void this.stop();
    return this.enqueue(() => this.listen(choice));
  }

  /** Stops listening, and ends the friends' connections. */
  stop(): Promise<void> {
    return this.enqueue(async () => {
      const { ssh } = this;
      this.ssh = null;
      this.lobby.setListening(null);
      await ssh?.stop('The table is no longer at this address. Ask the host for a new invitation.');
    });
  }

  private enqueue<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async listen({ host, port: wanted, addressesFor }: HostingChoice): Promise<Result<number>> {
    // Loaded only now, so that a game at home does not wait for ssh.
    const [{ listenNear, SshServer }, { loadHostKey }, { remoteFrontEnds }] = await Promise.all([
      import('../ssh/server.ts'),
      import('../ssh/keys.ts'),
      import('./remote-front-end.tsx'),
    ]);
    const { lobby } = this;
    const hostKey = loadHostKey(this.folder);
    if (!hostKey.ok) return hostKey;
    const listener = await listenNear(host, wanted, PORTS_TO_TRY);
    if (!listener.ok) return listener;
    const { socket, port } = listener.value;
    // Any login will do, since the lobby of a home admits nobody who lacks the invitation.
    const access = { keys: null, password: null };
    this.ssh = new SshServer(socket, { lobby, chooseFrontEnd: remoteFrontEnds(), access, hostKey: hostKey.value });
    lobby.setListening({ addresses: addressesFor(port), fingerprint: hostKey.value.fingerprint });
    return ok(port);
  }
}
