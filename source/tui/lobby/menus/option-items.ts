import {
  checkOption,
  chosenValues,
  describeOption,
  type ListOption,
  type Option,
  type Options,
  TOGGLE_ON,
} from '../../../core/options.ts';
import { refuse } from '../../../core/result.ts';
import { formatList } from '../../../core/text.ts';
import type { OnAnswer } from '../../../lobby/protocol/client.ts';
import type { RoomSnapshot } from '../../../lobby/protocol/snapshot.ts';
import type { MenuItem } from '../../components/controls/menu-item.ts';
import { cycleItem, switchItem } from '../../components/controls/menu-item.ts';
import type { TextField } from '../../hooks/use-text-field.ts';

const MAX_PATH_LENGTH = 1024;

/** Returns the set-up screen's menu items for a game's options, such as its board. A list of switches has a page. */
export function optionItems(
  options: readonly Option[],
  { options: values, board }: Pick<RoomSnapshot, 'options' | 'board'>,
  field: TextField,
  onChange: (values: Options, onAnswer?: OnAnswer) => void,
  onOpen: (option: ListOption) => void,
): MenuItem[] {
  return options.flatMap((option) => {
    const { flag: id, label } = option;
    const boardsOwn = board?.defaults[id];
    const value = (values[id] ?? option.initial) || (boardsOwn ?? '');
    // A game option that equals the chosen board's default is stored as unset, so that it follows a change of board.
    const set = (next: string, onAnswer?: OnAnswer): void =>
      onChange({ ...values, [id]: next === boardsOwn ? '' : next }, onAnswer);
    const type = (initial: string, maxLength: number) => (): void =>
      field.ask({
        id,
        initial,
        maxLength,
        isAmount: option.kind === 'number',
        isKeptOnLeaving: true,
        answer: (text, reply) => {
          const checked = checkOption(option, text.trim());
          if (!checked.ok) return reply(refuse(`${label} ${checked.reason}`));
          // The field closes only once the options have changed, so that a click which follows starts from them.
          set(checked.value, reply);
        },
      });

    switch (option.kind) {
      case 'board': {
        if (board === null) return [];
        const { title, choices, canNameFolder } = board;
        const names = formatList(
          choices.map(({ name }) => name),
          'or',
        );
        const keysNote = `←→ picks ${names}.${canNameFolder ? " Enter types a folder's path." : ''}`;
        const item = cycleItem(
          { id, label, value: title, keysNote },
          choices.map((one) => one.value),
          value,
          set,
        );
        const path = /[/\\]/.test(value) ? value : '';
        return [canNameFolder ? { ...item, onSelect: type(path, MAX_PATH_LENGTH) } : item];
      }
      case 'number': {
        const steps = [...new Set([...option.presets, value])].sort((a, b) => Number(a) - Number(b));
        const words = { about: `${option.about}.`, keysNote: 'Enter types any number.' };
        return [
          {
            ...cycleItem({ id, label, value: value || (option.unset ?? ''), ...words }, steps, value, set),
            onSelect: type(value, 7),
          },
        ];
      }
      case 'toggle':
        return [
          switchItem({ id, label, about: `${option.about}.` }, value !== '', (isOn) => set(isOn ? TOGGLE_ON : '')),
        ];
      case 'choice': {
        const about = chosenValues(option, values)[0]?.about;
        const choices = option.values.map((choice) => choice.value);
        const item = { id, label, value: describeOption(option, values), about };
        return choices.length < 2 ? [] : [cycleItem(item, choices, value, set)];
      }
      default: {
        const on = chosenValues(option, values).map((one) => one.label);
        const about = on.length > 1 ? `${formatList(on)}.` : '';
        const shown = on.length > 1 ? `${on.length} chosen` : describeOption(option, values);
        return [{ id, label, value: shown, about, keysNote: 'Enter lists them all.', onSelect: () => onOpen(option) }];
      }
    }
  });
}
