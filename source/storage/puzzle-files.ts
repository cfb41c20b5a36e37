import { join } from 'node:path';
import { ok, type Result, refuse } from '../core/result.ts';
import { validate } from '../core/stored.ts';
import { type Puzzle, StoredPuzzle } from '../puzzles/puzzle.ts';
import { parseJson, readLimited } from './files/files.ts';
import { linesIn } from './files/lines.ts';
import { assetsFolder } from './folders.ts';

/** The two sets of puzzles. No practice puzzle is a daily one, so practice gives no day's answer away. */
export type PuzzleSet = 'daily' | 'practice';

/** Returns the path of the file that has a JSON line for each puzzle of a set. */
export function puzzleFile(set: PuzzleSet): string {
  return join(assetsFolder(), 'puzzles', `${set}.jsonl`);
}

/** Reads all the puzzles of a set, in order. */
export function readPuzzles(set: PuzzleSet): Result<Puzzle[]> {
  const bytes = readLimited(puzzleFile(set), 64);
  if (!bytes.ok) return refuse(`the puzzles cannot be read: ${bytes.reason}`);
  const puzzles: Puzzle[] = [];
  for (const line of linesIn(bytes.value)) {
    const json = parseJson(line);
    const puzzle = json.ok ? validate(StoredPuzzle, json.value) : json;
    if (!puzzle.ok) return refuse(`the puzzles are damaged: ${puzzle.reason}`);
    puzzles.push(puzzle.value);
  }
  return puzzles.length > 0 ? ok(puzzles) : refuse('the puzzles are missing');
}
