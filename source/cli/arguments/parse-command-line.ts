import meow from 'meow';
import manifest from '../../../package.json' with { type: 'json' };
import { formatList, quote } from '../../core/text.ts';
import { UsageError } from '../errors.ts';
import { type CommandLine, GAME_COMMANDS, OPTION_FLAGS } from './command-line.ts';

const DISPLAY_FLAGS = ['plain', 'ascii', 'no-mouse', 'no-animation', 'pace'];
const PLAY_FLAGS = [...DISPLAY_FLAGS, 'json', 'save', 'no-board'];
const SETUP_FLAGS = ['rules', 'bots', 'seed', ...OPTION_FLAGS];

/** The flags of a command that starts a game. */
export const GAME_FLAGS: readonly string[] = [...PLAY_FLAGS, ...SETUP_FLAGS, 'players', 'shuffle', 'daily'];

/** A command's flags, those of them that may be repeated, and how many arguments it takes at most. */
interface CommandRules {
  readonly flags: readonly string[];
  readonly repeated?: readonly string[];
  readonly args: number;
}

/** The rules of each command. The menu is the command without a name. */
export type Commands = ReadonlyMap<string, CommandRules>;

const COMMANDS: Commands = new Map<string, CommandRules>([
  ['', { flags: [...DISPLAY_FLAGS, 'no-board'], args: 0 }],
  ...GAME_COMMANDS.map((name): [string, CommandRules] => [name, { flags: GAME_FLAGS, args: 0 }]),
  ['continue', { flags: PLAY_FLAGS, args: 1 }],
  ['replay', { flags: [...DISPLAY_FLAGS, 'json'], args: 1 }],
  ['review', { flags: [...DISPLAY_FLAGS, 'json'], args: 1 }],
  ['board', { flags: ['rules', 'from', 'plain', 'ascii'], args: 2 }],
  [
    'simulate',
    {
      flags: [
        ...SETUP_FLAGS.filter((flag) => flag !== 'minutes'),
        'games',
        'jobs',
        'external',
        'json',
        'plain',
        'ascii',
      ],
      repeated: ['external'],
      args: 1,
    },
  ],
  [
    'serve',
    {
      flags: [
        'host',
        'port',
        'address',
        'authorized-keys',
        'password-file',
        'public',
        'web',
        'web-address',
        'trust-proxy',
        'json',
        'board',
      ],
      repeated: ['board'],
      args: 2,
    },
  ],
]);

const SWITCHES = ['help', 'version', 'plain', 'json', 'ascii', 'save', 'shuffle', 'daily', 'public', 'trust-proxy'];
const NEGATIONS = ['no-mouse', 'no-animation', 'no-board', 'no-color'];

/** Whether a flag takes no value. */
export function isSwitch(flag: string): boolean {
  return SWITCHES.includes(flag) || NEGATIONS.includes(flag);
}

/** Reads the arguments. A wrong command, flag or number of arguments is a `UsageError`. */
export function parseCommandLine(argv: readonly string[], commands: Commands = COMMANDS): CommandLine {
  const known = [...new Set([...commands.values()].flatMap(({ flags }) => flags)), 'help', 'version'];
  // The parser would take --no-board for a second value of --board.
  const flags = new Map(
    NEGATIONS.filter((flag) => known.includes(flag) && argv.includes(`--${flag}`)).map((flag) => [flag, '']),
  );
  const rest = argv
    .filter((word) => !flags.has(word.slice(2)) || !word.startsWith('--'))
    .map((word) => (word === '-h' ? '--help' : word));
  const unknownFlag = rest.find(
    (word) =>
      /^--?[^\d]/.test(word) && !known.some((flag) => word.split('=')[0] === `--${flag}` && !NEGATIONS.includes(flag)),
  );
  if (unknownFlag !== undefined) throw new UsageError(`unknown flag ${quote(unknownFlag)}; --help lists the flags`);

  // The parser would read --json=yes, or --json false, as no --json at all.
  const switchWithValue = SWITCHES.find((flag) =>
    rest.some(
      (word, place) =>
        word.startsWith(`--${flag}=`) || (word === `--${flag}` && /^(?:true|false)$/.test(rest[place + 1] ?? '')),
    ),
  );
  if (switchWithValue !== undefined) throw new UsageError(`--${switchWithValue} takes no value`);

  const valueFlags = known.filter((flag) => !isSwitch(flag));
  const parsed = meow({
    importMeta: import.meta,
    // It names the process after this.
    pkg: { name: manifest.name },
    argv: rest,
    autoHelp: false,
    autoVersion: false,
    flags: Object.fromEntries([
      ...SWITCHES.map((flag) => [camelCase(flag), { type: 'boolean' }]),
      ...valueFlags.map((flag) => [camelCase(flag), { type: 'string', isMultiple: true }]),
    ]),
  });
  for (const flag of SWITCHES) if (parsed.flags[camelCase(flag)] === true) flags.set(flag, '');
  const [command = '', ...args] = parsed.input;
  const lists = new Map<string, string[]>();
  for (const flag of valueFlags) {
    if (!rest.some((word) => word.split('=')[0] === `--${flag}`)) continue;
    const values = [parsed.flags[camelCase(flag)]].flat().map(String);
    if (commands.get(command)?.repeated?.includes(flag)) lists.set(flag, values);
    else if (values.length > 1)
      throw new UsageError(`--${flag} takes one value, but was given ${formatList(values.map(quote))}`);
    if (values[0] === undefined || values.some((value) => value.trim() === ''))
      throw new UsageError(`--${flag} needs a value`);
    flags.set(flag, values[0]);
  }

  const commandLine = { command, args, flags, lists };
  if (!flags.has('help') && !flags.has('version')) checkCommandLine(commandLine, commands);
  return commandLine;
}

function checkCommandLine({ command, args, flags }: CommandLine, commands: Commands): void {
  const allowed = commands.get(command);
  if (allowed === undefined)
    throw new UsageError(`unknown command ${quote(command)}; use ${formatList([...commands.keys()].slice(1), 'or')}`);
  const extra = args[allowed.args];
  if (extra !== undefined)
    throw new UsageError(
      `unexpected argument ${quote(extra)}${flags.has('players') ? '; part names with commas, as in --players Amy,John' : ''}`,
    );
  const misplaced = [...flags.keys()].find((flag) => !allowed.flags.includes(flag));
  if (misplaced !== undefined) {
    throw new UsageError(
      command === ''
        ? `--${misplaced} needs a command, such as ${formatList(GAME_COMMANDS, 'or')}`
        : `--${misplaced} does not go with ${command}`,
    );
  }
  if (flags.has('plain') && flags.has('json')) throw new UsageError('--plain and --json cannot be used together');
}

function camelCase(flag: string): string {
  return flag.replace(/-(.)/g, (_dash, letter: string) => letter.toUpperCase());
}
