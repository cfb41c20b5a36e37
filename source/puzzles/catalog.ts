import { type AnyGame, type AnyView, gameById } from '../games/catalog.ts';
import { seatOfPosition, wordsFor } from './monopoly/words.ts';
import type { Puzzle, PuzzleWords } from './puzzle.ts';

/** The rule set that has puzzles, with what shared code needs in order to set one. */
export const PUZZLES: {
  readonly game: AnyGame;
  /** Returns the seat that must answer a puzzle. */
  seatOf(puzzle: Puzzle): number;
  wordsFor(view: AnyView, choices: readonly string[]): PuzzleWords;
} = { game: gameById('monopoly-classic'), seatOf: seatOfPosition, wordsFor };
