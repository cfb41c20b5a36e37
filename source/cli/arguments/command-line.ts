import { type AnyGame, CATALOG } from '../../games/catalog.ts';

/** The names of the flags that set a game's options, such as `rounds`. */
export const OPTION_FLAGS: readonly string[] = [
  ...new Set(CATALOG.flatMap(({ options }) => options.map(({ flag }) => flag))),
];

/** The names of the flags that switch on a game's option and take no value, such as `teams`. */
export const TOGGLE_FLAGS: readonly string[] = CATALOG.flatMap(({ options }) =>
  options.flatMap(({ kind, flag }) => (kind === 'toggle' ? flag : [])),
);

/** The subcommands that start a game, such as `uno`. */
export const GAME_SUBCOMMANDS: readonly string[] = [...new Set(CATALOG.map(({ subcommand }) => subcommand))];

/** Returns the rule sets that a game's subcommand can start. */
export function gamesOf(subcommand: string): AnyGame[] {
  return CATALOG.filter((game) => game.subcommand === subcommand);
}

/** A parsed command line whose flags and arguments are valid for its subcommand. */
export interface CommandLine {
  readonly subcommand: string;
  readonly args: readonly string[];
  /** The value of each flag that was given, by its name without dashes. A boolean flag's value is the empty string. */
  readonly flags: ReadonlyMap<string, string>;
  /** All the values of each flag that the subcommand allows to be repeated. */
  readonly lists: ReadonlyMap<string, readonly string[]>;
}
