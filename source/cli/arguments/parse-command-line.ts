import meow, { type AnyFlag } from 'meow';
import manifest from '../../../package.json' with { type: 'json' };
import { formatList, quote } from '../../core/text.ts';
import { UsageError } from '../errors.ts';
import { type CommandLine, GAME_SUBCOMMANDS, OPTION_FLAGS, TOGGLE_FLAGS } from './command-line.ts';

const DISPLAY_FLAGS = ['plain', 'ascii', 'no-mouse', 'no-animation', 'pace'];
const PLAY_FLAGS = [...DISPLAY_FLAGS, 'json', 'save', 'no-board'];
const SETUP_FLAGS = ['rules', 'bots', 'seed', ...OPTION_FLAGS];
const UNTIMED_SETUP_FLAGS = SETUP_FLAGS.filter((flag) => flag !== 'minutes');
const SIMULATE_FLAGS = [...UNTIMED_SETUP_FLAGS, 'games', 'jobs', 'external', 'json', 'plain', 'ascii'];
const ACCESS_FLAGS = ['authorized-keys', 'password-file', 'public'];
const WEB_FLAGS = ['web', 'web-address', 'trust-proxy'];
const SERVE_FLAGS = ['host', 'port', 'address', ...ACCESS_FLAGS, ...WEB_FLAGS, 'json', 'board'];

/** The flags accepted by the subcommands that start a game. */
export const GAME_FLAGS: readonly string[] = [...PLAY_FLAGS, ...SETUP_FLAGS, 'players', 'shuffle', 'daily'];

/** What a subcommand accepts: its flags, the flags that may be repeated, and its maximum number of arguments. */
interface SubcommandSyntax {
  readonly flags: readonly string[];
  readonly repeatable?: readonly string[];
  readonly args: number;
}

/** The accepted flags and arguments of each subcommand, by name. The empty name means that none was given. */
export type Subcommands = ReadonlyMap<string, SubcommandSyntax>;

const SUBCOMMANDS: Subcommands = new Map<string, SubcommandSyntax>([
  ['', { flags: [...DISPLAY_FLAGS, 'no-board'], args: 0 }],
  ...GAME_SUBCOMMANDS.map((name): [string, SubcommandSyntax] => [name, { flags: GAME_FLAGS, args: 0 }]),
  ['continue', { flags: PLAY_FLAGS, args: 1 }],
  ['replay', { flags: [...DISPLAY_FLAGS, 'json'], args: 1 }],
  ['review', { flags: [...DISPLAY_FLAGS, 'json'], args: 1 }],
  ['puzzle', { flags: [...PLAY_FLAGS, 'daily', 'seed'], args: 0 }],
  ['records', { flags: [...DISPLAY_FLAGS, 'json'], args: 0 }],
  ['board', { flags: ['rules', 'from', 'plain', 'ascii'], args: 2 }],
  ['simulate', { flags: SIMULATE_FLAGS, repeatable: ['external'], args: 1 }],
  ['serve', { flags: SERVE_FLAGS, repeatable: ['board'], args: 2 }],
]);

const SWITCHES = [
  'help',
  'version',
  'plain',
  'json',
  'ascii',
  'save',
  'shuffle',
  'daily',
  'public',
  'trust-proxy',
  ...TOGGLE_FLAGS,
];

/** Whether a command-line flag is boolean, and so takes no value. */
export function isSwitch(flag: string): boolean {
  return SWITCHES.includes(flag) || flag.startsWith('no-');
}

/** Parses the program's arguments. Throws a `UsageError` for a wrong subcommand, flag or number of arguments. */
export function parseCommandLine(argv: readonly string[], subcommands: Subcommands = SUBCOMMANDS): CommandLine {
  const given = flagNamesIn(argv, subcommands);
  const parsed = meow({
    importMeta: import.meta,
    // meow sets the process title to the package's name.
    pkg: { name: manifest.name },
    argv,
    autoHelp: false,
    autoVersion: false,
    // meow parses any flag that starts with `--no-` as a negation, so such flags are not declared.
    flags: Object.fromEntries(
      given.filter((flag) => !flag.startsWith('no-')).map((flag) => [camelCase(flag), meowFlagOf(flag)]),
    ),
  });
  const [subcommand = '', ...args] = parsed.input;
  const flags = new Map<string, string>();
  const lists = new Map<string, string[]>();
  for (const flag of given) {
    const value = parsed.flags[camelCase(flag)];
    // meow parses a boolean flag with a stray value, as in `--json=yes` or `--json false`, as false.
    if (SWITCHES.includes(flag) && value === false) throw new UsageError(`--${flag} takes no value`);
    const isRepeatable = subcommands.get(subcommand)?.repeatable?.includes(flag) === true;
    const values = isSwitch(flag) ? [] : checkValues(flag, value, isRepeatable);
    flags.set(flag, values[0] ?? '');
    if (isRepeatable) lists.set(flag, values);
  }

  const commandLine = { subcommand, args, flags, lists };
  if (!flags.has('help') && !flags.has('version')) checkCommandLine(commandLine, subcommands);
  return commandLine;
}

/**
 * Returns the names of the flags on a command line, and throws for an unknown flag. meow's own check for unknown flags
 * exits the process, which a server that parses its clients' command lines cannot allow.
 */
function flagNamesIn(argv: readonly string[], subcommands: Subcommands): string[] {
  const known = [...[...subcommands.values()].flatMap(({ flags }) => flags), 'help', 'version'];
  return argv
    .filter((word) => /^--?[^\d]/.test(word))
    .map((word) => {
      const spelling = word.startsWith('--no-') ? word : word.split('=')[0];
      const name = word === '-h' ? 'help' : known.find((flag) => spelling === `--${flag}`);
      if (name === undefined) throw new UsageError(`unknown flag ${quote(word)}; --help lists the flags`);
      return name;
    });
}

function meowFlagOf(flag: string): AnyFlag {
  if (flag === 'help') return { type: 'boolean', shortFlag: 'h' };
  return SWITCHES.includes(flag) ? { type: 'boolean' } : { type: 'string', isMultiple: true };
}

function checkValues(flag: string, parsed: unknown, isRepeatable: boolean): string[] {
  // meow parses `--no-board` as an extra value `false` of `--board`, so only strings count as values.
  const values = [parsed].flat().filter((value) => typeof value === 'string');
  if (values.length > 1 && !isRepeatable)
    throw new UsageError(`--${flag} takes one value, but was given ${formatList(values.map(quote))}`);
  if (values.length === 0 || values.some((value) => value.trim() === ''))
    throw new UsageError(`--${flag} needs a value`);
  return values;
}

function checkCommandLine({ subcommand, args, flags }: CommandLine, subcommands: Subcommands): void {
  const allowed = subcommands.get(subcommand);
  if (allowed === undefined)
    throw new UsageError(
      `unknown command ${quote(subcommand)}; use ${formatList([...subcommands.keys()].slice(1), 'or')}`,
    );
  const extra = args[allowed.args];
  if (extra !== undefined)
    throw new UsageError(
      `unexpected argument ${quote(extra)}${flags.has('players') ? '; separate names with commas, as in --players Amy,John' : ''}`,
    );
  const misplaced = [...flags.keys()].find((flag) => !allowed.flags.includes(flag));
  if (misplaced !== undefined) {
    throw new UsageError(
      subcommand === ''
        ? `--${misplaced} needs a command, such as ${formatList(GAME_SUBCOMMANDS, 'or')}`
        : `--${misplaced} does not go with ${subcommand}`,
    );
  }
  if (flags.has('plain') && flags.has('json')) throw new UsageError('--plain and --json cannot be used together');
}

function camelCase(flag: string): string {
  return flag.replace(/-(.)/g, (_dash, letter: string) => letter.toUpperCase());
}
