import type { Options } from '../options.ts';
import type { Result } from '../result.ts';

/** The contents of one of the files that describe a board. */
export interface DataFile {
  /** The name by which error messages refer to this board file. */
  readonly source: string;
  readonly text: string;
  /** Whether the file is built in, rather than from a player's folder. */
  readonly standard: boolean;
}

/** The files that describe a board, by file name. */
export type DataFiles = Readonly<Record<string, DataFile>>;

/** A parsed board, as plain data that a journal can store. Each game adds its own fields. */
export interface BoardData {
  /** A message that all players see when a game starts on this board, if there is one. */
  readonly notice: string | null;
}

/** What the set-up screen needs to know about a board. */
export interface BoardSummary {
  readonly data: BoardData;
  readonly title: string | null;
  readonly pieces: readonly string[];
  /** Each square's colour as `#rrggbb`, or null if it has none, for drawing a preview of the board. */
  readonly colors: readonly (string | null)[];
  /** The defaults that this board gives to game options which the player leaves unset. */
  readonly defaults: Options;
  /** The short rules of the game, with this board's amounts of money. */
  readonly manual: readonly string[];
  /** Warnings that a board file may have been misread. They contain file paths, so guests must not see them. */
  readonly warnings: readonly string[];
}

/** The functions and data that a game provides if its board is loaded from files. */
export interface Boards {
  /** The files that every board needs. A built-in file is used for any that a player's folder lacks. */
  readonly files: readonly string[];
  /** The files that are read only if the board's folder has them. */
  readonly optionalFiles: readonly string[];
  /** Whether players may choose their playing piece from those that come with the board. */
  readonly hasChoiceOfPiece: boolean;
  /** Parses a board's files for a number of players. */
  read(files: DataFiles, options: Options, players: number): Result<BoardSummary>;
}

/** Returns what a board's author should see before play: warnings about its files, and its message to players. */
export function remarksOf({ warnings, data }: BoardSummary): string[] {
  return [...warnings, data.notice ?? []].flat();
}
