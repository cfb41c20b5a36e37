import { createContext } from 'react';
import type { Exposure } from '../core/exposure.ts';
import type { Capabilities } from './capabilities.ts';
import type { Size } from './output/frame.ts';

/** A text field that is taking keys. */
export interface OpenField {
  readonly text: string;
  readonly maxLength: number;
  readonly isAmount: boolean;
}

/** What screens may ask of the terminal that they are drawn on. */
export interface Terminal {
  readonly size: Size;
  readonly capabilities: Capabilities;
  /** Calls a store's listener: at once if this terminal's own key made the change, and otherwise when its turn comes. */
  notify(listener: () => void): void;
  /** The time in milliseconds, for an `Exposure`. */
  now(): number;
  /** When the input that is being handled arrived, on that clock. */
  inputTime(): number;
  /** Whether that input can be an answer to what is shown, which takes some time to see. */
  admits(exposure: Exposure<unknown>, neededMs: number): boolean;
  /** Rings the bell. */
  ringBell(): void;
  /** Asks the terminal to put text on its machine's clipboard. Not all do, and none says whether it did. */
  copy(text: string): void;
  /** Says which text field is open, if any, so that a phone can offer its keyboard. */
  reportField(field: OpenField | null): void;
  /** Ends the session. */
  leave(): void;
}

/** The terminal that a screen is drawn on. Without a provider, it is a mute one of the classic size. */
export const TerminalContext = createContext<Terminal>({
  size: { columns: 80, rows: 24 },
  capabilities: { colors: 'true', glyphs: 'unicode' },
  notify: (listener) => listener(),
  now: () => 0,
  inputTime: () => Number.POSITIVE_INFINITY,
  admits: () => true,
  ringBell: () => undefined,
  copy: () => undefined,
  reportField: () => undefined,
  leave: () => undefined,
});
