import { useState } from 'react';
import { asSentence } from '../../core/text.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import type { Message } from '../components/text/message.tsx';

/** How many moves a message stays on screen during opponents' turns, which can pass faster than a person reads. */
const MOVES_TO_READ = 3;

/** The message that a play area shows to the player, and the functions that change it. */
export interface Messages {
  readonly message: Message | null;
  /** Shows a message until the player's next move, or for a few moves during opponents' turns. */
  show(text: string, isWarning?: boolean): void;
  /** Shows the hint that the player asked for, from when it arrives until the next move. */
  showHint(): void;
  /** Dismisses any hint, error or game-wide notice on screen, because a player who acts has seen it. */
  acknowledge(): void;
}

interface RequestedMessage {
  readonly message: Message | 'hint';
  /**
   * The game's move number when the message first appeared, which is used to hide the message after later moves. It is
   * set on rendering rather than on the key press that caused the message, because moves can happen in between.
   */
  readonly since?: number;
}

/** Tracks the message shown during play: the latest hint or reason for refusing a move, or else a game-wide notice. */
export function useMessage({ moveNumber, notice, isMyTurn }: MatchSnapshot, hint: string | null = null): Messages {
  const [wanted, setWanted] = useState<RequestedMessage | null>(null);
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
