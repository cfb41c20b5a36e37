import { stepFrom } from '../../core/lists.ts';
import { PACES, type Preferences } from '../../storage/settings.ts';
import type { ClientProps } from '../client-props.ts';
import type { MenuItem } from '../components/controls/menu-list.tsx';

/** Returns a menu item that cycles through a list of values when the player presses an arrow key or Enter. */
export function cycleItem<Value>(
  item: Omit<MenuItem, 'onSelect'>,
  values: readonly Value[],
  current: Value,
  set: (value: Value) => void,
): MenuItem {
  const onStep = (by: number): void => set(stepFrom(values, current, by));
  return { ...item, onStep, onSelect: () => onStep(1) };
}

/** Returns a menu item that toggles a setting on and off. */
export function switchItem(item: Omit<MenuItem, 'onSelect'>, isOn: boolean, set: (isOn: boolean) => void): MenuItem {
  return cycleItem({ ...item, value: isOn ? 'on' : 'off' }, [false, true], isOn, set);
}

/** Sends the command that updates some of a client's preferences. */
export function setPreferences(send: ClientProps['send'], preferences: Partial<Preferences>): void {
  send({ type: 'set-preferences', preferences });
}

/** Returns the menu items for the preferences that all games share: the bots' speed, and animation. */
export function preferenceItems({ snapshot, send }: ClientProps): MenuItem[] {
  const { pace, animation } = snapshot.settings;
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
  ];
}
