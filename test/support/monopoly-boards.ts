import { range } from '../../source/core/lists.ts';
import { readBoard } from '../../source/games/monopoly/board/board.ts';
import { monopolyClassic, monopolyQuick } from '../../source/games/monopoly/game.ts';
import { classicRules, quickRules } from '../../source/games/monopoly/rules.ts';
import { filesFor } from './games.ts';

/** The board, problems and notes for a folder with these files, under the `quick` rules. */
export function readQuick(files, players = 2) {
  return readBoard(filesFor(monopolyQuick, files), quickRules({}), players);
}

/** The same under the `classic` rules. */
export function readClassic(files, players = 2) {
  return readBoard(filesFor(monopolyClassic, files), classicRules({}), players);
}

/** A squares.txt of GO and quiet squares, but for the given lines by square number. */
export function ring(size, lines = {}) {
  return range(size)
    .map((square) => lines[square] ?? (square === 0 ? '1,GO' : `1,Meadow ${square}`))
    .join('\n');
}
