import { useState } from 'react';
import type { OnAnswer } from '../../lobby/protocol/client.ts';

/** The reason why the player's last command was refused, and the functions that set and clear it. */
export interface Refusal {
  /** The message to show, or undefined if the last command was carried out. */
  readonly problem: string | undefined;
  /** The callback to pass to `send` with a command. */
  readonly onAnswer: OnAnswer;
  clear(): void;
}

/**
 * Keeps the reason for a refused command until `resetKey` changes. The key is read when the reason is first drawn,
 * because an answer from a distant lobby can arrive together with changes that other players have made.
 */
export function useRefusal(resetKey?: unknown): Refusal {
  const [kept, setKept] = useState<{ readonly reason: string; readonly shownAt?: [unknown] } | null>(null);
  const isOld = kept?.shownAt !== undefined && kept.shownAt[0] !== resetKey;
  if (kept !== null && (isOld || kept.shownAt === undefined)) setKept(isOld ? null : { ...kept, shownAt: [resetKey] });
  return {
    problem: isOld ? undefined : kept?.reason,
    onAnswer: (answer) => setKept(answer.ok ? null : { reason: answer.reason }),
    clear: () => setKept(null),
  };
}
