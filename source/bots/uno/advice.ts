import type { Advice } from '../advisor.ts';

/** A move with its hint, which reads `Move: reason.` */
export function adviseMove<Action>(action: Action, move: string, reason: string): Advice<Action> {
  return { action, explain: () => `${move}: ${reason}.` };
}
