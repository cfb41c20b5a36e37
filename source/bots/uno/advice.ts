import type { Advice } from '../advisor.ts';

/** Pairs an Uno action with a hint of the form "Move: reason." */
export function adviseMove<Action>(action: Action, move: string, reason: string): Advice<Action> {
  return { action, explain: () => `${move}: ${reason}.` };
}
