// Controls, line breaks, private-use and invisible formatting characters. Joiners and emoji tags stay: real
// names and flags need them.
const UNSAFE = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}]/gu;
// With no letter before it, a mark or joiner would fuse with the border that the text is drawn beside.
const LEADING_MARKS = /^[\p{M}\p{Cf}\s]+/u;

/** Text without anything that a terminal could take for a command. White space of any kind becomes a space. */
export function harmless(text: string): string {
  return text.replace(/[\t\n\r]/g, ' ').replace(UNSAFE, '');
}

/** Text from a user as it is kept: harmless, composed, and without spare spaces. */
export function tidy(text: string): string {
  return harmless(text).normalize('NFC').replace(/\s+/g, ' ').replace(LEADING_MARKS, '').trim();
}

/** A user's words inside a message: harmless, in quotes, and cut short if long. */
export function quote(text: string): string {
  const shown = harmless(text.slice(0, 60));
  return `"${shown}${text.length > 60 ? '...' : ''}"`;
}

/** A whole number with commas between the thousands. */
export function commas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** An amount such as `$1,500` or `-$20`. */
export function money(amount: number): string {
  return `${amount < 0 ? '-' : ''}$${commas(Math.abs(amount))}`;
}

/** A count with its noun, such as `1 card` or `3 cards`. */
export function counted(count: number, noun: string): string {
  return `${commas(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Words as in a sentence: `a, b and c`. */
export function listed(words: readonly string[], last: string = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}`;
}

/** The text with a capital first letter. */
export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The number that a string of digits stands for, or null for anything else. */
export function wholeNumber(text: string | undefined): number | null {
  return text !== undefined && /^\d{1,15}$/.test(text) ? Number(text) : null;
}

/** The lower-case words of a typed move. */
export function wordsOf(text: string): string[] {
  return text.trim().toLowerCase().split(/\s+/);
}

/** A reason as a sentence. One that starts with a path keeps its spelling. */
export function asSentence(reason: string): string {
  return `${/^[a-z]+ /.test(reason) ? capital(reason) : reason}${/[.!?]$/.test(reason) ? '' : '.'}`;
}
