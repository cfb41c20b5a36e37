import type { Level, PlayerConfig } from '../core/game.ts';
import { cleanText } from '../core/text.ts';
import { MAX_NAME_LENGTH, newBot, uniqueName } from '../match/players.ts';
import { newCode } from '../match/seeds.ts';
import type { Guest } from './guest.ts';

const REJOIN_CODE_LENGTH = 10;

/** What lets a person back into a seat. The user name only tells apart two seats that have the same key. */
export interface Claim {
  readonly user: string;
  readonly key: string | null;
  readonly rejoinCode: string;
}

/** One seat of a shared table. */
export interface Chair extends PlayerConfig {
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
export function emptyChair({ name, bot }: PlayerConfig, claim: Claim | null): Chair {
  return { name, bot, claim, guest: null, grace: null, isCovered: false };
}

/** A new chair that a guest has the claim to, under a name that none of the others has. */
export function chairFor({ name, identity: { user, key } }: Guest, others: readonly Chair[]): Chair {
  const claim = { user: cleanText(user.slice(0, MAX_NAME_LENGTH)), key, rejoinCode: newCode(REJOIN_CODE_LENGTH) };
  return emptyChair({ name: uniqueName(name, others), bot: null }, claim);
}

/** The chairs with one more bot, or with the bot in one of them changed or removed (null). */
export function withBot(chairs: readonly Chair[], level: Level | null, chair?: Chair): Chair[] {
  if (level === null) return chairs.filter((other) => other !== chair);
  if (chair === undefined) return [...chairs, emptyChair(newBot(level, chairs), null)];
  return chairs.map((other) => (other === chair ? emptyChair({ name: chair.name, bot: level }, null) : other));
}

/** The chairs without the last bots, as far as there are more than `max`. */
export function withoutSpareBots(chairs: readonly Chair[], max: number): Chair[] {
  const spare = chairs.length > max ? chairs.filter(({ bot }) => bot !== null).slice(max - chairs.length) : [];
  return chairs.filter((chair) => !spare.includes(chair));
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
