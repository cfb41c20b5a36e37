import { at } from '../../../../core/lists.ts';
import { matchNames, pickOne } from '../../../../core/names.ts';
import { ok, type Result, refuse } from '../../../../core/result.ts';
import { parseWholeNumber, quote } from '../../../../core/text.ts';
import { parseMoney } from '../../model/money.ts';
import type { Table } from '../../model/table.ts';
import { BuyableSquare, deedsAmong } from '../../squares/buyable-square.ts';
import { nameOfSet } from '../describe.ts';
import { matchSquareNames, suggestSquares } from './square-names.ts';

/** The most words in a move's list, which bounds the work that a long line causes on a server. */
const MAX_WORDS = 150;

const KEYWORDS = ['give', 'get', 'for', 'card'] as const;
/** The words that a list may contain without meaning anything, as in "Baltic, Vermont and jail card". */
const FILLERS = [',', '&', 'and', 'jail'];

/** One of the things that a typed move lists. A `name` may still match several deeds, or a whole set. */
export type Item =
  { readonly kind: (typeof KEYWORDS)[number] } | { readonly kind: 'cash'; readonly amount: number } | NameItem;

interface NameItem {
  readonly kind: 'name';
  readonly text: string;
  readonly deeds: readonly BuyableSquare[];
  readonly set: readonly BuyableSquare[];
}

/** Returns a clause on what to type in place of a bare number that was refused. */
type Advice = (number: number) => string;

/** Splits a typed line into words. A comma is a word of its own, except within an amount. */
export function tokensOf(text: string): string[] {
  return text.match(/\$[\d.,]*\d[^\s,]*|[^\s,]+|,/g) ?? [];
}

/** Reads the deeds, amounts and keywords in a list of words. Each name takes as many words as match it. */
export function readItems(table: Table, tokens: readonly string[], advise: Advice): Result<Item[]> {
  if (tokens.length > MAX_WORDS) return refuse('that line names too many things');
  const items: Item[] = [];
  let previous: Item | null = null;
  for (let start = 0; start < tokens.length; ) {
    const words = tokens.slice(start);
    const name = longestName(table, words);
    const item = name === null ? readWord(table, words[0] ?? '') : ok(name.item);
    if (!item.ok) return item;
    if (previous?.kind === 'name' && item.value?.kind === 'name' && isCommonEnding(item.value))
      return refuse(`there is no deed ${quote(`${previous.text} ${item.value.text}`)}`);
    previous = item.value;
    if (item.value !== null) items.push(item.value);
    start += name?.length ?? 1;
  }
  return checkNumbers(items, advise);
}

/** Returns whether a name is only a word such as "place", which straight after another name is a slip in that name. */
function isCommonEnding({ text, deeds }: NameItem): boolean {
  const firstWords = deeds.map(({ name }) => ({ name: name.split(' ')[0] ?? '' }));
  return deeds.length > 1 && !text.includes(' ') && matchNames(firstWords, text).length === 0;
}

/** Checks that each bare number is a deed's. Beside a name, a number is more likely a count, or cash without a sign. */
function checkNumbers(items: Item[], advise: Advice): Result<Item[]> {
  const names = items.filter((item) => item.kind === 'name');
  const numbers = names.filter(({ text }) => parseWholeNumber(text) !== null);
  const isMixed = numbers.length < names.length;
  const wrong = numbers.find(({ deeds }) => isMixed || deeds.length === 0);
  if (wrong === undefined) return ok(items);
  const cause = isMixed
    ? `the number ${wrong.text} cannot go with names of deeds`
    : `no deed has the number ${wrong.text}`;
  return refuse(`${cause}, and ${advise(Number(wrong.text))}`);
}

/**
 * Returns the deeds that a name means when they must belong to `owner`: the one of that name, or else the owner's deeds
 * in the set of that name. Only ownership settles an ambiguous name, since a player knows what is theirs.
 */
export function deedsMeant({ text, deeds, set }: NameItem, owner: number): Result<BuyableSquare[]> {
  const isOwned = (deed: BuyableSquare): boolean => deed.owner === owner;
  const isWholeName = deeds.some(({ name }) => name.toLowerCase() === text);
  const ownSet = isWholeName ? [] : set.filter(isOwned);
  const isSameAsDeed = ownSet.length === 1 && deeds.includes(at(ownSet, 0));
  const candidates = deeds.map((deed) => ({ name: distinctName(deed, deeds), deeds: [deed] }));
  if (ownSet.length > 0 && !isSameAsDeed) candidates.push({ name: `${nameOfSet(at(set, 0))} set`, deeds: ownSet });
  if (candidates.length === 0) return ok(set.slice(0, 1));
  const picked = pickOne(candidates, text, (candidate) => candidate.deeds.some(isOwned));
  return picked.ok ? ok(picked.value.deeds) : picked;
}

/** Returns a deed's name, with its number if another deed has the same name, as only the number can then pick it. */
function distinctName(deed: BuyableSquare, all: readonly BuyableSquare[]): string {
  const isShared = all.some((other) => other !== deed && other.name === deed.name);
  return isShared ? `${deed.name} (number ${deed.index})` : deed.name;
}

/** Returns the longest name of two or more words at the start of a list, so that a name may contain a keyword. */
function longestName(table: Table, words: readonly string[]): { item: NameItem; length: number } | null {
  let longest = null;
  for (let length = 2; length <= words.length; length++) {
    const span = words.slice(0, length);
    if (span.some((word) => word.startsWith('$')) || span.every((word) => /^[\d,]+$/.test(word))) break;
    const item = nameItem(table, span.join(' '));
    // A keyword or a comma ends a name, unless the deed's own name has it.
    const reserved = span.filter((word) => [...KEYWORDS, ...FILLERS].includes(word));
    const deeds = item.deeds.filter(({ name }) => {
      const own = tokensOf(name.toLowerCase().replace('&', ' & and '));
      return reserved.every((word) => own.includes(word));
    });
    if (deeds.length + item.set.length > 0) longest = { item: { ...item, deeds }, length };
    else if (length > 2) break;
  }
  return longest;
}

function readWord(table: Table, word: string): Result<Item | null> {
  const keyword = KEYWORDS.find((one) => one === word);
  if (keyword !== undefined) return ok({ kind: keyword });
  if (FILLERS.includes(word)) return ok(null);
  if (/^\$|^\d*\.\d+$/.test(word)) {
    const amount = parseMoney(table.rules.currency, word);
    return amount.ok ? ok({ kind: 'cash', amount: amount.value }) : amount;
  }
  const number = parseWholeNumber(word);
  if (number !== null) {
    const deed = table.squares[number];
    return ok({ kind: 'name', text: word, deeds: deed instanceof BuyableSquare ? [deed] : [], set: [] });
  }
  const item = nameItem(table, word);
  if (item.deeds.length + item.set.length > 0) return ok(item);
  return refuse(`there is no deed ${quote(word)}${suggestSquares(deedsAmong(table.squares), word)}`);
}

function nameItem(table: Table, text: string): NameItem {
  const all = deedsAmong(table.squares);
  const set = all.filter((deed) => nameOfSet(deed).toLowerCase() === text.replace(/ set$/, ''));
  return { kind: 'name', text, deeds: matchSquareNames(all, text), set };
}
