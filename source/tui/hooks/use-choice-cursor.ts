import { stepFrom } from '../../core/lists.ts';
import type { Choice } from '../components/controls/choices.ts';
import { useResettingState } from './use-resetting-state.ts';

/** A cursor over some choices. */
export interface ChoiceCursor {
  /** Undefined if the choice that it was put on has gone. */
  readonly selected: Choice | undefined;
  move(by: number): void;
  /** Puts it on a choice, or with none back where it opened. */
  select(choice?: Choice): void;
}

/**
 * A cursor that opens on `first`, and again when `resetKey` changes. Once moved off that, it stays on its choice whatever others
 * do to the list. If that goes, it is on nothing, so that a key which was meant for it cannot meet another.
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
