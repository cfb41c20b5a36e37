import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillMissingRents } from '../../../../source/games/monopoly/board/square-files/missing-rents.ts';
import { MILL_TOWN, readClassic, readQuick, ring, sheet } from '../../../support/monopoly-boards.ts';

const isRising = (rents) => rents.every((rent, houses) => rent >= (rents[houses - 1] ?? 0));

test('a board of names, colours and prices gets the rents that the standard board has for those prices', () => {
  const squares = sheet(MILL_TOWN.map((row) => row.slice(0, 4)));
  const { board, notes, warnings } = readClassic({ 'squares.txt': squares });
  expect([1, 7, 4].map((index) => board.squares[index].rents ?? board.squares[index].baseRent)).toEqual([
    [2, 10, 30, 90, 160, 250],
    [18, 90, 250, 700, 875, 1050],
    25,
  ]);
  expect([notes[0], warnings]).toEqual([expect.stringContaining("follow the standard board's pattern (likewise"), []]);
});

test('without a header too, a street needs only its price, and so do a railroad and a utility', () => {
  const lines = { 1: 'street,Elm Row,Red,100', 2: 'street,Oak Row,Red,100,8', 3: '4,Halt,160', 4: 'utility,Mill,150' };
  expect(readQuick({ 'squares.txt': ring(12, lines) }).board.squares.slice(1, 5)).toMatchObject([
    { rents: [6, 30, 90, 270, 400] },
    { rents: [8, 40, 100, 300, 450] },
    { baseRent: 20 },
    { multiplier: 4 },
  ]);
});

test('a board of prices a hundred times the usual gets rents to match', () => {
  const { board } = readQuick({ 'squares.txt': ring(12, { 1: '2,Elm Row,Red,10000', 2: '2,Oak Row,Red,30000' }) });
  expect(board.squares[1].rents).toEqual([600, 3000, 9000, 27_000, 40_000]);
});

test('a dearer street never charges less', () => {
  const ladders = Array.from({ length: 900 }, (_, price) => fillMissingRents(price, Array(6).fill(undefined), 1));
  for (const houses of [0, 1, 2, 3, 4, 5]) expect(isRising(ladders.map((rents) => rents[houses]))).toBe(true);
});

test('whichever rents are given are kept, and the rest rise between them', () => {
  const rents = fc.array(fc.integer({ min: 1, max: 3000 }), { minLength: 6, maxLength: 6 });
  const gaps = fc.array(fc.boolean(), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 600 }), rents, gaps, (price, figures, isLeftOut) => {
      const given = figures.toSorted((a, b) => a - b).map((rent, houses) => (isLeftOut[houses] ? undefined : rent));
      const filled = fillMissingRents(price, given, 1);
      expect(filled.map((rent, houses) => given[houses] ?? rent)).toEqual(filled);
      expect([isRising(filled), filled.every(Number.isInteger)]).toEqual([true, true]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
