import { type ReactElement, useState } from 'react';
import { OK, type Result } from '../../core/result.ts';
import type { Hosting } from '../../lobby/protocol/hosting.ts';
import {
  NETWORK_QUESTION,
  networkChoices,
  type Route,
  startHosting,
  tunnelRoute,
} from '../../lobby/protocol/networks.ts';
import type { RoomProps } from '../client-props.ts';
import { Menu } from '../components/controls/menu.tsx';
import type { MenuItem } from '../components/controls/menu-item.ts';
import { useTextField } from '../hooks/use-text-field.ts';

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

  const start = async (route: Route): Promise<void> => {
    const notes = await startHosting(route, { hosting, send, room, last });
    if (notes.ok) onListening(notes.value);
    else setProblem(notes.reason);
  };
  const startTunnel = (text: string): Result => {
    const route = tunnelRoute(text);
    if (!route.ok) return route;
    void start(route.value);
    return OK;
  };
  const askTunnel = (): void =>
    field.ask({
      id: 'tunnel',
      initial: last?.tunnel ?? '',
      maxLength: 260,
      answer: (text, reply) => reply(startTunnel(text)),
    });

  const items: MenuItem[] = [
    { id: 'back', label: 'Not now', onSelect: onBack },
    ...networkChoices(networks, last).map(({ route, ...words }) => ({
      ...words,
      onSelect: route === null ? askTunnel : () => void start(route),
    })),
    ...moreItems,
  ];
  return (
    <Menu
      title={NETWORK_QUESTION.title}
      intro={[NETWORK_QUESTION.about]}
      {...{ items, field, problem }}
      firstId={last?.network}
      onMove={() => setProblem(undefined)}
      keys={{ back: onBack }}
    />
  );
}
