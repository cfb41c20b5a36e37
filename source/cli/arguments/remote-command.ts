import { ok, type Result, refuse } from '../../core/result.ts';
import { UsageError } from '../errors.ts';
import { type CommandLine, GAME_COMMANDS } from './command-line.ts';
import { type Commands, GAME_FLAGS, isSwitch, parseCommandLine } from './parse-command-line.ts';

const SWITCHES = ['plain', 'json', 'ascii', 'no-color', 'no-mouse', 'no-animation', 'no-board', 'help'];
const TABLE_FLAGS = [...SWITCHES, 'pace', 'players'];

/** What a client can ask for. With no command, it goes to the lobby or to where its invitation leads. */
const COMMANDS: Commands = new Map([
  ['', { flags: TABLE_FLAGS, args: 0 }],
  ['join', { flags: TABLE_FLAGS, args: 1 }],
  ['watch', { flags: TABLE_FLAGS, args: 1 }],
  ...GAME_COMMANDS.map((name): [string, { flags: string[]; args: number }] => [
    name,
    { flags: [...GAME_FLAGS, ...SWITCHES], args: 0 },
  ]),
]);

/** The answer to any other command. */
export const ONLY_THE_GAME = `This server only plays games. It takes: [join CODE | watch CODE | ${GAME_COMMANDS.join(' FLAGS | ')} FLAGS] [plain | json] [ascii] [no-color] [no-mouse] [no-animation]`;

/** Reads the command that an ssh client sent, which may be empty. A game's wrong flags are a `UsageError`. */
export function parseRemoteCommand(text: string): Result<CommandLine> {
  const words = wordsIn(text);
  try {
    const commandLine = parseCommandLine(words, COMMANDS);
    const lacksCode = ['join', 'watch'].includes(commandLine.command) && commandLine.args.length === 0;
    return lacksCode || commandLine.flags.has('version') ? refuse(ONLY_THE_GAME) : ok(commandLine);
  } catch (error) {
    if (error instanceof UsageError && !words.some((word) => GAME_COMMANDS.includes(word)))
      return refuse(ONLY_THE_GAME);
    throw error;
  }
}

/** No shell stands between, so quotes are read here. A switch may lack its dashes, because ssh would take them for its own. */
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
      return SWITCHES.includes(bare) ? `--${bare}` : COMMANDS.has(bare) ? bare : word;
    });
}
