import { useContext, useMemo } from 'react';
import { TerminalContext } from '../../terminal/context.ts';

/**
 * Returns a function that tells whether the key being handled was pressed before a question arrived. In a browser, keys
 * wait while a move travels to the server and back, so an impatient second Enter on "Roll" would otherwise answer
 * "Buy". No other terminal has such a wait, so there a key that comes early is taken as typed ahead. A question that an
 * earlier key brought up by itself, such as a menu, dates from that key, so it can be answered ahead anywhere.
 */
export function useIsEarly(question: string | undefined): () => boolean {
  const { capabilities, inputTime } = useContext(TerminalContext);
  const { since } = useMemo(() => ({ question, since: inputTime() }), [question, inputTime]);
  return () => capabilities.isBrowser === true && inputTime() < since;
}
