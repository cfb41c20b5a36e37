import { remarksOf } from '../../../core/game/boards.ts';
import { initialOptions, withBoard } from '../../../core/options.ts';
import { quote } from '../../../core/text.ts';
import { CATALOG } from '../../../games/catalog.ts';
import { summarizeBoard } from '../../../storage/boards/board-files.ts';
import { boardNamed, editionOf, type ListedBoard, listedBoardOf } from '../../../storage/boards/board-folders.ts';
import { UsageError, warn } from '../../errors.ts';

/** Validates the custom boards given with `serve --board`. Each must suit at least one game and have a unique name. */
export function checkOfferedBoards(folders: readonly string[]): ListedBoard[] {
  const boards: ListedBoard[] = [];
  for (const folder of folders.filter((one) => editionOf(one) === undefined)) {
    const board = listedBoardOf(folder);
    const namesake = boardNamed(boards, board.name);
    if (namesake?.id === board.id) continue;
    if (namesake !== undefined)
      throw new UsageError(
        `two folders for --board are called ${quote(board.name)}, so players could not tell them apart`,
      );
    reportOn(folder);
    boards.push(board);
  }
  return boards;
}

function reportOn(folder: string): void {
  const readings = CATALOG.flatMap((game) => {
    const summary = summarizeBoard(game, withBoard(game, initialOptions(game), folder));
    return summary === null ? [] : { game, summary };
  });
  if (readings.every(({ summary }) => !summary.ok)) throw new UsageError(readings[0]?.summary.reason);
  const remarks = readings.flatMap(({ game, summary }) =>
    summary.ok
      ? remarksOf(summary.value).map((remark) => (remark.startsWith(folder) ? remark : `${folder}: ${remark}`))
      : `${folder} cannot be used for ${game.title}: ${summary.reason}`,
  );
  for (const remark of new Set(remarks)) warn(remark);
}
