import { ok, type Result } from '../core/result.ts';
import type { Lobby } from '../lobby/lobby.ts';
import type { HostingChoice } from '../lobby/protocol/hosting.ts';
import { Tunnel, type TunnelState } from './relay/tunnel.ts';
import { localName } from './shared/addresses.ts';
import { listenWithFallback } from './shared/listener.ts';
import type { FrontEnds } from './ssh/front-end.ts';
import { loadKey } from './ssh/keys.ts';
import { openPorts, startTransports, type Transports } from './transports.ts';

/**
 * Starts the ssh and web servers for a room that a player hosts, on the requested ports or else on free ones. If the
 * player has chosen a relay, a tunnel to those ports is opened in the background.
 */
export async function openToGuests(
  lobby: Lobby,
  folder: string,
  frontEnds: FrontEnds,
  { host, port, webPort, addressesFor, relay }: HostingChoice,
): Promise<Result<Transports>> {
  const hostKey = loadKey(folder, 'host');
  if (!hostKey.ok) return hostKey;
  const relayKey = relay === undefined ? ok(null) : loadKey(folder, 'relay');
  if (!relayKey.ok) return relayKey;
  const listeners = await openPorts(
    () => listenWithFallback(host, port),
    () => listenWithFallback(host, webPort),
  );
  if (!listeners.ok) return listeners;
  const transports = startTransports(lobby, listeners.value, hostKey.value, {
    // No ssh key or password is required, because a room that a player hosts admits only people with its invitation.
    access: { keys: null, password: null },
    frontEnds,
    addressesFor,
    // The page tells its visitors the machine's name, which is no use to them on the internet.
    web: { port: webPort, localName: relay === undefined ? localName() : undefined },
  });
  if (relay === undefined || relayKey.value === null) return ok(transports);
  const ports = { port: transports.port, webPort: transports.webPort ?? webPort };
  const options = { relay, ports, folder, key: relayKey.value, clock: lobby.options.clock };
  const tunnel = new Tunnel(options, followTunnel(lobby, transports));
  // The tunnel is closed last, because it carries the goodbyes.
  return ok({ ...transports, stop: (message) => transports.stop(message).finally(() => tunnel.close()) });
}

/** Returns a callback that keeps the invitation up to date with a tunnel, and sends open pages to any new name. */
function followTunnel(lobby: Lobby, { web }: Transports): (state: TunnelState) => void {
  let lastSite: string | null = null;
  return ({ site, address, notice }) => {
    if (lobby.listening === null) return;
    lobby.setListening({
      ...lobby.listening,
      addresses: address === null ? [] : [address],
      sites: site === null ? [] : [site],
      relayNotice: notice ?? undefined,
    });
    if (site !== null && lastSite !== null && site !== lastSite) web?.sendPagesTo(site);
    lastSite = site ?? lastSite;
  };
}
