import { capitalize } from '../../../../core/text.ts';
import type { Role } from '../../squares/square.ts';

/**
 * The words that board files may use for square kinds, column titles, settings and colours. Each row is a meaning and
 * its synonyms in English, French, Spanish, Portuguese, Italian and German. Colours add Dutch and Swedish.
 */
const SYNONYMS = {
  kind: [
    ['plain', 'plain, corner, special, other'],
    ['street', 'street, streets, property, properties, site, estate'],
    ['street', 'rue, terrain, propriété, calle, propiedad, rua, propriedade, via, proprietà, straße, strasse'],
    ['tax', 'tax, taxes, income tax, luxury tax, super tax, taxe, impôt, impuesto, imposto, tassa, steuer'],
    ['railroad', 'railroad, railroads, railway, railways, rail, train, transport, rr'],
    ['station', 'station, stations, train station, railway station, gare, estación, estação, stazione, bahnhof'],
    ['utility', 'utility, utilities, company, works, compagnie, compañía, servicio, companhia, società, werk'],
    ['go', 'go, start, départ, salida, início, partida, los'],
    [
      'jail',
      'jail, in jail, just visiting, visiting jail, jail/just visiting, prison, cárcel, prisão, prigione, gefängnis',
    ],
    ['go-to-jail', 'go to jail, go to prison, to jail, allez en prison, ir a la cárcel, vá para a prisão, in prigione'],
    ['go-to-jail', 'gehe ins gefängnis'],
    ['parking', 'parking, free parking, parc gratuit, estacionamento, parcheggio, frei parken'],
    ['chance', 'chance, suerte, sorte, imprevisti, ereignis'],
    ['community', 'chest, community, community chest, communauté, comunidad, cofre, probabilità, gemeinschaft'],
    ['quiet', 'nothing, rest, blank'],
  ],
  column: [
    ['kind', 'kind, type, category, class, role, square type, space type, tile type, property type, tipo, typ, art'],
    ['name', 'name, title, label, square name, space name, tile name, street name, property name, nom, nombre, nome'],
    ['color', 'colour, color, colour group, color group, colour set, color set, couleur, cor, colore, farbe'],
    ['price', 'price, cost, purchase price, purchase cost, buy price, deed cost, deed price, property cost'],
    ['price', 'prix, precio, preço, prezzo, preis'],
    ['rent', 'rent, base rent, rent base, basic rent, bare rent, site rent, unimproved rent, rent unimproved'],
    ['rent', 'loyer, alquiler, aluguel, affitto, miete'],
    [
      'hotel',
      'hotel, hotels, hotel rent, rent hotel, rent with hotel, rent with a hotel, with hotel, 1 hotel, albergo',
    ],
    [
      'houseCost',
      'house cost, house price, cost of house, cost of a house, cost of houses, cost per house, price per house',
    ],
    ['houseCost', 'build cost, building cost, build price, price build, cost house, price house, houses cost'],
    ['houseCost', 'prix maison, precio casa, preço casa, costo casa, hauspreis'],
    ['setRent', 'rent with set, rent with colour set, rent with color set, set rent, full set rent, full set'],
    ['setRent', 'monopoly rent, rent monopoly, rent set'],
    ['hotelCost', 'hotel cost, hotel price, cost of a hotel, hotels cost, cost hotel, price hotel'],
    ['tax', 'amount, tax, tax amount, fee'],
    ['salary', 'salary'],
    ['multiplier', 'multiplier, factor'],
    ['position', 'position, pos, index, order, sequence, seq, no, nr, s.no, board position, board order'],
    ['position', 'square no, square number, space no, space number, tile number, posición, posição, posizione, ordre'],
    ['id', 'id, number, num, code, key, square id, space id, tile id, property id, numéro, número, nummer'],
    ['unused', 'notes, note, comment, comments, remarks, description, owner, image, icon, picture, url, link, side'],
    [
      'unused',
      'x, y, position x, position y, mortgage, mortgage value, mortgage price, mortgage cost, mortgaged, unmortgage',
    ],
    ['unused', 'unmortgage cost, unmortgage price, hypothèque, hipoteca, ipoteca, hypothek'],
  ],
  // Ambiguous spreadsheet column titles, used only if no clearer one exists: "Space" may hold square types or names.
  ambiguousTitle: [
    ['name', 'square, space, tile, field, street, property, place, site, case, casilla, feld'],
    ['kind', 'square, space, tile, field'],
    ['color', 'group, set, monopoly, groupe, grupo, gruppo, gruppe'],
    ['price', 'value'],
    ['rent', 'site'],
    ['houseCost', 'house, houses'],
  ],
  // Words for houses in the titles of rent columns, as in "2 houses".
  houses: [['houses', 'house, houses, h, r, build, level, maison, maisons, casa, casas, case, haus, häuser']],
  setting: [
    ['title', 'title, name, edition'],
    ['currency', 'currency, currency sign, currency symbol, sign, symbol, money'],
    ['salary', 'salary, go, go salary, pass go, passing go'],
    ['cash', 'starting cash, cash, start cash, starting money, start money'],
    ['jailFine', 'jail fine, fine, bail, jail fee'],
  ],
  color: [
    ['brown', 'marron, marrom, castanho, marrone, braun, bruin, brun'],
    ['cyan', 'bleu clair, bleu ciel, celeste, azul claro, azzurro, hellblau, lichtblauw, ljusblå'],
    ['pink', 'rose, rosa, roze'],
    ['orange', 'naranja, laranja, arancione, oranje'],
    ['red', 'rouge, rojo, vermelho, rosso, rot, rood, röd'],
    ['yellow', 'jaune, amarillo, amarelo, giallo, gelb, geel, gul'],
    ['green', 'vert, verde, grün, groen, grön'],
    ['blue', 'dark blue, bleu, bleu foncé, azul, azul oscuro, azul escuro, blu, blau, dunkelblau, blauw, blå, mörkblå'],
    ['purple', 'mauve, morado, roxo, viola, lila, paars'],
  ],
} as const;

/** What a word in a board file can mean within one category of synonyms, such as square types or column titles. */
export type Meaning<Part extends keyof typeof SYNONYMS> = (typeof SYNONYMS)[Part][number][0];

/** The type of square that a spreadsheet row declares. A `plain` square acts as its name says ("Jail"), or is inert. */
export type Kind = Meaning<'kind'>;

/** The special square types, such as jail, that error messages suggest for a square that does nothing. */
export const ROLE_KINDS_TEXT = 'jail, go to jail, parking, chance or chest';

/** The columns that hold a street's rents: with no houses, with one to four houses, and with a hotel. */
export const RENT_COLUMNS = ['rent', 'rent1', 'rent2', 'rent3', 'rent4', 'hotel'] as const;

/** What a column of a board spreadsheet holds, such as prices. An `unused` column is recognised but ignored. */
export type Column = Meaning<'column'> | (typeof RENT_COLUMNS)[number];

/** Returns the usual title of a board spreadsheet's column in quotes, such as "Price", for error messages. */
export function quotedTitleOf(column: Column): string {
  const [, titles = column.replace(/\d/, ' $&')] = SYNONYMS.column.find(([meaning]) => meaning === column) ?? [];
  return `"${capitalize(titles.replace(/,.*/, ''))}"`;
}

/** The names, such as "Free Parking", that give a square its role without an explicit kind. */
export const KNOWN_SQUARES: readonly { readonly name: string; readonly role: Role }[] = [
  { name: 'GO', role: 'go' },
  { name: 'Jail', role: 'jail' },
  { name: 'Jail/Just Visiting', role: 'jail' },
  { name: 'Free Parking', role: 'parking' },
  { name: 'Go to Jail', role: 'go-to-jail' },
  { name: 'Chance', role: 'chance' },
  { name: 'Community Chest', role: 'community' },
];

/** Looks up a special square, such as "Free Parking", by name, ignoring case and punctuation. */
export function knownSquare(name: string): (typeof KNOWN_SQUARES)[number] | undefined {
  const key = lookupKey(name);
  return KNOWN_SQUARES.find((known) => lookupKey(known.name) === key);
}

/** Caches the normalised words of each comma-separated list of synonyms, so that each list is split only once. */
const normalizedSynonyms = new Map<string, readonly string[]>();

/** Returns a word's meanings in one part of a board file, such as column titles. Ignores case, accents and symbols. */
export function meaningsOf<Part extends keyof typeof SYNONYMS>(part: Part, words: string): Meaning<Part>[] {
  const rows: readonly (readonly [Meaning<Part>, string])[] = SYNONYMS[part];
  const key = lettersAndDigits(words);
  return rows.flatMap(([meaning, synonyms]) => {
    if (!normalizedSynonyms.has(synonyms)) normalizedSynonyms.set(synonyms, synonyms.split(', ').map(lettersAndDigits));
    return normalizedSynonyms.get(synonyms)?.includes(key) ? [meaning] : [];
  });
}

/** Normalises text to lower-case letters and digits, without accents. */
export function lettersAndDigits(words: string): string {
  return words
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');
}

const CANONICAL_WORDS: ReadonlyMap<string, string> = new Map([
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

/** Normalises a name for comparison, ignoring case, punctuation, a leading "the" and abbreviations such as "Ave.". */
export function lookupKey(name: string): string {
  const words =
    name
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[^\s.,;:!?/()"_-]+/g) ?? [];
  return words
    .map((word) => CANONICAL_WORDS.get(word) ?? word)
    .join(' ')
    .replace(/^the /, '');
}
