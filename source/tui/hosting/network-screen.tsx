import { type ReactElement, useState } from 'react';
import type { Hosting } from '../../lobby/protocol/hosting.ts';
import { relayQuestion } from '../../lobby/protocol/relay.ts';
import { NETWORK_QUESTION, networkChoices, type Route, startHosting } from '../../lobby/protocol/wording/networks.ts';
import type { RoomProps } from '../client-props.ts';
import { Confirm } from '../components/controls/confirm.tsx';
import { Menu } from '../components/controls/menu.tsx';
import type { MenuItem } from '../components/controls/menu-item.ts';
import { Pane } from '../components/layout/pane.tsx';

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
  const { hosting: last, relay } = snapshot.settings;
  const [networks] = useState(hosting.networks);
  const [problem, setProblem] = useState<string>();
  const [toConfirm, setToConfirm] = useState<Route | null>(null);

  const start = async (route: Route): Promise<void> => {
    const notes = await startHosting(route, { hosting, send, room, last });
    if (notes.ok) onListening(notes.value);
    else setProblem(notes.reason);
  };
  const choose = (route: Route): void => (route.relay === undefined ? void start(route) : setToConfirm(route));

  const items: MenuItem[] = [
    { id: 'back', label: 'Not now', onSelect: onBack },
    ...networkChoices(networks, relay).map(({ route, ...words }) => ({
      ...words,
      onSelect: () => (route.ok ? choose(route.value) : setProblem(route.reason)),
    })),
    ...moreItems,
  ];
  return (
    <>
      <Pane isFrozen={toConfirm !== null}>
        <Menu
          title={NETWORK_QUESTION.title}
          intro={[NETWORK_QUESTION.about]}
          {...{ items, problem }}
          firstId={last?.network}
          onMove={() => setProblem(undefined)}
          keys={{ back: onBack }}
        />
      </Pane>
      {toConfirm?.relay !== undefined && (
        <Confirm
          {...relayQuestion(toConfirm.relay)}
          yes="Yes, open it"
          onYes={() => {
            setToConfirm(null);
            void start(toConfirm);
          }}
          onNo={() => setToConfirm(null)}
        />
      )}
    </>
  );
}
