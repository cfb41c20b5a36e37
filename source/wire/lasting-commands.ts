import type { Command, CommandType } from '../lobby/protocol/commands.ts';

/**
 * For each command by which a screen asks for something for as long as it shows, such as that the bots wait for a menu,
 * the form that withdraws the request. The lobby withdraws them all for a new connection, and the screen asks again.
 */
export const WITHDRAWALS: readonly Command[] = [
  { type: 'pause-bots', isPaused: false },
  { type: 'move-after-pause', move: null, moveNumber: 0 },
];

/** The types of the commands that last for as long as a screen shows. */
export const LASTING: readonly CommandType[] = WITHDRAWALS.map(({ type }) => type);
