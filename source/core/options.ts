import { ok, type Result, refuse } from './result.ts';
import { formatList, formatNumber, parseWholeNumber, quote } from './text.ts';

/** One value that a `choice` or `switches` option offers. */
export interface OptionValue {
  readonly value: string;
  readonly about: string;
}

/** Something that can be set before a game. Flags, the set-up screen and the lobby are all built from these. */
export type Option = {
  /** Its flag without the dashes, and its key in `Options`. */
  readonly flag: string;
  readonly label: string;
  readonly about: string;
  /** The value when none is given. An empty one means "not set". */
  readonly initial: string;
} & (
  | {
      readonly kind: 'number';
      readonly min: number;
      readonly max: number;
      /** The values that the arrows step through. */
      readonly presets: readonly string[];
      /** What it is called when not set. */
      readonly unset?: string;
    }
  | { readonly kind: 'choice' | 'switches'; readonly values: readonly OptionValue[] }
  | { readonly kind: 'board' }
);

/** Each option's value, spelt as on the command line. */
export type Options = Readonly<Record<string, string>>;

/** The value that each option has when none is given. */
export function initialOptions({ options }: { readonly options: readonly Option[] }): Options {
  return Object.fromEntries(options.map(({ flag, initial }) => [flag, initial]));
}

/** The flag of the option that picks a board, if there is one. */
export function boardFlagOf({ options }: { readonly options: readonly Option[] }): string | undefined {
  return options.find(({ kind }) => kind === 'board')?.flag;
}

/** The value of a game's board option. It is empty for the standard board, and for a game that has none. */
export function boardOf(game: { readonly options: readonly Option[] }, options: Options): string {
  return options[boardFlagOf(game) ?? ''] ?? '';
}

/** Options with another board, if the game has one. */
export function withBoard(game: { readonly options: readonly Option[] }, options: Options, board: string): Options {
  const flag = boardFlagOf(game);
  return flag === undefined ? options : { ...options, [flag]: board };
}

/** The `--house-rules` option for a set of named rules, each off by default. */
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

/** The names that are on in the value of a `switches` option. */
export function enabledSwitches(value: string | undefined): string[] {
  return (value ?? '')
    .split(',')
    .map((name) => name.trim().toLowerCase())
    .filter((name) => name !== '');
}

/** One option's value in its standard spelling, or what it "must be". */
export function checkOption(option: Option, text: string): Result<string> {
  if (option.kind === 'board') return ok(text);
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

/** A value for every option: the given one once it is checked, or else the initial one. */
export function checkOptions(options: readonly Option[], given: Options): Result<Options> {
  const checked: Record<string, string> = {};
  for (const option of options) {
    const value = checkOption(option, given[option.flag] ?? option.initial);
    if (!value.ok) return refuse(`--${option.flag} ${value.reason}`);
    checked[option.flag] = value.value;
  }
  return ok(checked);
}
