import { CATALOG } from '../../games/catalog.ts';

/** The flags of the games' options, such as `rounds`. */
export const OPTION_FLAGS: readonly string[] = [
  ...new Set(CATALOG.flatMap(({ options }) => options.map(({ flag }) => flag))),
];

/** The commands that start a game. */
export const GAME_COMMANDS: readonly string[] = [...new Set(CATALOG.map(({ subcommand: command }) => command))];

/** A command line that has been checked against its command. */
export interface CommandLine {
  readonly command: string;
  readonly args: readonly string[];
  /** The flags that were given, without their dashes. A switch's value is empty. */
  readonly flags: ReadonlyMap<string, string>;
  /** All the values of each flag that the command takes more than once. */
  readonly lists: ReadonlyMap<string, readonly string[]>;
}
