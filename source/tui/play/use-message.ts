import { useState } from 'react';
import { asSentence } from '../../core/text.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import type { Message } from '../components/message.tsx';
import { useResettingState } from '../hooks/use-resetting-state.ts';

/** The message that a play area shows, and the ways to change it. */
export interface Messages {
  readonly message: Message | null;
  /** Shows a message until the next move. */
  show(text: string, isWarning?: boolean): void;
  /** Shows the hint, as soon as there is one, until the next move. */
  showHint(): void;
  /** Notes that the player has acted, and so has seen the match's notice. */
  acknowledge(): void;
}

/** The latest refusal or hint, or else the match's notice. */
export function useMessage({ moveNumber, notice }: MatchSnapshot, hint: string | null = null): Messages {
  const [wanted, setWanted] = useResettingState<Message | 'hint' | null>(moveNumber, null);
  const [seenNotice, setSeenNotice] = useState<string | null>(null);
  const asked = wanted !== 'hint' ? wanted : hint === null ? null : { text: asSentence(hint), isWarning: false };
  return {
    message: asked ?? (notice === null || notice === seenNotice ? null : { text: notice, isWarning: true }),
    show: (text, isWarning = true) => setWanted({ text: asSentence(text), isWarning }),
    showHint: () => setWanted('hint'),
    acknowledge: () => setSeenNotice(notice),
  };
}
