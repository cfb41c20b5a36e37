import { createContext } from 'react';
import type { Exposure } from '../core/exposure.ts';
import type { Capabilities } from './capabilities.ts';
import type { Size } from './output/frame.ts';
import type { Bounds } from './output/layout.ts';

/** The place, content and limits of the text field that has the keyboard focus. */
export interface OpenField {
  readonly bounds: Bounds;
  readonly text: string;
  /** Whether the text came from an `edit` event, so that the box which sent it may already hold newer text. */
  readonly isEcho: boolean;
  readonly maxLength: number;
  readonly isAmount: boolean;
  /** Whether a phone should raise its keyboard at once, and not wait for a tap on the field. */
  readonly raisesKeyboard: boolean;
}

/** A way in which a device calls its player, such as a sound, which the player can turn off on that device. */
export interface Alert {
  readonly label: string;
  isOn(): boolean;
  turn(isOn: boolean): void;
}

/** The outcome of copying. It is `unconfirmed` if a terminal was asked to copy, since some do not and none answers. */
export type CopyOutcome = 'copied' | 'unconfirmed' | 'failed';

/** The properties and services of a terminal that screens can use through React context. */
export interface Terminal {
  readonly size: Size;
  readonly capabilities: Capabilities;
  /** Returns whether drawing has fallen so far behind, as on a crowded server, that animation must be left out. */
  isBusy(): boolean;
  /** Returns the current time in milliseconds, for measuring how long something has been on screen. */
  now(): number;
  /** Returns the arrival time of the input event being handled, on the same clock as `now()`, or else `now()`. */
  inputTime(): number;
  /** Whether some content had been on screen long enough to be seen when the current key press or click arrived. */
  admits(exposure: Exposure<unknown>, neededMs: number): boolean;
  /** Rings the terminal's bell. */
  ringBell(): void;
  /** What the bell consists of, where the program decides that and not the terminal's own settings. */
  readonly alerts: readonly Alert[];
  /** Tries to copy text to the player's clipboard. */
  copy(text: string): Promise<CopyOutcome>;
  /** Reports the open text field, or null for none, so that the web page can put a native text box there. */
  reportField(field: OpenField | null): void;
  /** Exits the app and restores the terminal. */
  leave(): void;
}

/** An 80×24 terminal whose methods have no side effects, for screens that are drawn without a terminal driver. */
export const DETACHED_TERMINAL: Terminal = {
  size: { columns: 80, rows: 24 },
  capabilities: { colors: 'true', glyphs: 'unicode' },
  isBusy: () => false,
  now: () => 0,
  inputTime: () => Number.POSITIVE_INFINITY,
  admits: () => true,
  ringBell: () => undefined,
  alerts: [],
  copy: async () => 'failed',
  reportField: () => undefined,
  leave: () => undefined,
};

/** Provides the terminal that a screen is drawn on. */
export const TerminalContext = createContext(DETACHED_TERMINAL);
