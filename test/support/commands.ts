import { AnyCommand } from '../../source/lobby/protocol/commands.ts';

/** The names of all the commands that a client can send to the lobby. */
export const COMMAND_TYPES = AnyCommand.options.map(({ entries }) => entries.type.literal);
