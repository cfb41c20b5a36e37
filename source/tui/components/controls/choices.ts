import { wrapAround } from '../../../core/lists.ts';

/** An option that the player can choose during a game, usually shown as a button. */
export interface Choice {
  readonly label: string;
  /** A stable identifier that keeps the cursor on the choice when its label changes. */
  readonly id?: string;
  /** The reason that the choice is unavailable. The cursor can still move to it, so that the reason can be read. */
  readonly refusal?: string;
  /** A few short lines that preview the choice's cost and effects. */
  readonly notes?: readonly string[];
  /** The colour of the choice's button, for a choice that stands for a colour. */
  readonly color?: string;
  run(): void;
}

/** Runs a choice, or shows the reason if it is unavailable. */
export function choose(choice: Choice | undefined, showMessage: (reason: string) => void): void {
  if (choice?.refusal) showMessage(choice.refusal);
  else choice?.run();
}

/** Returns a choice's label, in parentheses if it is unavailable so that colour is not the only cue. */
export function labelOf({ label, refusal }: Choice): string {
  return refusal ? `(${label})` : label;
}

/** Returns the grid index that an arrow key moves to. Left and right wrap across rows; up and down keep the column. */
export function stepInGrid(rows: readonly (readonly number[])[], from: number, across: number, down: number): number {
  if (down === 0) {
    const places = rows.flat();
    return places[wrapAround(places.indexOf(from) + across, places.length)] ?? from;
  }
  const row = rows.findIndex((places) => places.includes(from));
  const target = rows[wrapAround(row + down, rows.length)] ?? [];
  return target[Math.min(rows[row]?.indexOf(from) ?? 0, target.length - 1)] ?? from;
}
