import { ok, type Result, refuse } from './result.ts';
import { formatList, formatNumber, parseWholeNumber, quote } from './text.ts';

/** One of the values that a game option of kind `choice` or `switches` can take. */
export interface OptionValue {
  readonly value: string;
  /** The value in a player's words, such as "Free Parking jackpot". */
  readonly label: string;
  readonly about: string;
}

/** The definition of a game option. Command-line flags, the set-up screen and the lobby are all built from these. */
export type Option = {
  /** The game option's command-line flag without the dashes, which is also its property name in `Options`. */
  readonly flag: string;
  readonly label: string;
  readonly about: string;
  /** The option's default value. An empty string means "not set". */
  readonly initial: string;
} & (
  | {
      readonly kind: 'number';
      readonly min: number;
      readonly max: number;
      /** The suggested values of a numeric game option, which the arrow keys step through on the set-up screen. */
      readonly presets: readonly string[];
      /** The label shown when a numeric game option is not set, such as "no limit". */
      readonly unset?: string;
    }
  | { readonly kind: 'choice' | 'switches'; readonly values: readonly OptionValue[] }
  | { readonly kind: 'board' }
  // A flag without a value, such as `--teams`, which is stored as `TOGGLE_ON` or as an empty string.
  | { readonly kind: 'toggle' }
);

/** A game option whose values come from a list. */
export type ListOption = Extract<Option, { readonly kind: 'choice' | 'switches' }>;

/** The value of a game option of kind `toggle` that is switched on. */
export const TOGGLE_ON = 'on';

/** The values of a game's options, keyed by flag and written as on the command line. */
export type Options = Readonly<Record<string, string>>;

/** Returns the default value of each of a game's options. */
export function initialOptions({ options }: { readonly options: readonly Option[] }): Options {
  return Object.fromEntries(options.map(({ flag, initial }) => [flag, initial]));
}

/** Returns the flag of the option that selects a game's board, or undefined if the game has no board. */
export function boardFlagOf({ options }: { readonly options: readonly Option[] }): string | undefined {
  return options.find(({ kind }) => kind === 'board')?.flag;
}

/** Returns the `--board` value in a game's options. It is empty for the standard board, or if the game has none. */
export function boardOf(game: { readonly options: readonly Option[] }, options: Options): string {
  return options[boardFlagOf(game) ?? ''] ?? '';
}

/** Returns a copy of the options with the board replaced. For a game with no board, returns the options unchanged. */
export function withBoard(game: { readonly options: readonly Option[] }, options: Options, board: string): Options {
  const flag = boardFlagOf(game);
  return flag === undefined ? options : { ...options, [flag]: board };
}

/** Returns the `--house-rules` option for a set of named rules, each of which is off by default. */
export function houseRulesOption(values: readonly OptionValue[]): Option {
  return {
    kind: 'switches',
    flag: 'house-rules',
    label: 'House rules',
    about: 'Changes to the rules',
    initial: '',
    values,
  };
}

/** Parses a comma-separated option, such as `--house-rules`, into the names of the items that are switched on. */
export function enabledSwitches(value: string | undefined): string[] {
  return (value ?? '')
    .split(',')
    .map((name) => name.trim().toLowerCase())
    .filter((name) => name !== '');
}

/** Returns the values that some options give to a game option of kind `choice` or `switches`. */
export function chosenValues(option: ListOption, options: Options): OptionValue[] {
  const names = enabledSwitches(options[option.flag] ?? option.initial);
  return option.values.filter(({ value }) => names.includes(value));
}

/** Returns a game option's value in a player's words, such as "no limit" or "No auctions; Speed die". */
export function describeOption(option: Option, options: Options): string {
  const value = options[option.flag] ?? option.initial;
  if (option.kind === 'toggle') return value === '' ? 'off' : 'on';
  if (option.kind === 'number') return value || (option.unset ?? '');
  if (option.kind === 'board') return value;
  return (
    chosenValues(option, options)
      .map(({ label }) => label)
      .join('; ') || 'none'
  );
}

/** Validates a game option's value and returns its canonical spelling. Errors are phrases such as "must be ...". */
export function checkOption(option: Option, text: string): Result<string> {
  if (option.kind === 'board') return ok(text);
  if (option.kind === 'toggle') return text === '' || text === TOGGLE_ON ? ok(text) : refuse('takes no value');
  if (option.kind === 'number') {
    if (text === '' && option.unset !== undefined) return ok('');
    const number = parseWholeNumber(text.trim());
    return number !== null && number >= option.min && number <= option.max
      ? ok(String(number))
      : refuse(
          `must be a whole number from ${formatNumber(option.min)} to ${formatNumber(option.max)}, not ${quote(text)}`,
        );
  }
  const known = option.values.map(({ value }) => value);
  const given = option.kind === 'choice' ? [text.trim().toLowerCase()] : enabledSwitches(text);
  const unknown = given.find((value) => !known.includes(value));
  return unknown === undefined
    ? ok(known.filter((value) => given.includes(value)).join(','))
    : refuse(`must be ${formatList(known, 'or')}, not ${quote(unknown)}`);
}

/** Validates the given options, and fills in the default value of each option that is missing. */
export function checkOptions(options: readonly Option[], given: Options): Result<Options> {
  const checked: Record<string, string> = {};
  for (const option of options) {
    const value = checkOption(option, given[option.flag] ?? option.initial);
    if (!value.ok) return refuse(`--${option.flag} ${value.reason}`);
    checked[option.flag] = value.value;
  }
  return ok(checked);
}
