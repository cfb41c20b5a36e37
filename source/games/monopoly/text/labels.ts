import { at } from '../../../core/lists.ts';
import type { Table } from '../model/table.ts';
import { cachePerGame } from '../model/table.ts';
import type { Square } from '../squares/square.ts';

/** A square's name, and then ever shorter ways to say it. The last is what tells it from the board's other squares. */
export type Label = readonly string[];

const ABBREVIATIONS: readonly (readonly [RegExp, string])[] = [
  [/ ?\/ ?Just Visiting$/i, ''],
  [/^Community Chest$/, 'Chest'],
  [/^The /i, ''],
  [/\bRailroad$/i, 'RR'],
  [/\b(?:(?:Street|St\.?|Road) )?Station$/i, 'Stn'],
  [/ Company$/i, ''],
  [/^([NSEW])(?:orth|outh|ast|est) (?=\S+ )/, '$1. '],
  [/\. & /, '&'],
  [/\bSainte?-/, 'St-'],
  [/(?<=s)tra(?:ß|ss)e$/i, 'tr.'],
];

/** Words for kinds of street, and those that join them to a name. Other such words show by being in several names. */
const COMMON_WORDS: ReadonlySet<string> = new Set(
  [
    'avenue ave av street st road rd place pl lane gardens square sq drive way row close terrace boulevard blvd bd str',
    'rue quai allée chemin faubourg impasse gare calle avenida avda paseo plaza ronda glorieta estación rua praça largo',
    'estação via viale vicolo corso piazza stazione ulica ul aleja plac platz allee улица ул проспект jalan',
    'of the de du des la le les el los las del da do dos das di della van der den am',
  ].flatMap((words) => words.split(' ')),
);

/** These say what a square is, and so stay when the rest of its name is that of a street. */
const KIND_WORDS = ['rr', 'stn'];

/** The label of each square of a board. */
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
    // Its key word is the jail's too, in any language.
    if (role === 'go-to-jail') return [name, '→Jail'];
    const withoutEnd = short.slice(0, short.indexOf(key) + key.length);
    const isShared = keys.some((other, place) => other === key && names[place] !== short);
    const shorter = isShared ? [withInitial(short, key)] : [withoutEnd, ...endsOf(withoutEnd, key), key];
    const station = key.replace(/ Stn$/, '');
    return [name.replace('/', '/ '), short, ...shorter, ...(keys.includes(station) ? [] : [station])];
  });
}

const labelsOfTable = cachePerGame(({ squares }) => labelsOf(squares));

/** The label of a square in a game. It keeps its identity. */
export function labelOf(table: Table, square: number): Label {
  return at(labelsOfTable(table), square);
}

/** A name without the words at its two ends that many names have, as long as any word is left. */
function keyWords(words: readonly string[], names: readonly (readonly string[])[]): readonly string[] {
  const fold = (word = ''): string => word.toLowerCase().replace(/\.$/, '');
  const isCommon = (word = ''): boolean => COMMON_WORDS.has(fold(word));
  // `place` counts from the end if it is negative.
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

/** What is left of a name as each word before its key goes: "Room A" of "Meeting Room A", but not "de la Paix". */
function endsOf(name: string, key: string): string[] {
  const words = name.split(' ');
  return words
    .flatMap((word, place) => (place === 0 || COMMON_WORDS.has(word.toLowerCase()) ? [] : words.slice(place).join(' ')))
    .filter((end) => end.length > key.length);
}

/** "Park Lane" and "Park Road" have the same key word, so each keeps the first letter of another. */
function withInitial(name: string, key: string): string {
  const [before = '', after = ''] = name.split(key).map((part) => [...part.trim()][0] ?? '');
  return before !== '' ? `${before}. ${key}` : after !== '' ? `${key} ${after}.` : key;
}
