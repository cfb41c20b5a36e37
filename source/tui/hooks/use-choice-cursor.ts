import { stepFrom } from '../../core/lists.ts';
import type { Choice } from '../components/controls/choices.ts';
import { useResettingState } from './use-resetting-state.ts';

/** A cursor that selects one of a list of choices. */
export interface ChoiceCursor {
  /** The choice under the cursor, or undefined if that choice has been removed from the list. */
  readonly selected: Choice | undefined;
  move(by: number): void;
  /** Moves the cursor to a choice, or back to its initial choice if none is given. */
  select(choice?: Choice): void;
}

/**
 * Returns a list cursor that starts on `first`, and returns there when `resetKey` changes. Once moved, it follows its
 * choice as the list changes. If that choice is removed, nothing is selected, so a late key press cannot run another.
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
