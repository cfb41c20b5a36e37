// Divides the puzzles that `puzzles:find` has printed into the daily and the practice set, and writes both:
// npm run puzzles:arrange -- FILE...

import { readFileSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { at, range } from '../../source/core/lists.ts';
import { Random, seedState } from '../../source/core/random.ts';
import { StoredPuzzle } from '../../source/puzzles/puzzle.ts';
import { type PuzzleSet, puzzleFile } from '../../source/storage/puzzle-files.ts';

/** The kinds of question on the days of two weeks. */
const WEEKS = ['trade build trade bid trade build trade', 'build trade build jail trade build trade']
  .join(' ')
  .split(' ');

/** The number of daily puzzles, after which they start again. It is a whole number of weeks. */
const DAYS = 532;

const Found = v.object({ ...StoredPuzzle.entries, isSurprise: v.boolean() });
type Found = v.InferOutput<typeof Found>;

const random = new Random(seedState('puzzles'));
const lines = process.argv.slice(2).flatMap((file) => readFileSync(file, 'utf8').trim().split('\n'));
const left = random.shuffle(lines.map((line) => v.parse(Found, JSON.parse(line))));

const daily = range(DAYS).flatMap((day) => {
  const kind = at(WEEKS, day % WEEKS.length);
  const ofKind = left.filter(({ id }) => id.startsWith(kind));
  // On half of the days, a puzzle whose obvious answer is wrong is preferred. More would make the contrary obvious.
  const chosen = (random.below(2) === 0 ? ofKind.find(({ isSurprise }) => isSurprise) : undefined) ?? ofKind[0];
  if (chosen === undefined) throw new Error(`There are too few puzzles of the kind ${kind}`);
  return left.splice(left.indexOf(chosen), 1);
});
write('daily', daily);
write('practice', left);

function write(set: PuzzleSet, puzzles: readonly Found[]): void {
  writeFileSync(puzzleFile(set), puzzles.map(({ isSurprise, ...puzzle }) => `${JSON.stringify(puzzle)}\n`).join(''));
  const surprises = puzzles.filter(({ isSurprise }) => isSurprise).length;
  console.log(`Wrote ${puzzles.length} ${set} puzzles. In ${surprises}, the obvious answer is wrong.`);
}
