import { useContext, useMemo } from 'react';
import { TerminalContext } from '../../terminal/context.ts';

/**
 * Returns a function that tells whether the key being handled was pressed before a question arrived. In a browser, keys
 * wait while a move travels to the server and back, so an impatient second Enter on "Roll" would otherwise answer
 * "Buy". No other terminal has such a wait, so there a key that comes early is taken as typed ahead.
 */
export function useIsEarly(question: string): () => boolean {
  const { capabilities, now, inputTime } = useContext(TerminalContext);
  const { since } = useMemo(() => ({ question, since: now() }), [question, now]);
  return () => capabilities.isBrowser === true && inputTime() < since;
}
