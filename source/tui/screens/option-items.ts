import { checkOption, enabledSwitches, type Option, type Options } from '../../core/options.ts';
import { OK, refuse } from '../../core/result.ts';
import type { MenuItem } from '../components/menu-list.tsx';
import type { TextField } from '../hooks/use-text-field.ts';
import { cycleItem, switchItem } from './preference-items.ts';

const MAX_PATH_LENGTH = 1024;

/** The menu items that set a game's options. */
export function optionItems(
  options: readonly Option[],
  values: Options,
  field: TextField,
  onChange: (values: Options) => void,
): MenuItem[] {
  return options.flatMap((option) => {
    const { flag: id, label } = option;
    const value = values[id] ?? option.initial;
    const set = (next: string): void => onChange({ ...values, [id]: next });
    const type = (initial: string, maxLength: number) => (): void =>
      field.ask({
        id,
        initial,
        maxLength,
        isAmount: option.kind === 'number',
        answer: (text) => {
          const checked = checkOption(option, text.trim());
          if (checked.ok) set(checked.value);
          return checked.ok ? OK : refuse(`${label} ${checked.reason}`);
        },
      });

    switch (option.kind) {
      case 'folder':
        return [
          {
            id,
            label,
            value: value || 'standard',
            about: `${option.about}. Enter types its path.`,
            onSelect: type(value, MAX_PATH_LENGTH),
          },
        ];
      case 'number': {
        const steps = [...new Set([...option.presets, value])].sort((a, b) => Number(a) - Number(b));
        const about = `${option.about}. Enter types any number.`;
        return [
          {
            ...cycleItem({ id, label, value: value || (option.unset ?? ''), about }, steps, value, set),
            onSelect: type(value, 7),
          },
        ];
      }
      case 'choice': {
        const about = option.values.find((choice) => choice.value === value)?.about;
        const choices = option.values.map((choice) => choice.value);
        return choices.length < 2 ? [] : [cycleItem({ id, label, value, about }, choices, value, set)];
      }
      default: {
        const on = enabledSwitches(value);
        return option.values.map(({ value: name, about }) =>
          switchItem({ id: `${id} ${name}`, label: name, about: `House rule. ${about}.` }, on.includes(name), (isOn) =>
            set((isOn ? [...on, name] : on.filter((other) => other !== name)).join(',')),
          ),
        );
      }
    }
  });
}
