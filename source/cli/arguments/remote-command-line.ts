import { ok, type Result, refuse } from '../../core/result.ts';
import { UsageError } from '../errors.ts';
import { type CommandLine, GAME_SUBCOMMANDS } from './command-line.ts';
import { GAME_FLAGS, isSwitch, parseCommandLine, type Subcommands } from './parse-command-line.ts';

const SWITCHES = ['plain', 'json', 'ascii', 'no-color', 'no-mouse', 'no-animation', 'no-board', 'help'];
const ROOM_FLAGS = [...SWITCHES, 'pace', 'players'];

/** The subcommands that an ssh client may send. Without one, the client goes to the lobby or its invitation's room. */
const SUBCOMMANDS: Subcommands = new Map([
  ['', { flags: ROOM_FLAGS, args: 0 }],
  ['join', { flags: ROOM_FLAGS, args: 1 }],
  ['watch', { flags: ROOM_FLAGS, args: 1 }],
  ...GAME_SUBCOMMANDS.map((name): [string, { flags: string[]; args: number }] => [
    name,
    { flags: [...GAME_FLAGS, ...SWITCHES], args: 0 },
  ]),
]);

/** The usage message sent to an ssh client whose command line is not one that the server accepts. */
export const REMOTE_USAGE = `This server only plays games. It takes: [join CODE | watch CODE | ${GAME_SUBCOMMANDS.join(' FLAGS | ')} FLAGS] [plain | json] [ascii] [no-color] [no-mouse] [no-animation]`;

/** Parses an ssh client's command line, which may be empty. Throws a `UsageError` for wrong flags of a game. */
export function parseRemoteCommandLine(text: string): Result<CommandLine> {
  const words = wordsIn(text);
  try {
    const commandLine = parseCommandLine(words, SUBCOMMANDS);
    const lacksCode = ['join', 'watch'].includes(commandLine.subcommand) && commandLine.args.length === 0;
    return lacksCode || commandLine.flags.has('version') ? refuse(REMOTE_USAGE) : ok(commandLine);
  } catch (error) {
    if (error instanceof UsageError && !words.some((word) => GAME_SUBCOMMANDS.includes(word)))
      return refuse(REMOTE_USAGE);
    throw error;
  }
}

/**
 * Splits the command line that an ssh client sent into words. The text does not pass through a shell on the server, so
 * this function handles quotes itself. A user may write a boolean flag without dashes (`plain` for `--plain`), because
 * their ssh program may treat a word that starts with a dash as one of its own options.
 */
function wordsIn(text: string): string[] {
  const words = (text.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) =>
    word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'),
  );
  const takesValue = (word = ''): boolean =>
    /^--[^=]+$/.test(word) && GAME_FLAGS.includes(word.slice(2)) && !isSwitch(word.slice(2));
  return words
    .filter((word) => word !== '--')
    .map((word, place, all) => {
      const bare = word.toLowerCase().replace(/^--/, '');
      if (takesValue(all[place - 1])) return word;
      return SWITCHES.includes(bare) ? `--${bare}` : SUBCOMMANDS.has(bare) ? bare : word;
    });
}
