import type { Area } from '../layout/placed.tsx';

/** An option that the player can choose during a game, usually shown as a button. */
export interface Choice {
  readonly label: string;
  /** A stable identifier that keeps a button selected when its label changes. */
  readonly id?: string;
  /** Why this option is unavailable. Its button can still be selected, so that the player can read the reason. */
  readonly refusal?: string;
  /** A few short lines that preview the cost and effects of an option offered to the player. */
  readonly notes?: readonly string[];
  /** What the option costs or brings. A touch screen adds it to the label, since a tap cannot preview the notes. */
  readonly amount?: string;
  /** The colour of an option's button, if the option is itself a colour, as after a Wild card in Uno. */
  readonly color?: string;
  run(): void;
}

/** A choice, and the area in which it is drawn. */
export interface PlacedChoice extends Area {
  readonly choice: Choice;
}

/** Carries out the option that the player chose, or shows the reason if it is unavailable. */
export function choose(choice: Choice | undefined, showMessage: (reason: string) => void): void {
  if (choice?.refusal) showMessage(choice.refusal);
  else choice?.run();
}

/** Returns a button's label, in parentheses if the button is unavailable so that colour is not the only cue. */
export function labelOf({ label, refusal }: Choice): string {
  return refusal ? `(${label})` : label;
}
