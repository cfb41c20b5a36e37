import { at } from '../../../core/lists.ts';
import type { Table } from '../model/table.ts';
import { cachePerGame } from '../model/table.ts';
import type { Square } from '../squares/square.ts';

/** A square's name followed by ever shorter abbreviations. Even the last identifies the square on its board. */
export type Label = readonly string[];

const ABBREVIATIONS: readonly (readonly [RegExp, string])[] = [
  [/ ?\/ ?Just Visiting$/i, ''],
  [/^Community Chest$/, 'Chest'],
  [/^The /i, ''],
  [/\bRailroad$/i, 'RR'],
  [/\b(?:(?:Street|St\.?|Road) )?Station$/i, 'Stn'],
  [/ Company$/i, ''],
  [/^([NSEW])(?:orth|outh|ast|est) (?=\S+ )/, '$1. '],
  [/\. & (\w+)\.?/, '&$1'],
  [/\bSainte?-/, 'St-'],
  [/(?<=s)tra(?:ß|ss)e$/i, 'tr.'],
];

/** Generic words to drop when shortening street names. Words that several names share are treated the same way. */
const COMMON_WORDS: ReadonlySet<string> = new Set(
  [
    'avenue ave av street st road rd place pl lane gardens square sq drive way row close terrace boulevard blvd bd str',
    'rue quai allée chemin faubourg impasse gare calle avenida avda paseo plaza ronda glorieta estación rua praça largo',
    'estação via viale vicolo corso piazza stazione ulica ul aleja plac platz allee улица ул проспект jalan',
    'of the de du des la le les el los las del da do dos das di della van der den am',
  ].flatMap((words) => words.split(' ')),
);

/** Abbreviations of "Railroad" and "Station", kept in a square's shortened name so that it is not read as a street. */
const KIND_WORDS = ['rr', 'stn'];

/** Returns each square's label: its name and the abbreviations to use where the name does not fit. */
export function labelsOf(squares: readonly Square[]): Label[] {
  const names = squares.map(({ name }) =>
    ABBREVIATIONS.reduce((text, [long, short]) => text.replace(long, short), name),
  );
  const different = [...new Set(names)].map((name) => name.split(' '));
  const keys = names.map((name) =>
    keyWords(name.split(' '), different)
      .join(' ')
      .replace(/^[dl]['’](?=..)/, ''),
  );
  return squares.map(({ name, role }, index) => {
    const [short, key] = [at(names, index), at(keys, index)];
    // Names are shortened by dropping words, which would turn "Go to Jail", or its translation, into "Jail". That is
    // the name of another square, so use a fixed short label.
    if (role === 'go-to-jail') return [name, '→Jail'];
    const withoutEnd = short.slice(0, short.indexOf(key) + key.length);
    const isShared = keys.some((other, place) => other === key && names[place] !== short);
    const shorter = isShared ? [withInitial(short, key)] : [withoutEnd, ...shorterEndings(withoutEnd, key), key];
    const station = key.replace(/ Stn$/, '');
    return [name.replace('/', '/ '), short, ...shorter, ...(keys.includes(station) ? [] : [station])];
  });
}

const labelsOfTable = cachePerGame(({ squares }) => labelsOf(squares));

/** Returns a square's name and abbreviations. The result is cached, so each call returns the same array. */
export function labelOf(table: Table, square: number): Label {
  return at(labelsOfTable(table), square);
}

/**
 * Returns the distinctive words of a square's name: "Park Lane" gives "Park". A word is dropped from either end of the
 * name if it is generic, or if another square's name has the same word in that position. At least one word is kept.
 */
function keyWords(words: readonly string[], names: readonly (readonly string[])[]): readonly string[] {
  const fold = (word = ''): string => word.toLowerCase().replace(/\.$/, '');
  const isCommon = (word = ''): boolean => COMMON_WORDS.has(fold(word));
  // `place` is a word's index in a square's name, counted from the end if negative.
  const isShared = (place: number): boolean =>
    names.filter((other) => other.length > 1 && fold(other.at(place)) === fold(words.at(place))).length > 1;
  const isTelling = (word: string): boolean => !isCommon(word) && !KIND_WORDS.includes(fold(word));
  let [start, end] = [0, words.length];
  const canDrop = (word: number, rest: readonly string[], isRepeated: boolean): boolean =>
    !KIND_WORDS.includes(fold(words[word])) && (isCommon(words[word]) || isRepeated) && rest.some(isTelling);
  while (canDrop(start, words.slice(start + 1), isShared(start))) start++;
  while (canDrop(end - 1, words.slice(start, end - 1), isShared(end - 1 - words.length))) end--;
  return words.slice(start, end);
}

/**
 * Shortens a square's name by dropping leading words: "Meeting Room A" gives "Room A". Results that start with a
 * generic word, such as "de la Paix", are skipped.
 */
function shorterEndings(name: string, key: string): string[] {
  const words = name.split(' ');
  return words
    .flatMap((word, place) => (place === 0 || COMMON_WORDS.has(word.toLowerCase()) ? [] : words.slice(place).join(' ')))
    .filter((end) => end.length > key.length);
}

/** Adds an initial to tell apart names that shorten alike: "Park Lane" and "Park Road" give "Park L." and "Park R.". */
function withInitial(name: string, key: string): string {
  const [before = '', after = ''] = name.split(key).map((part) => [...part.trim()][0] ?? '');
  return before !== '' ? `${before}. ${key}` : after !== '' ? `${key} ${after}.` : key;
}
