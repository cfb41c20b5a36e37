import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { sanitize } from '../../core/text.ts';
import { assetsFolder } from '../folders.ts';

/** A board that a player can pick from a list. */
export interface ListedBoard {
  /** The value of the board option that selects this board, whatever the working directory. */
  readonly id: string;
  /** The board's display name, by which a player can also select it, ignoring case. */
  readonly name: string;
}

/** A board that is built into the program. */
export interface Edition extends ListedBoard {
  /** The folder of this built-in board's files, relative to the assets folder. */
  readonly folder: string;
}

/** The built-in boards. Their ids cannot clash with a custom board's id, which is always an absolute path. */
export const EDITIONS: readonly Edition[] = [
  { id: '', name: 'standard', folder: '' },
  { id: 'edition:london', name: 'London', folder: 'london' },
];

/** Finds a board in a list by its name, ignoring case. */
export function boardNamed<Board extends ListedBoard>(boards: readonly Board[], name: string): Board | undefined {
  return boards.find((board) => board.name.toLowerCase() === name.toLowerCase());
}

/** Returns the built-in board that a `--board` value selects, if any. A folder of the same name takes precedence. */
export function editionOf(board: string): Edition | undefined {
  const named = boardNamed(EDITIONS, board);
  return named && !existsSync(`${board}/`) ? named : EDITIONS.find(({ id }) => id === board);
}

/** Returns the absolute path of the folder that holds a board's files. */
export function boardFolderOf(board: string): string {
  const edition = editionOf(board);
  return edition ? join(assetsFolder(), edition.folder) : resolve(expandHome(board));
}

/** Replaces a path's leading `~` with the home folder, which neither Windows' shells nor the set-up screen do. */
export function expandHome(path: string): string {
  return /^~(?:[/\\]|$)/.test(path) ? join(homedir(), path.slice(2)) : path;
}

/** Returns the id and the display name of the board that a `--board` value selects. */
export function listedBoardOf(board: string): ListedBoard {
  return editionOf(board) ?? { id: boardFolderOf(board), name: sanitize(basename(boardFolderOf(board))) };
}
