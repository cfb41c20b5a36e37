import { describe, expect, test } from 'vitest';
import { monopolyClassic, monopolyQuick } from '../../../../source/games/monopoly/game.ts';
import { filesFor } from '../../../support/games.ts';
import { readClassic, readQuick, ring } from '../../../support/monopoly-boards.ts';

const HEADERS = {
  'squares.txt': 'Kind,Name,Colour,Price,Rent,1 house,2 houses,3 houses,4 houses',
  'pieces.txt': 'Piece',
  'classic-pieces.txt': 'Name',
  'classic-streets.txt': 'Street,House,Hotel',
};
const eachLine = (change) => (text) => text.replace(/^.+$/gm, change);
const quoted = eachLine((line) => `"${line.replaceAll(',', '","')}"`);
const FORMS = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'CR alone': (text) => text.replaceAll('\n', '\r'),
  'a BOM': (text) => `\ufeff${text}`,
  'a BOM before a quote': (text) => `\ufeff${quoted(text)}`,
  'no final newline': (text) => text.trimEnd(),
  'blank rows': (text) => `\n${text.replaceAll('\n', '\n \n,,,\n')}`,
  'spaces around fields': eachLine((line) => `  ${line.replaceAll(',', ' ,  ')} `),
  'tabs around fields': eachLine((line) => `\t${line.replaceAll(',', ',\t')}\t`),
  'spaces around quoted fields': (text) => quoted(text).replaceAll(',', ' , '),
  'upper case': (text) => text.toUpperCase(),
  'lower case': (text) => text.toLowerCase(),
  'trailing empty cells': eachLine((line) => `${line},,,,`),
  'as many empty cells as a spreadsheet has columns': (text) => text.replace('\n', `${','.repeat(16_384)}\n`),
  'a title row': (text, name) => `Our ${name.includes('pieces') ? 'pieces' : 'cards and board'}, \n${text}`,
  'a header row': (text, name) => `${HEADERS[name] ?? 'Wording,Order'}\n${text}`,
  semicolons: eachLine((line) => `${line.replaceAll(',', ';')};;`),
  'semicolons and decimal commas': (text) => text.replaceAll(',', ';').replaceAll('.0', ',00'),
  tabs: eachLine((line) => `${line.replaceAll(',', '\t')}\t\t`),
  pipes: (text, name) => (/squares|streets/.test(name) ? text.replaceAll(',', '|') : text),
  'an empty first column': eachLine((line) => `,${line}`),
  'remarks between the rows': (text) => text.replace('\n', '\n# Pay 5, collect 6\n'),
  'amounts without decimals': (text) => text.replaceAll('.0', ''),
  'amounts in dollars': (text) => text.replace(/(?<=,|pay |collect )(\d+)/g, '$$$1'),
  'quoted thousands': (text) => text.replace(/,(\d)(\d{3}(?:\.0)?)/g, ',"$$$1,$2"'),
  'kinds from 6 up': (text) => text.replace(/^1,Chance/gm, '7,Chance').replace(/^1,/gm, '6,'),
};

describe.each([
  ['quick', monopolyQuick, readQuick],
  ['classic', monopolyClassic, readClassic],
])('the standard %s files', (_rules, game, read) => {
  // Squares keep the names that the board file gives them, so the names may differ only in case.
  const understood = ({ board, problems }) => ({ problems, board: JSON.parse(JSON.stringify(board).toLowerCase()) });

  test.each(Object.entries(FORMS))('give the same board with %s', (_form, mess) => {
    const files = Object.entries(filesFor(game)).map(([name, { text }]) => [name, mess(text, name)]);
    expect(understood(read(Object.fromEntries(files)))).toEqual({ ...understood(read({})), problems: [] });
  });

  test('give the same game with Ave. for Avenue in the names of the squares', () => {
    const squares = filesFor(game)['squares.txt'].text.replaceAll('Avenue', 'Ave.');
    expect(JSON.stringify(read({ 'squares.txt': squares }).board.decks)).toBe(JSON.stringify(read({}).board.decks));
  });
});

test('a skipped title is noted with its line', () => {
  expect(
    readQuick({ 'squares.txt': `\nOur town\n${ring(12).replaceAll('1,Meadow', 'nothing,Meadow')}` }).notes,
  ).toEqual(['squares.txt, line 2: skipped as a title or header']);
});

const setsOf = (colors) => {
  const lines = colors.map((color, place) => [place + 1, `2,Street ${place},${color},60`]);
  const { board, warnings } = readQuick({ 'squares.txt': ring(12, Object.fromEntries(lines)) });
  return { sets: [...new Set(board.squares.flatMap(({ color }) => color ?? []))], warnings };
};

test.each([
  [['light blue', 'LIGHT  BLUE', 'LightBlue', 'light-blue', 'Lt. Blue'], ['Light Blue']],
  [['Grey', 'gray'], ['Grey']],
  [['Grün', 'grun'], ['Grün']],
  [['#f00', 'FF0000'], ['#f00']],
  [
    ['Blue', 'Dark Blue', 'Zone 1.1', 'Zone 11', '★', '☆'],
    ['Blue', 'Dark Blue', 'Zone 1.1', 'Zone 11', '★', '☆'],
  ],
])('the colours %j make the sets %j', (colors, sets) => {
  expect(setsOf(colors)).toEqual({ sets, warnings: [] });
});

test('one street whose colour is misspelt is pointed out', () => {
  expect(setsOf(['Red', 'Red', 'Green', 'Grene']).warnings).toEqual([
    'squares.txt, line 5: "Street 3" is a set by itself; if "Grene" is misspelt, mend it',
  ]);
});

describe('a card line', () => {
  const squares = ring(12, { 3: '2,"Mayfair, North",Blue,400,50,200,600,1400,1700', 5: '1,Jail', 7: '1,Chance' });

  test.each([
    ['Advance to Mayfair, North', 'Advance to Mayfair, North', 'advance to Mayfair, North'],
    ['Hurry,"advance to Mayfair, North"', 'Hurry', 'advance to Mayfair, North'],
    ['Doctor Fees', 'Doctor Fees', 'pay $100'],
    ['Parking;pay 60,00', 'Parking', 'pay $60'],
    ['Tax refund, collect 50', 'Tax refund', 'collect $50'],
    ['Oh dear, oh dear, Pay $60.0', 'Oh dear, oh dear', 'pay $60'],
    ['Collect $1,000', 'Collect $1,000', 'collect $1,000'],
    ['You won $1,000,000 less tax, collect 2,500', 'You won $1,000,000 less tax', 'collect $2,500'],
    ['Birthday cards, collect 10 from each player', 'Birthday cards', 'collect $10 from each player'],
    ['Go back 3 spaces.', 'Go back 3 spaces.', 'go back 3'],
    ['Bell\u0007 \u001bringing, pay 5', 'Bell ringing', 'pay $5'],
  ])('%j', (line, text, meaning) => {
    const { board } = readQuick({ 'squares.txt': squares, 'chance.txt': line });
    expect(board.decks.chance.map((card) => [card.text, card.meaning(board)])).toEqual([[text, meaning]]);
  });
});
