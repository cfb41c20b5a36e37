import { ok, type Result, refuse } from './result.ts';
import { cleanText, formatList, parseWholeNumber, quote } from './text.ts';

/** Something that a player can name in a typed line, such as a square, a player or a menu item. */
export interface Named {
  readonly name: string;
}

/** A player together with the index of their seat. */
export interface NamedSeat extends Named {
  readonly seat: number;
}

/**
 * Returns the items that a typed text names, ignoring case, accents and punctuation. A whole name takes precedence.
 * Otherwise the text may abbreviate consecutive words of a name, as `james` and `st j pl` do for "St. James Place".
 */
export function matchNames<Item extends Named>(items: readonly Item[], text: string): Item[] {
  const typed = foldedWords(text);
  const whole = typed.join('');
  const isAbbreviated = (words: readonly string[], start: number): boolean =>
    words.slice(start).join('').startsWith(whole) ||
    typed.every((word, place) => words[start + place]?.startsWith(word));
  const tests: ((name: string) => boolean)[] = [
    (name) => name.toLowerCase() === cleanText(text).toLowerCase(),
    (name) => whole !== '' && foldedWords(name).join('') === whole,
    (name) => whole !== '' && foldedWords(name).some((_word, start, words) => isAbbreviated(words, start)),
  ];
  return tests.map((test) => items.filter(({ name }) => test(name))).find((found) => found.length > 0) ?? [];
}

/** Returns the players that a typed text names: by a whole name, or else by a seat's number or part of a name. */
export function matchSeats(names: readonly string[], text: string): NamedSeat[] {
  const seats = names.map((name, seat) => ({ name, seat }));
  const number = names.includes(text) ? null : parseWholeNumber(text);
  return number === null ? matchNames(seats, text) : seats.slice(number, number + 1);
}

/**
 * Picks the one item that a typed text means, from the non-empty list that it matches. If it matches several, only
 * those that are possible count. A refusal lists the candidates.
 */
export function pickOne<Item extends Named>(
  matches: readonly Item[],
  text: string,
  isPossible: (item: Item) => boolean = () => true,
): Result<Item> {
  const possible = matches.filter(isPossible);
  const candidates = possible.length > 0 ? possible : matches;
  const [only, another] = candidates;
  const names = candidates.map(({ name }) => name);
  return only !== undefined && another === undefined
    ? ok(only)
    : refuse(`${quote(text)} could be ${formatList(names, 'or')}`);
}

/** Picks the seat that a typed text names, which must be one of the `possible` seats. A refusal lists their players. */
export function pickSeat(names: readonly string[], text: string, possible: readonly number[]): Result<number> {
  const matches = matchSeats(names, text);
  const choices = formatList(
    names.filter((_name, seat) => possible.includes(seat)),
    'or',
  );
  const allowed = matches.filter(({ seat }) => possible.includes(seat));
  if (matches.length === 0 && text !== '') return refuse(`there is no player ${quote(text)}: name ${choices}`);
  if (allowed.length === 0) return refuse(`say which player: ${choices}`);
  const picked = pickOne(allowed, text);
  return picked.ok ? ok(picked.value.seat) : picked;
}

function foldedWords(text: string): string[] {
  const folded = text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .replaceAll('&', ' and ');
  return folded.match(/[\p{L}\p{N}]+/gu) ?? [];
}
