import { stepFrom } from '../../core/lists.ts';
import type { Choice } from '../components/controls/choices.ts';
import { useResettingState } from './use-resetting-state.ts';

/** A cursor that selects one of a list of choices. */
export interface ChoiceCursor {
  /** The selected option, or undefined if it has been removed from the list of options. */
  readonly selected: Choice | undefined;
  move(by: number): void;
  /** Selects an option in a list, or the initially selected option if none is given. */
  select(choice?: Choice): void;
}

/**
 * Tracks the selected option in a list: `first` initially and when `resetKey` changes. A moved selection follows its
 * option as the list changes. If that option is removed, none is selected, so a late key press cannot run another.
 */
export function useChoiceCursor(
  choices: readonly Choice[],
  first: Choice | undefined,
  resetKey: unknown,
): ChoiceCursor {
  const [id, setId] = useResettingState<string | null>(resetKey, null);
  const selected = id === null ? first : choices.find((choice) => idOf(choice) === id);
  const select = (choice?: Choice): void => setId(choice === undefined || choice === first ? null : idOf(choice));
  return {
    selected,
    select,
    move: (by) => select(selected && stepFrom(choices, selected, by)),
  };
}

function idOf({ id, label }: Choice): string {
  return id ?? label;
}
