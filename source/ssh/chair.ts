import type { Entrant } from '../core/game.ts';
import type { Guest } from './guest.ts';

/** What lets a person back into a seat. The user name only tells apart two seats that have the same key. */
export interface Claim {
  readonly user: string;
  readonly key: string | null;
  readonly rejoinCode: string;
}

/** One seat of a shared table. */
export interface Chair extends Entrant {
  /** Null for a bot, and for a person who has left for good. */
  claim: Claim | null;
  /** Null while its person is away. */
  guest: Guest | null;
  /** Runs while its person is away and others are waiting. */
  grace: NodeJS.Timeout | null;
  /** Whether the grace has run out, so that a bot plays it. */
  isCovered: boolean;
}

/** A chair with nobody in it. */
export function emptyChair({ name, bot }: Entrant, claim: Claim | null): Chair {
  return { name, bot, claim, guest: null, grace: null, isCovered: false };
}

/** Whether a chair's person is away and may come back. */
export function isAway({ claim, guest }: Chair): boolean {
  return claim !== null && guest === null;
}

/** Starts the wait for a chair's person, or with null ends it. */
export function awaitReturn(chair: Chair, wait: { readonly ms: number; onOver(): void } | null): void {
  if (wait === null) {
    clearTimeout(chair.grace ?? undefined);
    chair.grace = null;
    chair.isCovered = false;
  } else {
    chair.grace ??= setTimeout(() => {
      chair.isCovered = true;
      wait.onOver();
    }, wait.ms);
  }
}
