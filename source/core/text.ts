// Matches control characters, line breaks, private-use characters and invisible formatting characters. Zero-width
// joiners and emoji tags are allowed, because real names and flag emoji need them.
const UNSAFE = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}]/gu;
// A combining mark or joiner at the start of a text would combine with the border character drawn before the text.
const LEADING_MARKS = /^[\p{M}\p{Cf}\s]+/u;

// The program's messages are in British English, whatever the machine's locale.
const LOCALE = 'en-GB';

// The `Intl` formatters are created on first use, because loading the locale's data would delay the opening menu.
let numbers: Intl.NumberFormat | undefined;
let plurals: Intl.PluralRules | undefined;
const lists: Partial<Record<'and' | 'or', Intl.ListFormat>> = {};

/** Removes characters that a terminal could interpret as control codes. Tabs and line breaks become spaces. */
export function sanitize(text: string): string {
  return text.replace(/[\t\n\r]/g, ' ').replace(UNSAFE, '');
}

/** Normalises text that a user typed: sanitizes it, converts it to Unicode NFC, and collapses and trims white space. */
export function cleanText(text: string): string {
  return sanitize(text).normalize('NFC').replace(/\s+/g, ' ').replace(LEADING_MARKS, '').trim();
}

/** Formats a user's input for use in a message: sanitized, in quotation marks, and truncated if it is long. */
export function quote(text: string): string {
  const shown = sanitize(text.slice(0, 60));
  return `"${shown}${text.length > 60 ? '...' : ''}"`;
}

/** Formats an integer with commas as thousands separators. */
export function formatNumber(count: number): string {
  // A board formats dozens of prices for each move, and `Intl` is slow.
  if (Number.isInteger(count) && count > 0 && count < 1000) return String(count);
  numbers ??= new Intl.NumberFormat(LOCALE);
  return numbers.format(count);
}

/** Formats a fraction as a rounded percentage, such as 0.25 as `25%`. */
export function formatPercent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** Returns the singular or the plural form of a phrase, whichever agrees with a count. */
export function plural(count: number, one: string, other: string = `${one}s`): string {
  plurals ??= new Intl.PluralRules(LOCALE);
  return plurals.select(count) === 'one' ? one : other;
}

/** Formats a count with its noun, such as `1 card` or `3 cards`. */
export function formatCount(count: number, noun: string): string {
  return `${formatNumber(count)} ${plural(count, noun)}`;
}

/** Says how often something happened: `once`, `twice` or `3 times`. */
export function formatTimes(count: number): string {
  return count === 1 ? 'once' : count === 2 ? 'twice' : formatCount(count, 'time');
}

/** Puts "a" or "an" before a word or a number, as it is pronounced: `a 7`, `an 8`, `an Orange` or `a utility`. */
export function withArticle(noun: string): string {
  return `${/^(?:[aeio]|u(?![nst]i|no)|8|1[18](?!\d))/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** Joins words into an English list, such as `a, b and c`. */
export function formatList(words: readonly string[], last: 'and' | 'or' = 'and'): string {
  lists[last] ??= new Intl.ListFormat(LOCALE, { type: last === 'and' ? 'conjunction' : 'disjunction' });
  return lists[last].format(words);
}

/** Returns the first `max` words of a list, followed by an item such as `3 more` if any were left out. */
export function truncateList(words: readonly string[], max: number): string[] {
  return words.length > max ? [...words.slice(0, max), `${words.length - max} more`] : [...words];
}

/** Returns a text with its first letter in upper case. */
export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Parses a string of digits as an integer. Returns null for any other string. */
export function parseWholeNumber(text: string | undefined): number | null {
  return text !== undefined && /^\d{1,15}$/.test(text) ? Number(text) : null;
}

/** Splits a typed move into lower-case words. */
export function wordsOf(text: string): string[] {
  return text.trim().toLowerCase().split(/\s+/);
}

/** Formats an error message as a sentence, with a capital and a full stop. A leading file path is not capitalised. */
export function asSentence(reason: string): string {
  return `${/^[a-z]+ /.test(reason) ? capitalize(reason) : reason}${/[.!?]$/.test(reason) ? '' : '.'}`;
}

/** Says who plays with whom, as in "Amy and Mia against John and Omar", given the seats of each team. */
export function formatTeams(teams: readonly (readonly number[])[], names: readonly string[]): string {
  return teams.map((team) => formatList(team.flatMap((seat) => names[seat] ?? []))).join(' against ');
}

/** Formats a whole number that is a rise or a fall with its sign, such as "+12". */
export function formatChange(change: number): string {
  return change > 0 ? `+${change}` : `${change + 0}`;
}
