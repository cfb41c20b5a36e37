// Controls, line breaks, private-use and invisible formatting characters. Joiners and emoji tags stay: real
// names and flags need them.
const UNSAFE = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}]/gu;
// With no letter before it, a mark or joiner would fuse with the border that the text is drawn beside.
const LEADING_MARKS = /^[\p{M}\p{Cf}\s]+/u;

// The program's words are British English, whatever the machine's locale.
const LOCALE = 'en-GB';

// Each is made on first use: the first one loads the locale's data, which the menu need not wait for.
let numbers: Intl.NumberFormat | undefined;
let plurals: Intl.PluralRules | undefined;
const lists: Partial<Record<'and' | 'or', Intl.ListFormat>> = {};

/** Text without anything that a terminal could take for a command. White space of any kind becomes a space. */
export function sanitize(text: string): string {
  return text.replace(/[\t\n\r]/g, ' ').replace(UNSAFE, '');
}

/** Text from a user as it is kept: sanitized, composed, and without spare spaces. */
export function cleanText(text: string): string {
  return sanitize(text).normalize('NFC').replace(/\s+/g, ' ').replace(LEADING_MARKS, '').trim();
}

/** A user's words inside a message: sanitized, in quotes, and cut short if long. */
export function quote(text: string): string {
  const shown = sanitize(text.slice(0, 60));
  return `"${shown}${text.length > 60 ? '...' : ''}"`;
}

/** A whole number with commas between the thousands. */
export function formatNumber(count: number): string {
  numbers ??= new Intl.NumberFormat(LOCALE);
  return numbers.format(count);
}

/** A share of 1 as a whole percentage. */
export function formatPercent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** The form of some words that goes with a count. */
export function plural(count: number, one: string, other: string = `${one}s`): string {
  plurals ??= new Intl.PluralRules(LOCALE);
  return plurals.select(count) === 'one' ? one : other;
}

/** A count with its noun, such as `1 card` or `3 cards`. */
export function formatCount(count: number, noun: string): string {
  return `${formatNumber(count)} ${plural(count, noun)}`;
}

/** Words as in a sentence: `a, b and c`. */
export function formatList(words: readonly string[], last: 'and' | 'or' = 'and'): string {
  lists[last] ??= new Intl.ListFormat(LOCALE, { type: last === 'and' ? 'conjunction' : 'disjunction' });
  return lists[last].format(words);
}

/** No more than some items of a list in a sentence, and then how many more there are. */
export function firstFew(words: readonly string[], max: number): string[] {
  return words.length > max ? [...words.slice(0, max), `${words.length - max} more`] : [...words];
}

/** The text with a capital first letter. */
export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The number that a string of digits stands for, or null for anything else. */
export function parseWholeNumber(text: string | undefined): number | null {
  return text !== undefined && /^\d{1,15}$/.test(text) ? Number(text) : null;
}

/** The lower-case words of a typed move. */
export function wordsOf(text: string): string[] {
  return text.trim().toLowerCase().split(/\s+/);
}

/** A reason as a sentence. One that starts with a path keeps its spelling. */
export function asSentence(reason: string): string {
  return `${/^[a-z]+ /.test(reason) ? capitalize(reason) : reason}${/[.!?]$/.test(reason) ? '' : '.'}`;
}
