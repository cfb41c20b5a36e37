import { describe, expect, test, vi } from 'vitest';
import { readClassic, readQuick, ring } from '../../../support/monopoly-boards.ts';

describe('a faulty square', () => {
  test.each([
    ['2,Elm Row,Red,60,2,10,30,90', 'the rent with 4 houses in field 9, but it is missing'],
    ['2,Elm Row,Red,60,,10,30,90,160', 'the rent in field 5, but it is missing'],
    ['2,Elm Row,Red,-60,2,10,30,90,160', 'the price as a whole amount from 0 to 1,000,000, not "-60"'],
    ['2,Elm Row,Red,60.5,2,10,30,90,160', 'the price as a whole amount'],
    ['2,Elm Row,Red,1.100,2,10,30,90,160', 'the price as a whole amount'],
    ['2,Elm Row,Red,$1,100,2,10,30,90,160', '9 fields, not 10'],
    ['2,Elm Row,60,2,10,30,90,160', 'a colour in field 3'],
    ['2,,Red,60,2,10,30,90,160', "the square's name in field 2"],
    ['3,Toll', 'the tax in field 3'],
    ['4,Halt,200', 'the rent in field 4'],
    ['5,Mill,150,four', 'the multiplier as a whole amount'],
    ['avenue,Elm Row', 'a kind from 1 to 5, or street, railroad'],
    ['7,Elm Row', 'a kind from 1 to 5'],
    [`1,${'x'.repeat(41)}`, "the square's name of at most 40 characters"],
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
      'squares.txt, line 5: expected the price in field 3, but it is missing',
    ]);
  });
});

describe('a faulty card', () => {
  const problemsWith = (cards) =>
    readQuick({ 'squares.txt': ring(12, { 7: '1,Chance' }), 'chance.txt': cards }).problems;

  test.each([
    ['Win a pony', 'unknown card "Win a pony": expected an order'],
    ['Birthday cards, colect 50', 'unknown card'],
    ['Advance to Mayfair', 'expected a square of this board, but "Mayfair" is not on it'],
    ['Advance to Nearest Utility', 'expected a utility on the board'],
    ['Go to Jail', 'expected a Jail on the board'],
    ['Oops, pay -5', 'expected a whole amount'],
    ['Back 12', 'expected from 1 to 11 squares'],
    ['Advance to GO, collect 200', 'expected one order on a card'],
    ['Go back 3 spaces. Pay 50', 'expected one order on a card'],
    ['Go to Meadow 2! Collect 50', 'expected one order on a card'],
    ['Lucky you, jail card', 'a jail card needs the classic rules'],
  ])('%s, wherever it stands', (line, message) => {
    expect(problemsWith(`${line}\nPFD\n\n${line}`)).toEqual(
      [1, 4].map((number) => expect.stringContaining(`chance.txt, line ${number}: ${message}`)),
    );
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
    ['no cards', { 'community.txt': '\n' }, 'community.txt: expected at least one card'],
    ['too few pieces', { 'pieces.txt': 'Oar\nGull\n' }, 'pieces.txt, line 2: expected a piece for each of 3 players'],
    ['a piece twice', { 'pieces.txt': 'Oar\nGull\nBuoy\nOAR' }, 'pieces.txt, line 4: expected a new piece'],
  ])('with %s', (_name, files, message) => {
    expect(readQuick(files, 3).problems[0]).toContain(message);
  });

  test('has every problem reported', () => {
    const { problems } = readQuick({
      'squares.txt': ring(12, { 2: '3,Toll', 9: '4,Halt' }),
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
    [{ 'classic-streets.txt': 'Elm Row,50' }, 'classic-streets.txt, line 1: expected the rent with a hotel'],
  ])('is told what the classic rules need: %#', (files, message) => {
    const squares = ring(12, { 3: '1,Jail', 4: '2,Elm Row,Red,60,2,10,30,90,160' });
    expect(readClassic({ 'squares.txt': squares, ...files }).problems[0]).toContain(message);
  });
});

describe('a hostile text just under 1 MB', () => {
  const filled = (unit) => unit.repeat(Math.floor(990_000 / Buffer.byteLength(unit)));

  // Putting accents in order is quadratic, so the work is measured by how much text gets that far.
  test.each([
    ['accents out of order', `1,a${filled('\u0301\u0316')}`],
    ['one word', filled('x')],
    ['one line of cells', filled('a,')],
    ['spaces', `a${filled(' ')}a`],
    ['empty cells', `a${filled(',')}a`],
    ['quotes', `a,${filled('"')}a`],
    ['digits', `pay ${filled('1,')}`],
    ['many rows', filled('1,Meadow by the river\n')],
    ['many long rows', filled(`${'advance to a,'.repeat(380)}\n`)],
  ])('of %s is refused in short messages, and only short pieces of it are worked on', (_name, text) => {
    const normalize = vi.spyOn(String.prototype, 'normalize');
    const names = ['squares.txt', 'pieces.txt', 'classic-streets.txt', 'classic-chance.txt'];
    const { problems } = readClassic(Object.fromEntries(names.map((name) => [name, text])));
    const pieces = [...normalize.mock.contexts];
    normalize.mockRestore();
    expect(names.filter((name) => !problems.some((problem) => problem.startsWith(name)))).toEqual([]);
    expect(problems.filter((problem) => problem.length > 300)).toHaveLength(0);
    expect(pieces.filter((piece) => piece.length > 1000)).toHaveLength(0);
    expect(pieces.length).toBeLessThan(10_000);
  });
});
