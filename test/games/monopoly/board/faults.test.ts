import { describe, expect, test, vi } from 'vitest';
import { readClassic, readQuick, ring } from '../../../support/monopoly-boards.ts';

describe('a faulty square', () => {
  test.each([
    ['2,Elm Row,Red', '"Price" in field 4, but it is missing'],
    ['2,Elm Row,Red,2,10,30,90,160', 'rents that start below the price and rise, but "Elm Row" is read as costing 2'],
    ['2,Elm Row,Red,1,200', 'rents that start below the price and rise'],
    ['2,Elm Row,Red,1,000', '"Rent" as a whole amount from 0 to 1,000,000, not "000"'],
    ['2,Elm Row,Red,-60,2,10,30,90,160', '"Price" as a whole amount from 0 to 1,000,000, not "-60"'],
    ['2,Elm Row,Red,60.5,2,10,30,90,160', '"Price" as a whole amount'],
    ['2,Elm Row,Red,1.100,2,10,30,90,160', '"Price" as a whole amount'],
    ['2,Elm Row,Red,$1,100,2,10,30,90,160', '9 fields, not 10'],
    ['2,Elm Row,60,2,10,30,90,160', 'a colour for a street, not "60"'],
    ['2,,Red,60,2,10,30,90,160', '"Name" in field 2'],
    ['3,Toll', '"Amount" in field 3'],
    ['3,Toll,1,000', '3 fields, not 4'],
    ['4,Halt', '"Price" in field 3'],
    ['4,Halt,1,200,25', 'rents that start below the price and rise'],
    ['5,Mill,150,four', '"Multiplier" as a whole amount'],
    ['chance,Raffle,50', '2 fields, not 3'],
    ['avenue,Elm Row', 'a kind from 1 to 5, or street, railroad'],
    ['7,Elm Row', 'a kind from 1 to 5'],
    [`1,${'x'.repeat(41)}`, 'at most 40 characters for "Name"'],
    ['1,GO', 'only one GO'],
    ['1,Go to Jail', 'a Jail square'],
    ['1,"Elm Row', 'each opening quote to have a closing one'],
  ])('%s', (line, expected) => {
    const { board, problems } = readQuick({ 'squares.txt': `Title\r\n\r\n${ring(12, { 4: line })}` });
    expect([board, problems[0]]).toEqual([null, expect.stringContaining(`squares.txt, line 7: expected ${expected}`)]);
  });

  test('an empty cell between tabs is not passed over', () => {
    const squares = ring(12, { 4: '4,Halt,,200,25' }).replaceAll(',', '\t');
    expect(readQuick({ 'squares.txt': squares }).problems).toEqual([
      'squares.txt, line 5: expected "Price" in field 3, but it is missing',
    ]);
  });
});

describe('a faulty card', () => {
  const problemsWith = (cards) =>
    readQuick({ 'squares.txt': ring(12, { 7: '1,Chance' }), 'chance.txt': cards }).problems;

  test.each([
    ['Win a pony', 'unknown card "Win a pony": expected wording and then one order'],
    ['Birthday cards, colect 50', 'unknown card'],
    ['Advance to Mayfair', 'expected a square of this board, but "Mayfair" is not on it'],
    ['Advance to Nearest Utility', 'expected a utility on the board'],
    ['Go to Jail', 'expected a Jail on the board'],
    ['Oops, pay -5', 'expected a whole amount'],
    ['Back 12', 'expected from 1 to 11 squares'],
    ['Advance to GO, collect 400', "expected the board's salary of 200 for GO, not 400"],
    ['Go back 3 spaces. Pay 50', 'expected one order on a card'],
    ['Go to Meadow 2! Collect 50', 'expected one order on a card'],
    ['Lucky you, jail card', 'a jail card needs the classic rules'],
  ])('%s, wherever it stands', (line, message) => {
    const [problem, ...others] = problemsWith(`${line}\nPFD\n\n${line}`);
    expect([problem, others]).toEqual([expect.stringContaining(`chance.txt, line 1: ${message}`), []]);
    expect(problem).toMatch(/\(likewise on line 4\)$/);
  });
});

describe('a faulty board', () => {
  test.each([
    ['no GO', { 'squares.txt': ring(12, { 0: '3,Toll,50' }) }, 'squares.txt, line 1: expected GO as the first square'],
    ['no squares', { 'squares.txt': '' }, 'squares.txt: expected 12 to 60 squares'],
    ...[8, 13, 42, 64].map((size) => [
      `${size} squares`,
      { 'squares.txt': ring(size) },
      `squares.txt, line ${size}: expected 12 to 60 squares, a multiple of four`,
    ]),
    ['JSON', { 'squares.txt': '[\n {"Name": "GO"}]' }, 'JSON is not read; "board init" writes a sheet'],
    ['no cards', { 'community.txt': '\n' }, 'community.txt: expected at least one card'],
    ['too few pieces', { 'pieces.txt': 'Oar\nGull\n' }, 'pieces.txt, line 2: expected a piece for each of 3 players'],
    ['a piece twice', { 'pieces.txt': 'Oar\nGull\nBuoy\nOAR' }, 'pieces.txt, line 4: expected a new piece'],
  ])('with %s', (_name, files, message) => {
    expect(readQuick(files, 3).problems[0]).toContain(message);
  });

  test('has every problem reported', () => {
    const { problems } = readQuick({
      'squares.txt': ring(12, { 2: '3,Toll', 9: '4,Halt,lots' }),
      'chance.txt': 'Nonsense',
      'pieces.txt': 'Oar',
    });
    expect(problems.map((problem) => problem.split(':')[0])).toEqual([
      'squares.txt, line 3',
      'squares.txt, line 10',
      'chance.txt, line 1',
      'pieces.txt, line 1',
    ]);
  });

  test.each([
    [{ 'squares.txt': ring(12) }, 'change the kind of "Meadow 3" to jail (squares.txt, line 4)'],
    [{ 'classic-streets.txt': 'Elm Road,50,250' }, 'add a line such as "Elm Row,50,250"'],
    [{ 'classic-streets.txt': 'Elm Row,50' }, 'classic-streets.txt, line 1: expected "Hotel" in field 3'],
  ])('is told what the classic rules need: %#', (files, message) => {
    const squares = ring(12, { 3: '1,Jail', 4: '2,Elm Row,Red,60,2,10,30,90,160' });
    expect(readClassic({ 'squares.txt': squares, ...files }).problems[0]).toContain(message);
  });
});

describe('a hostile text just under 1 MB', () => {
  const filled = (unit) => unit.repeat(Math.floor(990_000 / Buffer.byteLength(unit)));

  // Unicode normalisation is quadratic in a run of accents, so the test measures how much text is normalised.
  test.each([
    ['accents out of order', `1,a${filled('\u0301\u0316')}`],
    ['one word', filled('x')],
    ['one line of cells', filled('a,')],
    ['spaces', `a${filled(' ')}a`],
    ['empty cells', `a${filled(',')}a`],
    ['quotes', `a,${filled('"')}a`],
    ['digits', `pay ${filled('1,')}`],
    ['rows of empty cells', `a,b\n${filled('"",,\n')}"`],
    ['many rows', filled('1,Meadow by the river\n')],
    ['many long rows', filled(`${'advance to a,'.repeat(380)}\n`)],
  ])('of %s is refused in short messages, and only short pieces of it are worked on', (_name, text) => {
    const normalize = vi.spyOn(String.prototype, 'normalize');
    const names = ['squares.txt', 'pieces.txt', 'classic-streets.txt', 'classic-chance.txt'];
    const problems = names.flatMap((name) => readClassic({ [name]: text }).problems);
    const pieces = [...normalize.mock.contexts];
    normalize.mockRestore();
    expect(names.filter((name) => !problems.some((problem) => problem.startsWith(name)))).toEqual([]);
    expect(problems.filter((problem) => problem.length > 300)).toHaveLength(0);
    expect(pieces.filter((piece) => piece.length > 1000)).toHaveLength(0);
    expect(pieces.length).toBeLessThan(100_000);
  });
});
