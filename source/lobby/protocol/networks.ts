import { DEFAULT_PORT, DEFAULT_WEB_PORT, LOOPBACK_ADDRESS, type Network } from '../../core/network.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Send } from './client.ts';
import type { Hosting, HostingChoice, Ports } from './hosting.ts';
import { parseAddress } from './invitation.ts';
import type { RoomSnapshot } from './snapshot.ts';

/** The question that a host is asked before any port is opened, and what the answer means. */
export const NETWORK_QUESTION = {
  title: 'Who may reach your table?',
  about:
    'Friends join with ssh or a browser, through two ports that stay open until you close the table. ' +
    'Only your invitation lets anyone in, and only to the game.',
} as const;

const NETWORK_WORDS: Readonly<Record<Network['kind'], { readonly label: string; readonly about: string }>> = {
  local: { label: 'This network', about: 'Friends on the same Wi-Fi or cable. Your firewall may ask about it.' },
  private: {
    label: 'Your private network',
    about: 'Friends anywhere who are on it too, through Tailscale or the like.',
  },
  virtual: { label: 'A virtual network', about: 'Most likely only containers and virtual machines on this computer.' },
};

/** One way for friends to reach a room on this machine. */
export interface Route extends Omit<HostingChoice, keyof Ports> {
  /** The name under which the settings remember the route. */
  readonly id: string;
  readonly tunnel?: { readonly address: string; notesFor(ports: Ports): string[] };
}

/** An answer to the question of who may reach a room. A tunnel has no route until its far end has been named. */
export interface NetworkChoice {
  readonly id: string;
  readonly label: string;
  readonly value: string;
  readonly about: string;
  readonly route: Route | null;
}

/** Returns the ways in which friends could reach this machine, given how they last did. */
export function networkChoices(networks: readonly Network[], last: Settings['hosting']): NetworkChoice[] {
  const direct = (id: string, host: string, names: readonly string[]): Pick<NetworkChoice, 'id' | 'route'> => ({
    id,
    route: { id, host, addressesFor: (port) => names.map((name) => ({ host: name, port })) },
  });
  const real = networks.filter(({ kind }) => kind !== 'virtual').map(({ address }) => address);
  const all = {
    ...direct('all', '0.0.0.0', real),
    label: 'All your networks',
    value: 'an invitation for each',
    about: 'For friends who are on different ones.',
  };
  return [
    ...networks.map(({ address, name, kind }) => ({
      ...direct(address, address, [address]),
      ...NETWORK_WORDS[kind],
      value: `${address} (${name})`,
    })),
    ...(real.length > 1 ? [all] : []),
    {
      id: 'tunnel',
      route: null,
      label: 'A tunnel',
      value: last?.tunnel || 'through a machine of yours',
      about: 'Friends anywhere, through ssh -R. You are asked for the name of the machine that they can reach.',
    },
    {
      ...direct('loopback', LOOPBACK_ADDRESS, [LOOPBACK_ADDRESS]),
      label: 'This machine only',
      value: LOOPBACK_ADDRESS,
      about: 'Other windows and other users here. It is a good way to try it out.',
    },
  ];
}

/** Returns the route through a tunnel whose far end a player has typed. */
export function tunnelRoute(text: string): Result<Route> {
  const parsed = parseAddress(text);
  if (!parsed.ok) return refuse(`it ${parsed.reason}`);
  const far = { port: DEFAULT_PORT, ...parsed.value };
  const notesFor = ({ port, webPort }: Ports): string[] => [
    `In another window, run: ssh -N -R :${far.port}:${LOOPBACK_ADDRESS}:${port} ${far.host}`,
    `For the link, add: -R :${webPort}:${LOOPBACK_ADDRESS}:${webPort}`,
  ];
  return ok({
    id: 'tunnel',
    host: LOOPBACK_ADDRESS,
    addressesFor: () => [far],
    tunnel: { address: text.trim(), notesFor },
  });
}

/** Starts listening for a room's friends, and remembers the route. Returns any notes for the host. */
export async function startHosting(
  { id: network, host, addressesFor, tunnel }: Route,
  { hosting, send, room, last }: { hosting: Hosting; send: Send; room: RoomSnapshot; last: Settings['hosting'] },
): Promise<Result<string[]>> {
  // A reopened room asks for its previous ports, because the invitations that friends already hold name them.
  const previous = room.seats.some(({ status, isMine }) => status !== 'bot' && !isMine) ? last : null;
  const wanted = previous ?? { port: DEFAULT_PORT, webPort: DEFAULT_WEB_PORT };
  const started = await hosting.start({ host, addressesFor, port: wanted.port, webPort: wanted.webPort });
  if (!started.ok) return started;
  const { port, webPort } = started.value;
  const used = { network, port, webPort, tunnel: tunnel?.address ?? last?.tunnel ?? '' };
  send({ type: 'set-preferences', preferences: { hosting: used } });
  const isChanged =
    previous !== null && (previous.network !== network || previous.port !== port || previous.webPort !== webPort);
  const busy = port === wanted.port ? [] : [`Port ${wanted.port} is busy, so this table has ${port}.`];
  return ok([
    ...(tunnel?.notesFor(started.value) ?? busy),
    ...(isChanged ? ['The invitation has changed: send it again.'] : []),
  ]);
}
