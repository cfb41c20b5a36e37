import { ok, type Result } from '../core/result.ts';
import { GuessLimit } from '../lobby/access/guess-limit.ts';
import type { Lobby } from '../lobby/lobby.ts';
import type { HostingChoice } from '../lobby/protocol/hosting.ts';
import { type Address, webSite } from '../lobby/protocol/invitation.ts';
import type { Access } from './shared/access.ts';
import { ConnectionLimit } from './shared/connection-limit.ts';
import type { FrontEnds } from './shared/front-end.ts';
import { type Listener, listenWithFallback } from './shared/listener.ts';
import { type HostKey, loadHostKey } from './ssh/keys.ts';
import { SshServer } from './ssh/server.ts';
import { WebServer } from './web/server.ts';

/** How browsers are served. */
export interface WebOptions {
  readonly port: number;
  /** Where links lead, if not to that port on the hosts of the invitations. */
  readonly site?: string;
  readonly trustsProxy?: boolean;
}

/** Who may come to a lobby, and by which ways. */
export interface TransportOptions {
  readonly access: Access;
  readonly frontEnds: FrontEnds;
  readonly web?: WebOptions;
  /** Where invitations lead, given the port that ssh got. */
  addressesFor(port: number): Address[];
}

/** The ports that have been opened for ssh and, if it is wanted, the web. */
export interface Listeners {
  readonly ssh: Listener;
  readonly web: Listener | null;
}

/** The open ways into a lobby. */
export interface Transports {
  readonly port: number;
  readonly webPort: number | null;
  readonly ssh: SshServer;
  readonly web: WebServer | null;
  /** Closes the ports, tells the players why, and ends every connection. */
  stop(message: string): Promise<void>;
}

/** Starts the transports of a lobby on their ports, with one set of limits and front ends. */
export function startTransports(
  lobby: Lobby,
  listeners: Listeners,
  hostKey: HostKey,
  { access, frontEnds, addressesFor, web: webOptions }: TransportOptions,
): Transports {
  const { port } = listeners.ssh;
  const webPort = listeners.web?.port ?? null;
  const addresses = addressesFor(port);
  const sites = webPort === null ? [] : sitesOf(addresses, webPort, webOptions?.site);
  const { chooseFrontEnd, browserFrontEnd: frontEnd } = frontEnds;
  const shared = {
    lobby,
    access,
    guesses: new GuessLimit(lobby.options.clock, lobby.options.limits),
    connectionLimit: new ConnectionLimit(lobby.options),
  };
  const trustsProxy = webOptions?.trustsProxy === true;
  const web = listeners.web && new WebServer(listeners.web.socket, { ...shared, frontEnd, sites, trustsProxy });
  const ssh = new SshServer(listeners.ssh.socket, hostKey, { ...shared, chooseFrontEnd });
  lobby.setListening({ addresses, sites, fingerprint: hostKey.fingerprint });
  const stop = async (message: string): Promise<void> =>
    void (await Promise.all([ssh.stop(message), web?.stop(message)]));
  return { port, webPort, ssh, web, stop };
}

/** Opens the port for ssh, and then any for the web. If that fails, the first is closed again. */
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

/** Opens the transports on the lobby of a program at home, on the wanted ports or else on free ones. */
export async function openToGuests(
  lobby: Lobby,
  folder: string,
  frontEnds: FrontEnds,
  { host, port, webPort, addressesFor }: HostingChoice,
): Promise<Result<Transports>> {
  const hostKey = loadHostKey(folder);
  if (!hostKey.ok) return hostKey;
  const listeners = await openPorts(
    () => listenWithFallback(host, port),
    () => listenWithFallback(host, webPort),
  );
  if (!listeners.ok) return listeners;
  // Any login will do, since the lobby of a home admits nobody who lacks the invitation.
  const access = { keys: null, password: null };
  return ok(startTransports(lobby, listeners.value, hostKey.value, { access, frontEnds, addressesFor }));
}

function sitesOf(addresses: readonly Address[], port: number, given: string | undefined): string[] {
  return given === undefined ? addresses.map(({ host }) => webSite({ host, port })) : [given];
}
