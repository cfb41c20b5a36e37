import { useContext, useState } from 'react';
import { type CopyOutcome, TerminalContext } from '../../terminal/context.ts';

/** A finished attempt to copy a text. */
export interface CopyAttempt {
  readonly text: string;
  readonly outcome: CopyOutcome;
}

/** A function that copies text to the player's clipboard, and its last attempt. */
export interface Clipboard {
  readonly lastAttempt: CopyAttempt | null;
  copy(text: string): void;
}

/** Returns access to the clipboard of the player's own machine. */
export function useClipboard(): Clipboard {
  const terminal = useContext(TerminalContext);
  const [lastAttempt, setLastAttempt] = useState<CopyAttempt | null>(null);
  return { lastAttempt, copy: (text) => void terminal.copy(text).then((outcome) => setLastAttempt({ text, outcome })) };
}
