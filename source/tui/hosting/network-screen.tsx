import { type ReactElement, useState } from 'react';
import { DEFAULT_PORT, DEFAULT_WEB_PORT, LOOPBACK_ADDRESS, type Network } from '../../core/network.ts';
import { OK, type Result, refuse } from '../../core/result.ts';
import type { Hosting, HostingChoice, Ports } from '../../lobby/protocol/hosting.ts';
import { parseAddress } from '../../lobby/protocol/invitation.ts';
import type { RoomProps } from '../client-props.ts';
import { Menu } from '../components/controls/menu.tsx';
import type { MenuItem } from '../components/controls/menu-item.ts';
import { useTextField } from '../hooks/use-text-field.ts';
import { setPreferences } from '../screens/preference-items.ts';

const NETWORK_WORDS: Readonly<Record<Network['kind'], { readonly label: string; readonly about: string }>> = {
  local: {
    label: 'This network',
    about: 'Friends on the same Wi-Fi or cable. Your firewall may ask about it.',
  },
  private: {
    label: 'Your private network',
    about: 'Friends anywhere who are on it too, through Tailscale or the like.',
  },
  virtual: { label: 'A virtual network', about: 'Most likely only containers and virtual machines on this computer.' },
};

interface Props extends RoomProps {
  readonly hosting: Hosting;
  readonly moreItems: readonly MenuItem[];
  /** Called once the server is listening, with any warnings or instructions for the host. */
  onListening(notes: readonly string[]): void;
  onBack(): void;
}

/**
 * Asks a player who is hosting a room which network friends will connect from, such as the local Wi-Fi. No port is
 * opened until the player picks a network. For a player who has never hosted, "Not now" is preselected.
 */
export function NetworkScreen({ snapshot, send, room, hosting, moreItems, onListening, onBack }: Props): ReactElement {
  const { hosting: last } = snapshot.settings;
  const [networks] = useState(hosting.networks);
  const [problem, setProblem] = useState<string>();
  const field = useTextField();
  // A reopened room asks for its previous ports, because the invitations that friends already hold name them.
  const hadFriends = room.seats.some(({ status, isMine }) => status !== 'bot' && !isMine);
  const previous = hadFriends ? last : null;
  const wanted = previous ?? { port: DEFAULT_PORT, webPort: DEFAULT_WEB_PORT };

  const start = async (
    network: string,
    choice: Omit<HostingChoice, keyof Ports>,
    tunnel?: { readonly address: string; notesFor(ports: Ports): string[] },
  ): Promise<void> => {
    const started = await hosting.start({ ...choice, port: wanted.port, webPort: wanted.webPort });
    if (!started.ok) return setProblem(started.reason);
    const { port, webPort } = started.value;
    setPreferences(send, { hosting: { network, port, webPort, tunnel: tunnel?.address ?? last?.tunnel ?? '' } });
    const isChanged =
      previous !== null && (previous.network !== network || previous.port !== port || previous.webPort !== webPort);
    const busy = port === wanted.port ? [] : [`Port ${wanted.port} is busy, so this table has ${port}.`];
    return onListening([
      ...(tunnel?.notesFor(started.value) ?? busy),
      ...(isChanged ? ['The invitation has changed: send it again.'] : []),
    ]);
  };
  const direct = (id: string, host: string, names: readonly string[]) => (): void =>
    void start(id, { host, addressesFor: (port) => names.map((name) => ({ host: name, port })) });
  const startTunnel = (text: string): Result => {
    const parsed = parseAddress(text);
    if (!parsed.ok) return refuse(`it ${parsed.reason}`);
    const far = { port: DEFAULT_PORT, ...parsed.value };
    const notesFor = ({ port, webPort }: Ports): string[] => [
      `In another window, run: ssh -N -R :${far.port}:${LOOPBACK_ADDRESS}:${port} ${far.host}`,
      `For the link, add: -R :${webPort}:${LOOPBACK_ADDRESS}:${webPort}`,
    ];
    void start('tunnel', { host: LOOPBACK_ADDRESS, addressesFor: () => [far] }, { address: text.trim(), notesFor });
    return OK;
  };

  const real = networks.filter(({ kind }) => kind !== 'virtual').map(({ address }) => address);
  const all: MenuItem = {
    id: 'all',
    label: 'All your networks',
    value: 'an invitation for each',
    about: 'For friends who are on different ones.',
    onSelect: direct('all', '0.0.0.0', real),
  };
  const items: MenuItem[] = [
    { id: 'back', label: 'Not now', onSelect: onBack },
    ...networks.map(({ address, name, kind }) => ({
      ...NETWORK_WORDS[kind],
      id: address,
      value: `${address} (${name})`,
      onSelect: direct(address, address, [address]),
    })),
    ...(real.length > 1 ? [all] : []),
    {
      id: 'tunnel',
      label: 'A tunnel',
      value: last?.tunnel || 'through a machine of yours',
      about: 'Friends anywhere, through ssh -R. Enter types the name of the machine that they can reach.',
      onSelect: () =>
        field.ask({
          id: 'tunnel',
          initial: last?.tunnel ?? '',
          maxLength: 260,
          answer: (text, reply) => reply(startTunnel(text)),
        }),
    },
    {
      id: 'loopback',
      label: 'This machine only',
      value: LOOPBACK_ADDRESS,
      about: 'Other windows and other users here. It is a good way to try it out.',
      onSelect: direct('loopback', LOOPBACK_ADDRESS, [LOOPBACK_ADDRESS]),
    },
    ...moreItems,
  ];
  return (
    <Menu
      title="Who may reach your table?"
      intro={[
        'Friends join with ssh or a browser, through two ports that stay open until you close the table. Only your invitation lets anyone in, and only to the game.',
      ]}
      {...{ items, field, problem }}
      firstId={last?.network}
      onMove={() => setProblem(undefined)}
      keys={{ back: onBack }}
    />
  );
}
