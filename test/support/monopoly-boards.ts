import { range } from '../../source/core/lists.ts';
import { buildBoard } from '../../source/games/monopoly/board/board.ts';
import { readBoard } from '../../source/games/monopoly/board/read-board.ts';
import { monopolyClassic, monopolyQuick } from '../../source/games/monopoly/game.ts';
import { classicRules, quickRules } from '../../source/games/monopoly/rules/rule-sets.ts';
import { filesFor } from './games.ts';

function read(files, rules, players) {
  const reading = readBoard(files, rules, players);
  const board = reading.problems.length === 0 ? buildBoard(reading.data, rules) : null;
  return { ...reading, board, notice: reading.data.notice };
}

/** The board, problems and notes for a folder with these files, under the `quick` rules. */
export function readQuick(files, players = 2) {
  return read(filesFor(monopolyQuick, files), quickRules({}), players);
}

/** The same under the `classic` rules. */
export function readClassic(files, players = 2) {
  return read(filesFor(monopolyClassic, files), classicRules({}), players);
}

/** A squares.txt of GO and quiet squares, but for the given lines by square number. */
export function ring(size, lines = {}) {
  return range(size)
    .map((square) => lines[square] ?? (square === 0 ? '1,GO' : `1,Meadow ${square}`))
    .join('\n');
}

/** A board of twelve squares as a spreadsheet has it, with its header. */
export const MILL_TOWN = [
  'Kind,Name,Colour,Price,Rent,1 house,2 houses,3 houses,4 houses,Hotel,House cost',
  'go,Mill Gate,,,,,,,,,',
  'street,Weir Lane,Brown,60,2,10,30,90,160,222,40',
  'street,Sluice Yard,Brown,80,4,20,60,180,320,444,40',
  'jail,Stocks,,,,,,,,,',
  'railroad,Halt,,200,30,,,,,,',
  'tax,Toll,,90,,,,,,,',
  'parking,The Green,,,,,,,,,',
  'street,Spindle Row,Red,220,18,90,250,700,875,1111,120',
  'street,Bobbin Road,Red,240,20,100,300,750,925,1222,120',
  'go to jail,Caught,,,,,,,,,',
  'utility,Dynamo,,150,6,,,,,,',
  'nothing,Duck Pond,,,,,,,,,',
].map((line) => line.split(','));

/** Rows of cells as the text of a file. */
export function sheet(rows) {
  return rows.map((row) => row.join(',')).join('\n');
}
