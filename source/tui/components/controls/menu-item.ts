import { stepFrom } from '../../../core/lists.ts';
import type { AnyGame } from '../../../games/catalog.ts';

/** One row of a menu. */
export interface MenuItem {
  readonly id: string;
  readonly label: string;
  /** A value shown in a second column, beside the menu item's label. */
  readonly value?: string;
  /** A second line, below the menu item's label. Either all of a menu's items have one, or none has. */
  readonly line?: string;
  /** The seat of the player in whose colour the menu item's value is drawn. */
  readonly seat?: number;
  readonly isWarning?: boolean;
  /** A description shown below the menu while the item is selected. */
  readonly about?: string;
  /** A sentence on the keys that work the item, which follows its description except on a touch screen. */
  readonly keysNote?: string;
  /** The game shown in the menu's preview and help page while the item is selected. */
  readonly game?: AnyGame;
  onSelect(): void;
  /** Called when the left or right arrow changes the menu item's value. */
  readonly onStep?: (by: 1 | -1) => void;
  /** Whether the item has only two values, so that one tap reaches the other. */
  readonly isSwitch?: boolean;
  readonly onRemove?: () => void;
}

/** Returns a menu item that cycles through a list of values when the player presses an arrow key or Enter. */
export function cycleItem<Value>(
  item: Omit<MenuItem, 'onSelect'>,
  values: readonly Value[],
  current: Value,
  set: (value: Value) => void,
): MenuItem {
  const onStep = (by: number): void => set(stepFrom(values, current, by));
  return { ...item, onStep, isSwitch: values.length === 2, onSelect: () => onStep(1) };
}

/** Returns a menu item that toggles a setting on and off. */
export function switchItem(item: Omit<MenuItem, 'onSelect'>, isOn: boolean, set: (isOn: boolean) => void): MenuItem {
  return cycleItem({ ...item, value: isOn ? 'on' : 'off' }, [false, true], isOn, set);
}
