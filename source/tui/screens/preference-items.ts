import { at, wrapAround } from '../../core/lists.ts';
import { PACE_NAMES } from '../../match/bot-driver.ts';
import type { Preferences } from '../../storage/settings.ts';
import type { MenuItem } from '../components/menu.tsx';

/** Someone's preferences, and the way to change them. */
export interface PreferenceStore {
  readonly preferences: Preferences;
  prefer(changes: Partial<Preferences>): void;
  /** Whether so many share the process that there is no animation, whatever is preferred. */
  isCrowded?(): boolean;
}

/** A menu item whose value the arrows, or Enter, step through a list. */
export function cycleItem<Value>(
  item: Omit<MenuItem, 'onSelect'>,
  values: readonly Value[],
  current: Value,
  set: (value: Value) => void,
): MenuItem {
  const onStep = (by: number): void => set(at(values, wrapAround(values.indexOf(current) + by, values.length)));
  return { ...item, onStep, onSelect: () => onStep(1) };
}

/** A menu item that is on or off. */
export function switchItem(item: Omit<MenuItem, 'onSelect'>, isOn: boolean, set: (isOn: boolean) => void): MenuItem {
  return cycleItem({ ...item, value: isOn ? 'on' : 'off' }, [false, true], isOn, set);
}

/** The menu items for the bots' pace and for animation. */
export function preferenceItems({ preferences: { pace, animation }, prefer }: PreferenceStore): MenuItem[] {
  return [
    cycleItem(
      {
        id: 'pace',
        label: "Bots' pace",
        value: pace,
        about: "How long bots wait before each move. At a shared table, the host's pace counts.",
      },
      PACE_NAMES,
      pace,
      (next) => prefer({ pace: next }),
    ),
    switchItem(
      { id: 'animation', label: 'Animation', about: 'Whether pieces walk square by square.' },
      animation,
      (next) => prefer({ animation: next }),
    ),
  ];
}
