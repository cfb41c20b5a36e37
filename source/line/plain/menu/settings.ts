import type { Result } from '../../../core/result.ts';
import { type Client, sendAndWait } from '../../../lobby/protocol/client.ts';
import { defaultPerson } from '../../../lobby/protocol/defaults.ts';
import { PUBLIC_RELAY, parseRelay, RELAY_SETTING } from '../../../lobby/protocol/relay.ts';
import { BOARD_MODES, PACES, type Preferences } from '../../../storage/settings.ts';
import { setOwnName } from '../questions.ts';
import type { MenuContext } from './context.ts';
import { editFields, type Field, wordField } from './fields.ts';

/** Lets the player change their name and the preferences that apply in plain-text mode. */
export async function editSettings({ client, dialog, setPaced }: MenuContext): Promise<void> {
  setPaced(true);
  await editFields(dialog, 'Settings.', 'Type a change, such as board off, or press Enter for the menu.', () =>
    fieldsOf(client),
  );
  setPaced(false);
}

function fieldsOf(client: Client): Field[] {
  const { settings } = client.snapshot();
  const set = (preferences: Partial<Preferences>): Promise<Result> =>
    sendAndWait(client, { type: 'set-preferences', preferences });
  const toggle = (key: 'autoEndTurn' | 'botOffers' | 'rivalsTalk', label: string, about: string): Field =>
    wordField({ label, about }, ['on', 'off'], settings[key] ? 'on' : 'off', (word) => set({ [key]: word === 'on' }));
  return [
    {
      label: 'Your name',
      value: defaultPerson(settings).name,
      about: 'Type the name under which new games seat you.',
      set: (name) => setOwnName(client, name),
    },
    wordField(
      { label: 'Board', about: "What is read of Monopoly's board before each of your turns." },
      BOARD_MODES,
      settings.plainBoard,
      (plainBoard) => set({ plainBoard }),
    ),
    toggle('autoEndTurn', 'End turns for me', 'In classic Monopoly, unless you have a new set to build on.'),
    toggle('botOffers', "Bots' offers", 'Whether prompts give the trades that bots suggest.'),
    toggle('rivalsTalk', 'Rivals talk', 'Whether rivals say a few words at the big moments.'),
    wordField(
      { label: 'Pace', about: 'How long bots wait at a table with friends, and on the full screen.' },
      PACES,
      settings.pace,
      (pace) => set({ pace }),
    ),
    {
      ...RELAY_SETTING,
      value: settings.relay || PUBLIC_RELAY,
      set: (relay) => {
        const parsed = parseRelay(relay);
        return parsed.ok ? set({ relay }) : parsed;
      },
    },
  ];
}
