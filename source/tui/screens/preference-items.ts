import { PACES, type Preferences } from '../../storage/settings.ts';
import type { ClientProps } from '../client-props.ts';
import { cycleItem, type MenuItem, switchItem } from '../components/controls/menu-item.ts';

/** Sends the command that updates some of a client's preferences. */
export function setPreferences(send: ClientProps['send'], preferences: Partial<Preferences>): void {
  send({ type: 'set-preferences', preferences });
}

/** Returns the menu items for the preferences that all games share: the bots' speed, animation and the rivals' talk. */
export function preferenceItems({ snapshot, send }: ClientProps): MenuItem[] {
  const { pace, animation, rivalsTalk } = snapshot.settings;
  return [
    cycleItem(
      {
        id: 'pace',
        label: "Bots' pace",
        value: pace,
        about: "How long bots wait before each move. At a shared table, the host's pace counts.",
      },
      PACES,
      pace,
      (next) => setPreferences(send, { pace: next }),
    ),
    switchItem(
      { id: 'animation', label: 'Animation', about: 'Whether dice tumble, pieces hop and banners show.' },
      animation,
      (next) => setPreferences(send, { animation: next }),
    ),
    switchItem(
      { id: 'talk', label: 'Rivals talk', about: 'Whether rivals say a few words at the big moments.' },
      rivalsTalk,
      (next) => setPreferences(send, { rivalsTalk: next }),
    ),
  ];
}
