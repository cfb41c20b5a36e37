import type { Choice } from '../../components/controls/choices.ts';

/** The rows of buttons that a player can choose from, and the choices that also have keyboard shortcuts. */
export interface Prompt {
  readonly rows: readonly (readonly Choice[])[];
  /** The button that is selected at first. The default is the first that is available. */
  readonly first?: Choice;
  /** A sentence about the decision, for the players' panel. */
  readonly advice?: string;
  /** What Enter does while the cursor is on a square that the player may go to. */
  readonly go?: Choice;
  readonly buy?: Choice;
  readonly pass?: Choice;
  readonly build?: Choice;
  readonly trade?: Choice;
  readonly addHouse?: Choice;
  readonly removeHouse?: Choice;
  /** Opens the field for typing an amount of money, starting with the digit that was pressed. */
  readonly typeAmount?: (digit: string) => void;
}
