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
 * Tracks which option in a list is selected. The selection starts on `first`, and returns there whenever `resetKey`
 * changes. Once the player selects another option, that option stays selected even if the list is reordered. If that
 * option is removed, nothing is selected, so that a key press meant for it cannot activate a different option.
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
