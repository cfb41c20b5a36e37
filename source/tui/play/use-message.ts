import { useState } from 'react';
import { asSentence } from '../../core/text.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import type { Message } from '../components/text/message.tsx';

/** Off turn, moves can follow one another faster than a message is read, so it outlasts this many. */
const MOVES_TO_READ = 3;

/** The message that a play area shows, and the ways to change it. */
export interface Messages {
  readonly message: Message | null;
  /** Shows a message until the game has moved on. */
  show(text: string, isWarning?: boolean): void;
  /** Shows the hint, as soon as there is one, until the next move. */
  showHint(): void;
  /** Notes that the player has acted, and so has seen the message and the match's notice. */
  acknowledge(): void;
}

interface Wanted {
  readonly message: Message | 'hint';
  /** The move after which it was first drawn. That may be later than the one that its key answered. */
  readonly since?: number;
}

/** The latest refusal or hint, or else the match's notice. */
export function useMessage({ moveNumber, notice, isMyTurn }: MatchSnapshot, hint: string | null = null): Messages {
  const [wanted, setWanted] = useState<Wanted | null>(null);
  const [seenNotice, setSeenNotice] = useState<string | null>(null);
  const age = moveNumber - (wanted?.since ?? moveNumber);
  const isOld = age < 0 || age > (isMyTurn || wanted?.message === 'hint' ? 0 : MOVES_TO_READ);
  if (wanted !== null && (isOld || wanted.since === undefined))
    setWanted(isOld ? null : { ...wanted, since: moveNumber });
  const current = isOld ? null : (wanted?.message ?? null);
  const asked = current !== 'hint' ? current : hint === null ? null : { text: asSentence(hint), isWarning: false };
  return {
    message: asked ?? (notice === null || notice === seenNotice ? null : { text: notice, isWarning: true }),
    show: (text, isWarning = true) => setWanted({ message: { text: asSentence(text), isWarning } }),
    showHint: () => setWanted({ message: 'hint' }),
    acknowledge: () => {
      setWanted(null);
      setSeenNotice(notice);
    },
  };
}
