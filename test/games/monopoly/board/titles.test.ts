import { expect, test } from 'vitest';
import { readQuick } from '../../../support/monopoly-boards.ts';

test.each(['sep=,', 'sep=;', '# Harbour Town\n# Saved: 2024-03-09'])('%j is neither a piece nor a card', (top) => {
  const { board } = readQuick({ 'pieces.txt': `${top}\n#1 Fan\nOar`, 'chance.txt': `${top}\nPay 5` });
  expect([board.pieces, board.decks.chance.map(({ text }) => text)]).toEqual([['#1 Fan', 'Oar'], ['Pay 5']]);
});

test('a first row that may be a title is pointed out, with the way to mark it', () => {
  const advice = 'if it is a title, start it with "# "';
  expect(readQuick({ 'pieces.txt': 'Our town\n\nOar\nGull' }).notes).toEqual([
    `pieces.txt, line 1: read as a piece; ${advice}`,
  ]);
  expect(readQuick({ 'pieces.txt': 'Buoy\n\nOar\n\nGull' }).notes).toEqual([]);
  const { problems } = readQuick({ 'chance.txt': 'Our town\nPay 5\nDance' });
  expect(problems.map((problem) => problem.endsWith(advice))).toEqual([true, false]);
});

test('faulty pieces are not also reported as missing', () => {
  expect(readQuick({ 'pieces.txt': 'Oar,checked\nGull' }).problems).toEqual([
    'pieces.txt, line 1: expected 1 field, not 2; put quotes around a field with a comma in it',
  ]);
});
