import { wrapAround } from '../../../core/lists.ts';

/** Something that can be chosen on a game's own screen. */
export interface Choice {
  readonly label: string;
  /** What the cursor knows it by, if its label can change. */
  readonly id?: string;
  /** Why it is not available. It can still be selected, so that the reason can be read. */
  readonly refusal?: string;
  /** What it would cost, change and leave, in a few short lines. */
  readonly notes?: readonly string[];
  /** The colour that it stands for, and that its button has. */
  readonly color?: string;
  run(): void;
}

/** Does what a choice says, or says why it cannot be done. */
export function choose(choice: Choice | undefined, showMessage: (reason: string) => void): void {
  if (choice?.refusal) showMessage(choice.refusal);
  else choice?.run();
}

/** A choice's label. One that is not available is in parentheses, so that colour is not the only cue. */
export function labelOf({ label, refusal }: Choice): string {
  return refusal ? `(${label})` : label;
}

/** Where an arrow leads among places laid out in rows. Sideways it runs through them all; up and down it keeps its column. */
export function stepInGrid(rows: readonly (readonly number[])[], from: number, across: number, down: number): number {
  if (down === 0) {
    const places = rows.flat();
    return places[wrapAround(places.indexOf(from) + across, places.length)] ?? from;
  }
  const row = rows.findIndex((places) => places.includes(from));
  const target = rows[wrapAround(row + down, rows.length)] ?? [];
  return target[Math.min(rows[row]?.indexOf(from) ?? 0, target.length - 1)] ?? from;
}
