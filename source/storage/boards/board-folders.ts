import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { sanitize } from '../../core/text.ts';
import { assetsFolder } from '../folders.ts';

/** A board that can be picked from a list. */
export interface ListedBoard {
  /** The value of the board option that is this board wherever the program runs. */
  readonly id: string;
  /** What it is listed as, and can be asked for by in any letter case. */
  readonly name: string;
}

/** A board that comes with the program. */
export interface Edition extends ListedBoard {
  /** Its folder among the assets. */
  readonly folder: string;
}

/** The boards that come with the program. No folder's id is like theirs, since that is a whole path. */
export const EDITIONS: readonly Edition[] = [
  { id: '', name: 'standard', folder: '' },
  { id: 'edition:london', name: 'London', folder: 'london' },
];

/** The board of a name, among some. */
export function boardNamed<Board extends ListedBoard>(boards: readonly Board[], name: string): Board | undefined {
  return boards.find((board) => board.name.toLowerCase() === name.toLowerCase());
}

/** The edition that a value of the board option means, if it means one. A folder of the same name wins. */
export function editionOf(board: string): Edition | undefined {
  const named = boardNamed(EDITIONS, board);
  return named && !existsSync(`${board}/`) ? named : EDITIONS.find(({ id }) => id === board);
}

/** The folder that holds a board's files. */
export function folderOf(board: string): string {
  const edition = editionOf(board);
  // A shell expands the tilde of a flag, but nothing does so for a path that is typed on the set-up screen.
  return edition ? join(assetsFolder(), edition.folder) : resolve(board.replace(/^~(?=\/|$)/, () => homedir()));
}

/** The id and the name of the board that a value of the board option means. */
export function listingOf(board: string): ListedBoard {
  return editionOf(board) ?? { id: folderOf(board), name: sanitize(basename(folderOf(board))) };
}
