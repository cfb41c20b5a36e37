import type { ReactElement } from 'react';
import { CATALOG } from '../../games/catalog.ts';
import { defaultPerson } from '../../lobby/protocol/defaults.ts';
import { PUBLIC_RELAY, parseRelay, RELAY_SETTING } from '../../lobby/protocol/relay.ts';
import { screensOf } from '../catalog.ts';
import type { ClientProps } from '../client-props.ts';
import { Menu } from '../components/controls/menu.tsx';
import { useTextField } from '../hooks/use-text-field.ts';
import { nameQuestion } from './name-screen.tsx';
import { preferenceItems } from './preference-items.ts';

/** Renders the local player's settings menu: their name, the general preferences, each game's own and the relay. */
export function SettingsScreen({ snapshot, send, onBack }: ClientProps & { onBack(): void }): ReactElement {
  const field = useTextField();
  const { name } = defaultPerson(snapshot.settings);
  const rename = (): void =>
    field.ask(nameQuestion(name, (text, reply) => send({ type: 'set-name', name: text }, reply)));
  const { relay } = snapshot.settings;
  const askRelay = (): void =>
    field.ask({
      id: 'relay',
      initial: relay,
      maxLength: 400,
      isKeptOnLeaving: true,
      answer: (text, reply) => {
        const parsed = parseRelay(text);
        if (parsed.ok) send({ type: 'set-preferences', preferences: { relay: text.trim() } }, reply);
        else reply(parsed);
      },
    });
  const items = [
    { id: 'name', label: 'Your name', value: name, about: 'New games seat you under this name.', onSelect: rename },
    ...preferenceItems({ snapshot, send }),
    ...CATALOG.flatMap((game) => screensOf(game).preferenceItems?.({ snapshot, send }) ?? []),
    { id: 'relay', ...RELAY_SETTING, value: relay || PUBLIC_RELAY, onSelect: askRelay },
    { id: 'back', label: 'Back', onSelect: onBack },
  ];
  return <Menu title="Settings" items={items} field={field} keys={{ back: onBack }} />;
}
