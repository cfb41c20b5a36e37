import { ok, type Result } from '../core/result.ts';
import { GuessLimit } from '../lobby/access/guess-limit.ts';
import type { Lobby } from '../lobby/lobby.ts';
import { type Address, httpUrlOf } from '../lobby/protocol/invitation.ts';
import { describeFileError } from '../storage/files/errors.ts';
import type { Access } from './shared/access.ts';
import { ConnectionLimit } from './shared/connection-limit.ts';
import type { Listener } from './shared/listener.ts';
import { Strangers } from './shared/strangers.ts';
import type { FrontEnds } from './ssh/front-end.ts';
import type { KeyPair } from './ssh/keys.ts';
import { SshServer } from './ssh/server.ts';
import { WebServer } from './web/server.ts';

/** The configuration of the web server. */
export interface WebOptions {
  readonly port: number;
  /** The base URL of invitation links. By default there is one for each advertised ssh host name, on the web port. */
  readonly site?: string;
  readonly trustsProxy?: boolean;
  /** The machine's `.local` name, under which the page is served too. */
  readonly localName?: string;
}

/** The ssh and web servers' settings: who may log in, which UIs players get, and whether browsers are served. */
export interface TransportOptions {
  readonly access: Access;
  readonly frontEnds: FrontEnds;
  readonly web?: WebOptions;
  /** Returns the addresses to show in invitations, given the port on which the ssh server listens. */
  addressesFor(port: number): Address[];
}

/** The listening sockets for ssh and, if browsers are served, for the web. */
export interface Listeners {
  readonly ssh: Listener;
  readonly web: Listener | null;
}

/** The running ssh and web servers of a lobby. */
export interface Transports {
  readonly port: number;
  readonly webPort: number | null;
  readonly ssh: SshServer;
  readonly web: WebServer | null;
  /** Closes the ports, shows a message to every player, and closes every connection. */
  stop(message: string): Promise<void>;
}

/** Starts a lobby's ssh and web servers on ports that are already open. The two servers share their limits. */
export function startTransports(
  lobby: Lobby,
  listeners: Listeners,
  hostKey: KeyPair,
  { access, frontEnds, addressesFor, web: webOptions }: TransportOptions,
): Transports {
  const { port } = listeners.ssh;
  const webPort = listeners.web?.port ?? null;
  const addresses = addressesFor(port);
  const sites = webPort === null ? [] : sitesOf(addresses, webPort, webOptions?.site);
  const sockets = [listeners.ssh, listeners.web].flatMap((listener) => listener?.socket ?? []);
  const shared = {
    lobby,
    access,
    guesses: new GuessLimit(lobby.options.clock, lobby.options.limits),
    connectionLimit: new ConnectionLimit(lobby.options),
    strangers: lobby.options.place === 'home' ? new Strangers(sockets, lobby.options.limits.strangers) : null,
  };
  const trustsProxy = webOptions?.trustsProxy === true;
  const localSite =
    webPort !== null && webOptions?.localName ? httpUrlOf({ host: webOptions.localName, port: webPort }) : null;
  const web = listeners.web && new WebServer(listeners.web.socket, { ...shared, localSite, trustsProxy });
  const ssh = new SshServer(listeners.ssh.socket, hostKey, { ...shared, frontEnds });
  for (const socket of sockets) socket.on('error', (error) => lobby.options.log(`error: ${describeFileError(error)}`));
  lobby.setListening({ addresses, sites, fingerprint: hostKey.fingerprint });
  const stop = async (message: string): Promise<void> =>
    void (await Promise.all([ssh.stop(message), web?.stop(message)]));
  return { port, webPort, ssh, web, stop };
}

/** Opens the ssh port and then the optional web port. If the web port fails, the ssh port is closed again. */
export async function openPorts(
  forSsh: () => Promise<Result<Listener>>,
  forWeb: (() => Promise<Result<Listener>>) | undefined,
): Promise<Result<Listeners>> {
  const ssh = await forSsh();
  if (!ssh.ok) return ssh;
  const web = (await forWeb?.()) ?? ok(null);
  if (!web.ok) ssh.value.socket.close();
  return web.ok ? ok({ ssh: ssh.value, web: web.value }) : web;
}

function sitesOf(addresses: readonly Address[], port: number, given: string | undefined): string[] {
  return given === undefined ? addresses.map(({ host }) => httpUrlOf({ host, port })) : [given];
}
