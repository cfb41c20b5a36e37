import { type Direction, neighbourOf } from '../components/controls/arrows.ts';
import type { Choice, PlacedChoice } from '../components/controls/choices.ts';
import { useResettingState } from './use-resetting-state.ts';

/** A cursor that selects one of the choices on a screen. */
export interface ChoiceCursor {
  /** The selected option, or undefined if it has been removed from the list of options. */
  readonly selected: Choice | undefined;
  /** Moves to the option that is drawn in a direction. At an edge the cursor stays, and its place is returned. */
  move(direction: Direction): PlacedChoice | undefined;
  /** Selects an option in a list, or the initially selected option if none is given. */
  select(choice?: Choice): void;
}

/**
 * Tracks which option on a screen is selected. The selection starts on `first`, and returns there whenever `resetKey`
 * changes. Once the player selects another option, that option stays selected even if the options are rearranged. If it
 * is removed, nothing is selected, so that a key press meant for it cannot activate a different option.
 */
export function useChoiceCursor(
  placed: readonly PlacedChoice[],
  first: Choice | undefined,
  resetKey: unknown,
): ChoiceCursor {
  const [id, setId] = useResettingState<string | null>(resetKey, null);
  const place = placed.find(({ choice }) => (id === null ? choice === first : idOf(choice) === id));
  const select = (choice?: Choice): void => setId(choice === undefined || choice === first ? null : idOf(choice));
  const move = (direction: Direction): PlacedChoice | undefined => {
    const next = place && neighbourOf(placed, place, direction);
    if (place !== undefined && next === undefined) return place;
    select(next?.choice);
    return undefined;
  };
  return { selected: place?.choice, select, move };
}

function idOf({ id, label }: Choice): string {
  return id ?? label;
}
