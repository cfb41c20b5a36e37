import type { Advice } from '../coach.ts';

/** A move with its hint, which reads `Deed: reason.` */
export function advise<Action>(action: Action, deed: string, reason: string): Advice<Action> {
  return { action, explain: () => `${deed}: ${reason}.` };
}
