import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { monopolyClassic } from '../../../../source/games/monopoly/game.ts';
import { filesFor } from '../../../support/games.ts';
import { MILL_TOWN, readClassic, readQuick, sheet } from '../../../support/monopoly-boards.ts';

const [TITLES] = MILL_TOWN;
const column = (title) => TITLES.indexOf(title);
const read = (rows) => readClassic({ 'squares.txt': sheet(rows) });
const squaresOf = (rows) => JSON.stringify(read(rows).board?.squares ?? read(rows).problems);
const withCell = (row, title, text) => MILL_TOWN.with(row, MILL_TOWN[row].with(column(title), text));
const withColumn = (title, cellOf) => MILL_TOWN.map((row, place) => [...row, place === 0 ? title : cellOf(place)]);

test('one sheet is enough for both rule sets, and its header draws no remark', () => {
  const [quick, classic] = [readQuick, readClassic].map((readWith) => readWith({ 'squares.txt': sheet(MILL_TOWN) }));
  expect(quick.board.squares[7]).toMatchObject({ price: 220, houseCost: 50, rents: [18, 90, 250, 700, 875] });
  expect(classic.board.squares[7]).toMatchObject({ price: 220, houseCost: 120, rents: [18, 90, 250, 700, 875, 1111] });
  expect([4, 5, 10].map((index) => quick.board.squares[index])).toMatchObject([
    { price: 200, baseRent: 30 },
    { amount: 90 },
    { price: 150, multiplier: 6 },
  ]);
  expect([quick.notes, quick.warnings, classic.notes, classic.warnings]).toEqual([[], [], [], []]);
});

test('the columns may come in any order, among others that are not needed', () => {
  const extra = ['Position', 'Notes', 'Mortgage', 'Owner', 'Rent with set'];
  const wide = MILL_TOWN.map((row, place) => [...row, ...(place === 0 ? extra : [place, 'a note', 30, '', 7])]);
  const places = [...wide[0].keys()];
  fc.assert(
    fc.property(fc.shuffledSubarray(places, { minLength: places.length }), (order) => {
      expect(squaresOf(wide.map((row) => order.map((place) => row[place])))).toBe(squaresOf(MILL_TOWN));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each([
  'Space,Name,Color,Price,Rent,RentBuild1,RentBuild2,RentBuild3,RentBuild4,RentBuild5,PriceBuild',
  'class,name,monopoly,deed_cost,rent,rent_house_1,rent_house_2,rent_house_3,rent_house_4,rent_hotel,build_cost',
  'Category,Square,Group,Cost,Site Rent,One House Rent,Two Houses Rent,Three Houses,Four Houses,Hotel Rent,House Price',
  'TYPE,PROPERTY,SET,VALUE,Rent (no houses),Rent (1 house),Rent (2 houses),Rent (3 houses),Rent (4 houses),Rent (hotel),HOUSE',
  'Type,Name,Colour,Price,Rent 1,Rent 2,Rent 3,Rent 4,Rent 5,Rent 6,House cost',
  'Tipo,Nombre,Color,Precio,Alquiler,1 casa,2 casas,3 casas,4 casas,Hotel,Precio casa',
  'Art,Feld,Farbe,Preis €,Miete,1 Haus,2 Häuser,3 Häuser,4 Häuser,Hotel,Hauspreis',
  'Type,Name,Colour,Price,0,1,2,3,4,Hotel,House cost',
])('the titles may be %s', (titles) => {
  const rows = MILL_TOWN.with(0, titles.split(',')).map((row) => row.toReversed());
  expect([squaresOf(rows), read(rows).warnings]).toEqual([squaresOf(MILL_TOWN), []]);
});

test.each([
  [
    'two prices',
    withColumn('Cost', () => 1),
    'line 1: expected one column for the price, but the header has "Price" and "Cost"',
  ],
  ['one title twice', withCell(0, 'Price', 'Rent'), 'expected one column for the rent'],
  ['no price', withCell(0, 'Price', 'Mortgage'), 'line 1: expected a column headed "Price"'],
  ['no kinds', MILL_TOWN.map((row) => row.slice(1)), 'line 1: expected a column headed "Kind"'],
  ['a cell too many', withCell(2, 'Name', 'Weir Lane, North'), 'line 3: expected 11 fields, not 12'],
  [
    'no header, and its names first',
    MILL_TOWN.slice(1).map((row) => [row[1], `(${row[0]}s)`]),
    'there are 0; start each line with a kind',
  ],
  [
    'a kind for GO that is not known',
    withCell(1, 'Kind', 'Begin').with(2, ['go', 'Begin']),
    'line 2 was taken for a title',
  ],
  [
    'numbers but no kinds',
    MILL_TOWN.map((row, place) => row.with(0, place || 'S.No')),
    'expected a column headed "Kind"',
  ],
  [
    'its rent where the price would be, and no price',
    MILL_TOWN.with(0, TITLES.with(3, 'Rent').with(4, 'Pris')).map((row) => row.slice(0, 9)),
    'expected a column headed "Price"',
  ],
  ['a point in a bare amount', withCell(8, 'Hotel', '1.111'), 'if its point parts thousands, write 1111'],
  ['no tax', withCell(6, 'Price', '0'), 'line 7: expected the tax for "Toll"'],
  ['a faulty hotel rent', withCell(2, 'Hotel', 'lots'), 'line 3: expected the rent with a hotel as a whole amount'],
])('a sheet with %s gets one message', (_fault, rows, message) => {
  expect(read(rows).problems).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['a title that is not known', withCell(0, 'Price', 'Pris'), 'line 1: going by the usual order, read "Pris" as Price'],
  ['two figures for a tax', withCell(6, 'Rent', '75'), 'line 7: "Toll" has both 75 and 90, and charges 75'],
  ['a price below its rent', withCell(2, 'Price', '1'), 'line 3: "Weir Lane" is read as costing 1'],
  ["a hotel's cost for its rent", withCell(2, 'Hotel', '40'), 'Weir Lane charges less with a hotel'],
  ['rents that fall', withCell(2, '2 houses', '3'), 'with rents of 2, 10, 3, 90, 160'],
  [
    'rows out of order',
    withColumn('Position', (row) => (row === 5 ? 9 : row)),
    'line 7: squares are played in the order of the rows',
  ],
])('a sheet with %s plays, with a warning', (_doubt, rows, message) => {
  expect(read(rows)).toMatchObject({ problems: [], warnings: [expect.stringContaining(message)] });
});

describe('a sheet is read the same', () => {
  const isStreet = (row) => row[0] === 'street';
  test.each([
    ['with noughts in its empty cells', MILL_TOWN.map((row) => row.map((cell) => cell || '0'))],
    ['with dashes in them', MILL_TOWN.map((row) => row.map((cell) => cell || '-'))],
    [
      'under a title, and with # over its numbers',
      [['Mill Town'], ...MILL_TOWN.map((row, place) => [place || '#', ...row])],
    ],
    [
      'with line breaks in a title and in a note',
      withColumn('Notes', () => '"Ask\nJo, twice\n"').with(0, TITLES.with(5, '"1\nhouse"').concat('Notes')),
    ],
    ['with its tax under the rent', MILL_TOWN.with(6, ['tax', 'Toll', '', '', 90])],
    [
      'with a tax and a railroad in their short forms',
      MILL_TOWN.with(5, [4, 'Halt', 200, 30]).with(6, [3, 'Toll', 90]),
    ],
    [
      'with a railroad that is a property by kind',
      MILL_TOWN.with(5, ['Property', 'Halt', 'Railroad', 200, 30, 0, 0, 0, 0]),
    ],
    ['with kinds as numbers', MILL_TOWN.map((row) => (isStreet(row) ? row.with(0, 2) : row))],
  ])('%s', (_form, rows) => {
    expect(squaresOf(rows)).toBe(squaresOf(MILL_TOWN));
  });

  test('with numbers for its groups, which are then no prices', () => {
    const groups = MILL_TOWN.map((row) => (isStreet(row) ? row.with(2, row[2].length) : row));
    const { squares } = read(groups.with(5, ['railroad', 'Halt', 9, 200])).board;
    expect([squares[1].set, squares[7].set, squares[4].price]).toEqual([[1, 2], [7, 8], 200]);
  });
});

test('a railroad or a utility without a figure gets the usual one, and that is noted', () => {
  const rows = MILL_TOWN.with(5, ['station', 'Halt', '', 160]).with(11, ['utility', 'Dynamo', '', 150]);
  const { board, notes } = readQuick({ 'squares.txt': sheet(rows) });
  expect([board.squares[4].baseRent, board.squares[10].multiplier, notes.length]).toEqual([20, 4, 2]);
});

test.each([
  'Typ,Name,Farbe,Preis,Miete,a,b,c,d',
  'Type,Name,Price,Rent',
  'Code,Name,Type,Price,Rent,1,2,3,4',
  'No,Name,Amount,Cost,Rent,House,2 Houses,3 Houses,Hotel',
  'Property,Board of my town',
  'Kind,Name,Colour,Price,Rent,House,House,House,House',
])('rows in the usual order are read so under the header %s', (header) => {
  const rows = ['1,GO', '2,Weir Lane,Brown,60,2,10,30,90,160', '4,Halt,200,30', ...Array(9).fill('nothing,Field')];
  const { squares } = readQuick({ 'squares.txt': [header, ...rows].join('\n') }).board;
  expect(squares.slice(1, 3)).toMatchObject([
    { price: 60, rents: [2, 10, 30, 90, 160] },
    { price: 200, baseRent: 30 },
  ]);
});

describe('house costs and hotel rents', () => {
  const squares = sheet(MILL_TOWN.map((row) => row.slice(0, -2)));

  test('follow the standard pattern where a board gives none, with a warning', () => {
    const { board, warnings } = readClassic({ 'squares.txt': squares });
    expect([1, 7].map((index) => [board.squares[index].houseCost, board.squares[index].rents[5]])).toEqual([
      [50, 230],
      [150, 1050],
    ]);
    expect(warnings).toEqual([expect.stringContaining("and 1 more, the standard board's pattern gives")]);
  });

  test('are read by the header of classic-streets.txt, which comes before the sheet', () => {
    const lines = MILL_TOWN.filter(([kind]) => kind === 'street').map(([, name]) => `900,${name},70`);
    const files = {
      'squares.txt': sheet(MILL_TOWN),
      'classic-streets.txt': ['Hotel,Street,House cost', ...lines].join('\n'),
    };
    expect(readClassic(files).board.squares[1]).toMatchObject({ houseCost: 70, rents: { 5: 900 } });
  });
});

test.each(['Street,Cost,Rent', 'Name,House price,Hotel price', 'Name,House cost,Rent 5'])(
  'classic-streets.txt is read in the usual order under the header %s',
  (header) => {
    const lines = MILL_TOWN.filter(([kind]) => kind === 'street').map(([, name]) => `${name},70,900`);
    const { board } = readClassic({
      'squares.txt': sheet(MILL_TOWN),
      'classic-streets.txt': [header, ...lines].join('\n'),
    });
    expect(board.squares[1]).toMatchObject({ houseCost: 70, rents: { 5: 900 } });
  },
);

test('a street that is renamed on the standard board leaves the others their figures', () => {
  const squares = filesFor(monopolyClassic)['squares.txt'].text.replace('Boardwalk', 'The Pier');
  const { board } = readClassic({ 'squares.txt': squares });
  expect([board.squares[1].rents[5], board.squares[39].rents[5], board.squares[39].houseCost]).toEqual([
    250, 2000, 200,
  ]);
});

test('a sheet that gives both corners the kind jail has one jail', () => {
  expect(read(MILL_TOWN.with(10, ['Jail', 'Go To Jail'])).board.squares[9].role).toBe('go-to-jail');
});
