import { DEFAULT_PORT, DEFAULT_WEB_PORT, LOOPBACK_ADDRESS, type Network } from '../../../core/network.ts';
import { ok, type Result } from '../../../core/result.ts';
import type { Settings } from '../../../storage/settings.ts';
import type { Send } from '../client.ts';
import type { Hosting, HostingChoice, Ports } from '../hosting.ts';
import { parseRelay } from '../relay.ts';
import type { RoomSnapshot } from '../snapshot.ts';

/** The question that a host is asked before any port is opened, and what the answer means. */
export const NETWORK_QUESTION = {
  title: 'Who may reach your table?',
  about:
    'Friends join with ssh or a browser, until you close the table. ' +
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
}

/** An answer to the question of who may reach a room. It has no route if the setting for the relay is faulty. */
export interface NetworkChoice {
  readonly id: string;
  readonly label: string;
  readonly value: string;
  readonly about: string;
  readonly route: Result<Route>;
}

/** Returns the ways in which friends could reach this machine, given the setting that names a relay. */
export function networkChoices(networks: readonly Network[], relaySetting: string): NetworkChoice[] {
  const relay = parseRelay(relaySetting);
  const direct = (id: string, host: string, names: readonly string[]): Pick<NetworkChoice, 'id' | 'route'> => ({
    id,
    route: ok({ id, host, addressesFor: (port) => names.map((name) => ({ host: name, port })) }),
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
      id: 'relay',
      route: relay.ok ? ok({ id: 'relay', host: LOOPBACK_ADDRESS, addressesFor: () => [], relay: relay.value }) : relay,
      label: 'Anywhere',
      value: `through ${relay.ok ? relay.value.host : 'a relay'}`,
      about: 'Friends in any town get a link. You are asked first, and the settings can name another relay.',
    },
    {
      ...direct('loopback', LOOPBACK_ADDRESS, [LOOPBACK_ADDRESS]),
      label: 'This machine only',
      value: LOOPBACK_ADDRESS,
      about: 'Other windows and other users here. It is a good way to try it out.',
    },
  ];
}

/** Starts listening for a room's friends, and remembers the route. Returns any notes for the host. */
export async function startHosting(
  { id: network, ...route }: Route,
  { hosting, send, room, last }: { hosting: Hosting; send: Send; room: RoomSnapshot; last: Settings['hosting'] },
): Promise<Result<string[]>> {
  // A reopened room asks for its previous ports, because the invitations that friends already hold name them.
  const previous = room.seats.some(({ status, isMine }) => status !== 'bot' && !isMine) ? last : null;
  const wanted = previous ?? { port: DEFAULT_PORT, webPort: DEFAULT_WEB_PORT };
  const isRelayed = route.relay !== undefined;
  // Behind a relay no invitation names this machine's ports, so any free ones will do.
  const ports = isRelayed ? { port: 0, webPort: 0 } : { port: wanted.port, webPort: wanted.webPort };
  const started = await hosting.start({ ...route, ...ports });
  if (!started.ok) return started;
  const { port, webPort } = isRelayed ? wanted : started.value;
  send({ type: 'set-preferences', preferences: { hosting: { network, port, webPort } } });
  const busy = port === wanted.port ? [] : [`Port ${wanted.port} is busy, so this table has ${port}.`];
  if (previous === null) return ok(busy);
  if (previous.network !== network || previous.port !== port || previous.webPort !== webPort)
    return ok([...busy, 'The invitation has changed: send it again.']);
  return ok(route.relay?.site === null ? ['The link may be new: send it again.'] : []);
}
