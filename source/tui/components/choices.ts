import { wrapAround } from '../../core/lists.ts';
import { type Line, type Part, styled } from '../text/line.ts';
import { ACCENT } from '../theme.ts';

/** Something that can be chosen on a game's own screen. */
export interface Choice {
  readonly label: Part;
  /** Why it is not available. It can still be selected, so that the reason can be read. */
  readonly refusal?: string;
  /** What it would leave, where the label has no room to say so. */
  readonly note?: string;
  run(): void;
}

/** Does what a choice says, or says why it cannot be done. */
export function choose(choice: Choice | undefined, showMessage: (reason: string) => void): void {
  if (choice?.refusal) showMessage(choice.refusal);
  else choice?.run();
}

/** A choice as it is drawn. One that is not available is in parentheses as well as dim. */
export function drawChoice(choice: Choice, isSelected: boolean, showMessage: (reason: string) => void): Line {
  const label = choice.refusal ? styled({ dim: true, bold: false }, '(', choice.label, ')') : choice.label;
  return styled(
    { ...(isSelected && ACCENT), onClick: () => choose(choice, showMessage) },
    isSelected ? '❯ ' : '  ',
    label,
  );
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
