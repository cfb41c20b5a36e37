import type { ReactElement } from 'react';
import { CATALOG } from '../../games/catalog.ts';
import { defaultPerson } from '../../lobby/protocol/defaults.ts';
import { screensOf } from '../catalog.ts';
import type { ClientProps } from '../client-props.ts';
import { Menu } from '../components/controls/menu.tsx';
import { useTextField } from '../hooks/use-text-field.ts';
import { nameQuestion } from './name-screen.tsx';
import { preferenceItems } from './preference-items.ts';

/** Renders the local player's settings menu: their name, the general preferences and each game's own. */
export function SettingsScreen({ snapshot, send, onBack }: ClientProps & { onBack(): void }): ReactElement {
  const field = useTextField();
  const { name } = defaultPerson(snapshot.settings);
  const rename = (): void =>
    field.ask(nameQuestion(name, (text, reply) => send({ type: 'set-name', name: text }, reply)));
  const items = [
    { id: 'name', label: 'Your name', value: name, about: 'New games seat you under this name.', onSelect: rename },
    ...preferenceItems({ snapshot, send }),
    ...CATALOG.flatMap((game) => screensOf(game).preferenceItems?.({ snapshot, send }) ?? []),
    { id: 'back', label: 'Back', onSelect: onBack },
  ];
  return <Menu title="Settings" items={items} field={field} keys={{ back: onBack }} />;
}
