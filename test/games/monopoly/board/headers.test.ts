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
  const extra = ['Position', 'Notes', 'Mortgage', 'Owner', 'Motto'];
  const wide = MILL_TOWN.map((row, place) => [
    ...row,
    ...(place === 0 ? extra : [place, 'a note', 30, '', 'Ever onward']),
  ]);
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
    'line 1: expected one column for "Price", but there are "Price" and "Cost"',
  ],
  ['one title twice', withCell(0, 'Price', 'Rent'), 'expected one column for "Rent"'],
  ['no price', withCell(0, 'Price', 'Mortgage'), 'line 1: expected a column headed "Price"'],
  ['no kinds', MILL_TOWN.map((row) => row.slice(1)), 'line 1: expected a column headed "Kind"'],
  ['a cell too many', withCell(2, 'Name', 'Weir Lane, North'), 'line 3: expected 11 fields, not 12'],
  [
    'no header, and its names first',
    MILL_TOWN.slice(1).map((row) => [row[1], `(${row[0]}s)`]),
    'expected a kind such as go or street first on each line, or a header',
  ],
  [
    'a kind for GO that is not known',
    withCell(1, 'Kind', 'Begin').with(2, ['go', 'Begin']),
    'line 2: expected a kind from 1 to 5, or street',
  ],
  [
    'numbers but no kinds',
    MILL_TOWN.map((row, place) => row.with(0, place || 'S.No')),
    'expected a column headed "Kind"',
  ],
  ['a point in a bare amount', withCell(8, 'Hotel', '1.111'), 'if the dot separates thousands, write 1111'],
  ['no tax', withCell(6, 'Price', '0'), 'line 7: expected the tax for "Toll"'],
  ['a faulty hotel rent', withCell(2, 'Hotel', 'lots'), 'line 3: expected "Hotel" as a whole amount'],
  ['a title that is not known', withColumn('Bonus', () => 5), 'line 1: the figures under "Bonus" are not understood'],
  ['a price under such a title', withCell(0, 'Price', 'Pris'), 'line 1: expected a column headed "Price"'],
  [
    'no known title',
    MILL_TOWN.with(0, ['Sort', 'Namn', 'Färg', 'Pris']),
    'line 1: expected columns headed "Kind", "Name"',
  ],
  [
    'five rents that are numbered from 1',
    MILL_TOWN.map((row) => row.slice(0, 9)).with(0, [...TITLES.slice(0, 4), 1, 2, 3, 4, 5]),
    'expected a column headed "Rent"',
  ],
  [
    'two figures for a tax',
    withCell(6, 'Rent', '75'),
    'line 7: expected one amount for a tax, but "Toll" has 75 and 90',
  ],
  ['two salaries', MILL_TOWN.with(1, ['go', 'Gate', '', 200, 300]), 'line 2: expected one amount for the salary'],
  [
    'a figure on Free Parking',
    withCell(7, 'Price', '500'),
    'line 8: expected nothing under "Price" for "The Green", not "500"',
  ],
  ['a house cost for a railroad', withCell(5, 'House cost', '100'), 'line 6: expected nothing under "House cost"'],
  ['a gap in the rents of a railroad', withCell(5, '2 houses', '90'), 'line 6: expected "Rent 1" in field 6'],
  [
    'a second multiplier',
    withCell(11, '1 house', '12'),
    'line 12: expected one multiplier for "Dynamo", or 10 as a second',
  ],
  [
    'another rent for a set',
    withColumn('Rent with set', (row) => (row === 2 ? 7 : '')),
    'a whole set always doubles the rent',
  ],
  [
    'another cost for a hotel',
    withColumn('Hotel cost', (row) => (row === 2 ? 7 : '')),
    'a hotel always costs one more house',
  ],
  ['a street with no colour', withCell(2, 'Colour', 'None'), 'line 3: expected a colour for a street, not "None"'],
  ['a gap in its numbered rents', MILL_TOWN.map((row) => row.toSpliced(5, 1)), 'expected a column headed "Rent 1"'],
  ['a figure under Colour', withCell(7, 'Colour', '50'), 'line 8: expected no amount under "Colour"'],
  [
    "a hotel's cost and few rents",
    withCell(2, 'Hotel', '50').map((row) => row.toSpliced(5, 4)),
    'line 3: expected the rent with a hotel, not its cost',
  ],
  ['a row of totals', [...MILL_TOWN, ['', 'Total', '', 1040]], 'line 14: expected a kind for "Total"'],
  [
    'one position twice',
    withColumn('Position', (row) => (row === 5 ? 9 : row)),
    'line 10: expected a number of its own',
  ],
  [
    'ids in another order',
    withColumn('Id', (row) => 20 - row),
    'line 1: expected one order of the squares, but the rows and "Id" differ',
  ],
  [
    'two orders',
    withColumn('No', (row) => row).map((row, place) => [...row, place === 0 ? 'Index' : 20 - place]),
    'but "No" and "Index" differ',
  ],
  [
    'positions first, and no header',
    MILL_TOWN.slice(1).map((row, place) => [place, ...row.slice(1), row[0]]),
    'or a header such as Name,Kind,Colour,Price',
  ],
  [
    'only deeds, numbered under "Square"',
    MILL_TOWN.map((row, place) => row.with(0, place || 'Square')).filter((row) => row[2]),
    'expected a column headed "Kind"',
  ],
  [
    'every price in one faulty form',
    MILL_TOWN.map((row) => (row[0] === 'street' ? row.with(3, `${row[3]}k`) : row)),
    'not "60k" (likewise on lines 4, 9 and 10)',
  ],
])('a sheet with %s gets one message', (_fault, rows, message) => {
  expect(read(rows).problems).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['a price below its rent', withCell(2, 'Price', '1'), 'line 3: "Weir Lane" is read as costing 1'],
  ["a hotel's cost for its rent", withCell(2, 'Hotel', '40'), '"Weir Lane" charges less with a hotel'],
  ['rents that fall', withCell(2, '2 houses', '3'), 'with rents of 2, 10, 3, 90, 160'],
])('a sheet with %s plays, with a warning', (_doubt, rows, message) => {
  expect(read(rows)).toMatchObject({ problems: [], warnings: [expect.stringContaining(message)] });
});

describe('a sheet is read the same', () => {
  const isStreet = (row) => row[0] === 'street';
  const sortedByKind = ([header, ...rows]) => [header, ...rows.toSorted(([a], [b]) => a.localeCompare(b))];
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
    ['with pipes between its cells', MILL_TOWN.map((row) => [row.join('|')])],
    ['with its rows sorted by kind', sortedByKind(withColumn('Position', (row) => row - 1))],
    [
      'with its order under "No", beside ids',
      sortedByKind(withColumn('No', (row) => row)).map((row, place) => [place || 'Id', ...row]),
    ],
    ['with GO in the last position', withColumn('Position', (row) => (row === 1 ? 12 : row - 1))],
    ['with numbers under no title', MILL_TOWN.map((row, place) => [place === 0 ? '' : place - 1, ...row])],
    [
      'with the rent for a set',
      withColumn('Rent with set', (row) => (isStreet(MILL_TOWN[row]) ? 2 * MILL_TOWN[row][4] : '')),
    ],
    ['with the usual rents of its railroad', MILL_TOWN.with(5, ['railroad', 'Halt', '', 200, 30, 60, 120, 240])],
    ['with those counted by its titles', MILL_TOWN.with(5, ['railroad', 'Halt', '', 200, 30, 30, 60, 120, 240])],
    [
      'with both multipliers in words',
      MILL_TOWN.with(11, ['utility', 'Dynamo', 'Utility', 150, '4x dice', '10x dice']),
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

test('each kind that is not known gets one message', () => {
  const rows = MILL_TOWN.map((row) => row.with(0, { go: 'Begin', street: 'Lot' }[row[0]] ?? row[0]));
  expect(read(rows).problems).toEqual([
    expect.stringMatching(/line 2: expected a kind .* street, railroad, .* not "Begin"$/),
    expect.stringMatching(/line 3: .* not "Lot" \(likewise on lines 4, 9 and 10\)$/),
  ]);
});

describe('a figure in the row of', () => {
  test.each(['Price', 'Rent'])('GO is the salary, under %s', (title) => {
    expect(read(withCell(1, title, '300')).board.rules.salary).toBe(300);
  });

  test('the jail is its fine', () => {
    expect(read(withCell(4, 'Price', '80')).board.rules.jailFine).toBe(80);
  });

  test('GO must agree with the edition file', () => {
    const files = { 'squares.txt': sheet(withCell(1, 'Rent', '300')), 'edition.txt': 'salary,400' };
    expect(readClassic(files).problems).toEqual([expect.stringContaining('this row has 300 and the edition file 400')]);
  });

  test('a railroad is its rent with one more railroad, and those that are left out double', () => {
    const { squares } = read(withCell(5, '1 house', '45')).board;
    expect([1, 2, 3].map((count) => squares[4].rentWith(count))).toEqual([30, 45, 90]);
  });
});

describe('house costs and hotel rents', () => {
  const squares = sheet(MILL_TOWN.map((row) => row.slice(0, -2)));

  test('follow the standard pattern where a board gives none, and that is noted', () => {
    const { board, notes } = readClassic({ 'squares.txt': squares });
    expect([1, 7].map((index) => [board.squares[index].houseCost, board.squares[index].rents[5]])).toEqual([
      [50, 230],
      [150, 1050],
    ]);
    expect(notes).toEqual([expect.stringContaining('is missing, and is estimated from the standard board')]);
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

test.each([
  ['Street,Cost,Rent\nWeir Lane,70,900', 'line 1: expected columns headed "House cost" and "Hotel"'],
  ['Gata,Hus,Hotell\nWeir Lane,70,900', 'line 1: expected columns headed "Name", "House cost" and "Hotel"'],
  ['Street,House,Hotel,Price\nWeir Lane,70,900,80', 'line 2: expected nothing under "Price"'],
])('a classic-streets.txt of %j gets one message', (text, message) => {
  const { problems } = readClassic({ 'squares.txt': sheet(MILL_TOWN), 'classic-streets.txt': text });
  expect(problems).toEqual([expect.stringContaining(message)]);
});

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
