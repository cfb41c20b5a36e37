import { isSolitaire } from '../../bots/catalog.ts';
import type { BoardSummary } from '../../core/game/boards.ts';
import { BOT_IDS, type BotId, isRival } from '../../core/game/rivals.ts';
import { at } from '../../core/lists.ts';
import { checkOption, checkOptions, type Option, type Options, TOGGLE_ON } from '../../core/options.ts';
import { cleanText, formatList, parseWholeNumber, quote } from '../../core/text.ts';
import type { AnyGame } from '../../games/catalog.ts';
import type { GameRequest } from '../../lobby/protocol/commands.ts';
import { checkPlayerCount } from '../../match/players.ts';
import { MAX_SEED_LENGTH } from '../../match/seeds.ts';
import { type GameChoice, seatRangeOf } from '../../match/teams.ts';
import { summarizeBoard } from '../../storage/boards/board-files.ts';
import { PACES, type Preferences } from '../../storage/settings.ts';
import { orUsageError, UsageError, warn } from '../errors.ts';
import { type CommandLine, GAME_SUBCOMMANDS, gamesOf, OPTION_FLAGS, TOGGLE_FLAGS } from './command-line.ts';

/**
 * Returns the rule set that a game's subcommand and the `--rules` flag select. Without `--rules`, it is the
 * subcommand's first rule set that has the switches given, such as `--teams`, and is no solitaire if there are several
 * `seats`.
 */
export function gameOf(subcommand: string, { flags }: CommandLine, seats: number = 1): AnyGame {
  const games = gamesOf(subcommand);
  if (games.length === 0)
    throw new UsageError(
      `name the game, ${formatList(GAME_SUBCOMMANDS, 'or')}${subcommand === '' ? '' : `, not ${quote(subcommand)}`}`,
    );
  const wanted = flags.get('rules');
  const toggles = TOGGLE_FLAGS.filter((flag) => flags.has(flag));
  const suits = (one: AnyGame): boolean =>
    toggles.every((flag) => optionOf(one, flag)) && (seats < 2 || flags.has('daily') || !isSolitaire(one));
  if (wanted === undefined) return games.find(suits) ?? at(games, 0);
  const game = games.find(({ variant }) => variant === wanted.toLowerCase());
  if (game !== undefined) return game;
  const variants = games.map(({ variant }) => variant);
  throw new UsageError(`--rules must be ${formatList(variants, 'or')}, not ${quote(wanted)}`);
}

/** Returns how many seats the flags ask for, given the number of people to assume without `--players`. */
export function seatsAskedFor({ flags }: CommandLine, people: number): number {
  return (flags.get('players')?.split(',').length ?? people) + readBotsFlag(flags).count;
}

/** Reads `--bots`, which is a count or a list. `words` is null for a count. */
function readBotsFlag(flags: CommandLine['flags']): { readonly count: number; readonly words: string[] | null } {
  const text = flags.get('bots') ?? '0';
  const count = parseWholeNumber(text.trim());
  const words = text.split(',');
  return count === null ? { count: words.length, words } : { count, words: null };
}

/** Builds the request for a new game from the command line's flags, leaving out the players. */
export function requestOf(game: AnyGame, commandLine: CommandLine): Omit<GameRequest, 'players'> {
  const { flags } = commandLine;
  const daily = flags.has('daily');
  const options = optionsOf(game, commandLine);
  const bots = botsOf({ game, options }, commandLine);
  if (daily && !isSolitaire(game)) throw new UsageError(`--daily does not go with ${game.title}`);
  if (daily && (flags.has('seed') || bots.length > 0))
    throw new UsageError('--daily cannot be used with --seed or --bots');
  return {
    gameId: game.id,
    options,
    seed: seedOf(commandLine),
    daily,
    // A program that plays with `--json` expects a new game, so an unfinished daily deal is not resumed.
    isFresh: flags.has('json'),
    isShuffled: flags.has('shuffle'),
  };
}

/** Returns the user interface that the flags select: plain text, JSON or, on a capable terminal, full-screen. */
export function frontEndKindOf({ flags }: CommandLine, hasScreen: boolean): 'screen' | 'plain' | 'json' {
  if (flags.has('json')) return 'json';
  return hasScreen && !flags.has('plain') ? 'screen' : 'plain';
}

/**
 * Returns the preferences that command-line flags set. `isUnpaced` makes the bots move without pausing, which suits the
 * `--plain` text mode and the `--json` mode.
 */
export function preferencesOf({ flags }: CommandLine, isUnpaced: boolean): Partial<Preferences> {
  const wanted = flags.get('pace');
  const pace = PACES.find((name) => name === wanted?.toLowerCase());
  if (wanted !== undefined && pace === undefined)
    throw new UsageError(`--pace must be ${formatList(PACES, 'or')}, not ${quote(wanted)}`);
  const board: Partial<Preferences> = flags.has('no-board') ? { plainBoard: 'changes' } : {};
  return isUnpaced
    ? { ...board, pace: 'instant' }
    : { ...board, ...(pace && { pace }), ...(flags.has('no-animation') && { animation: false }) };
}

/** Returns a value for each of a game's options. Throws a `UsageError` for a flag of another rule set. */
export function optionsOf(game: AnyGame, { flags }: CommandLine): Options {
  const given = [...flags].map(([flag, value]): [string, string] => [
    flag,
    TOGGLE_FLAGS.includes(flag) ? TOGGLE_ON : value,
  ]);
  for (const [flag, value] of given) if (OPTION_FLAGS.includes(flag)) checkRuleSet(game, flag, value);
  return orUsageError(checkOptions(game.options, Object.fromEntries(given)));
}

/** Loads the board that a game's options name, and prints its warnings. Throws a `UsageError` if it is invalid. */
export function checkBoardOf(game: AnyGame, options: Options): BoardSummary | null {
  const read = summarizeBoard(game, options);
  const board = read && orUsageError(read);
  for (const warning of board?.warnings ?? []) warn(warning);
  return board;
}

/** Returns the bots that `--bots` asks for. */
export function botsOf(choice: GameChoice, commandLine: CommandLine): BotId[] {
  return botKindsOf(choice, commandLine, BOT_IDS);
}

/** Parses `--bots`, which is either a count of normal bots or a comma-separated list of the allowed `kinds`. */
export function botKindsOf<Kind extends string>(
  choice: GameChoice,
  { flags }: CommandLine,
  kinds: readonly Kind[],
): (Kind | BotId)[] {
  const { count, words } = readBotsFlag(flags);
  if (count > seatRangeOf(choice).max) orUsageError(checkPlayerCount(choice, count));
  if (words === null) return Array<BotId>(count).fill('normal');
  return words.map((word) => {
    const wanted = word.trim().toLowerCase();
    const kind = kinds.find((name) => name === wanted);
    if (kind !== undefined) return kind;
    throw new UsageError(
      wanted === 'external'
        ? 'an external bot plays only in simulate; elsewhere a program takes a seat with --json'
        : `--bots takes a count, or ${formatList([...kinds.filter((name) => !isRival(name)), 'a rival from --help'], 'or')} for each bot, not ${quote(word)}`,
    );
  });
}

/** Returns the validated value of `--seed`, or undefined if the flag was not given. */
export function seedOf({ flags }: CommandLine): string | undefined {
  const seed = flags.get('seed');
  if (seed !== undefined && seed.length > MAX_SEED_LENGTH)
    throw new UsageError(`--seed must be at most ${MAX_SEED_LENGTH} characters`);
  return seed === undefined ? undefined : cleanText(seed);
}

/** Parses a flag's value as a whole number from `min` to `max`. Returns `initial` if the flag was not given. */
export function numberOf({ flags }: CommandLine, flag: string, initial: number, min: number, max: number): number {
  const value = checkOption(
    { kind: 'number', flag, label: flag, about: '', initial: '', presets: [], min, max },
    flags.get(flag) ?? String(initial),
  );
  if (!value.ok) throw new UsageError(`--${flag} ${value.reason}`);
  return Number(value.value);
}

function optionOf({ options }: AnyGame, flag: string): Option | undefined {
  return options.find((option) => option.flag === flag);
}

/** Throws a `UsageError` if a game does not take a flag's value. It names the rule sets that do, if any does. */
function checkRuleSet(game: AnyGame, flag: string, value: string): void {
  const answers = gamesOf(game.subcommand).flatMap((other) => {
    const option = optionOf(other, flag);
    return option === undefined ? [] : { other, checked: checkOption(option, value) };
  });
  const own = answers.find(({ other }) => other === game);
  if (own?.checked.ok) return;
  const variants = answers.flatMap(({ other, checked }) => (checked.ok ? other.variant : []));
  if (variants.length > 0)
    throw new UsageError(`--${flag} ${own ? `${cleanText(value)} ` : ''}needs --rules ${formatList(variants, 'or')}`);
  throw new UsageError(`--${flag} ${(own ?? answers[0])?.checked.reason ?? `does not go with ${game.subcommand}`}`);
}
