/** Every word that a board file may use for a kind of square, a column or a setting, after what it stands for. */
const SYNONYMS = {
  kind: [
    ['plain', 'plain, corner, special, other'],
    ['street', 'street, property, site, estate'],
    ['tax', 'tax, income tax, luxury tax, super tax'],
    ['railroad', 'railroad, railway, rail, train, rr'],
    ['station', 'station, train station, railway station'],
    ['utility', 'utility, company, works'],
    ['go', 'go, start'],
    ['jail', 'jail, prison, in jail, just visiting, visiting jail, jail/just visiting'],
    ['go-to-jail', 'go to jail, go to prison, to jail'],
    ['parking', 'parking, free parking'],
    ['chance', 'chance'],
    ['community', 'chest, community, community chest'],
    ['quiet', 'nothing, rest, blank'],
  ],
  column: [
    ['kind', 'kind, type, category, class, role, square type, space type, tile type, property type'],
    ['name', 'name, title, label, square name, space name, tile name, street name, property name'],
    ['color', 'colour, color, colour group, color group, colour set, color set'],
    ['price', 'price, cost, purchase price, purchase cost, buy price, deed cost, deed price, property cost'],
    ['rent', 'rent, base rent, rent base, basic rent, bare rent, site rent, site, unimproved rent, rent unimproved'],
    ['hotel', 'hotel, hotel rent, rent hotel, rent with hotel, rent with a hotel, with hotel, 1 hotel'],
    ['houseCost', 'house cost, house price, cost of a house, cost per house, price per house, build cost, price build'],
    ['houseCost', 'building cost, build price, cost house, price house, houses cost, upgrade cost'],
    ['tax', 'tax, tax amount, amount, fee'],
    ['multiplier', 'multiplier, factor'],
    ['position', 'position, pos, index'],
    ['unused', 'notes, note, comment, description, owner, mortgage, mortgage value, hotel cost, hotel price'],
  ],
  // These name a column only if no other title does. "Space" heads the kinds in some sheets, and the names in others.
  spareColumn: [
    ['name', 'square, space, tile, field, street, property'],
    ['kind', 'square, space, tile, field'],
    ['color', 'group, set, monopoly'],
    ['price', 'value'],
    ['houseCost', 'house'],
  ],
  setting: [
    ['title', 'title, name, edition'],
    ['currency', 'currency, currency sign, currency symbol, sign, symbol, money'],
    ['salary', 'salary, go, go salary, pass go, passing go'],
    ['cash', 'starting cash, cash, start cash, starting money, start money'],
    ['jailFine', 'jail fine, fine, bail, jail fee'],
  ],
} as const;

/** What a word of one of the table's parts can stand for. */
export type Meaning<Part extends keyof typeof SYNONYMS> = (typeof SYNONYMS)[Part][number][0];

/** All that some words can stand for, whatever their case, spaces and punctuation. */
export function meaningsOf<Part extends keyof typeof SYNONYMS>(part: Part, words: string): Meaning<Part>[] {
  const rows: readonly (readonly [Meaning<Part>, string])[] = SYNONYMS[part];
  const key = lettersAndDigits(words);
  return rows.flatMap(([meaning, synonyms]) =>
    synonyms.split(', ').some((synonym) => lettersAndDigits(synonym) === key) ? [meaning] : [],
  );
}

/** Words reduced to their letters and digits, in lower case. */
export function lettersAndDigits(words: string): string {
  return words.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}

const SHORT_WORDS: ReadonlyMap<string, string> = new Map([
  ['ave', 'avenue'],
  ['av', 'avenue'],
  ['rd', 'road'],
  ['pl', 'place'],
  ['rr', 'railroad'],
  ['sq', 'square'],
  ['street', 'st'],
  ['saint', 'st'],
  ['and', '&'],
]);

/** A name reduced to what matters when it is looked up: no case, punctuation, leading "the" or abbreviations. */
export function lookupKey(name: string): string {
  const words =
    name
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[^\s.,;:!?/()"_-]+/g) ?? [];
  return words
    .map((word) => SHORT_WORDS.get(word) ?? word)
    .join(' ')
    .replace(/^the /, '');
}
