import { Playouts } from '../scripts/puzzles/playouts.ts';
import { at, range } from '../source/core/lists.ts';
import { Random, seedState } from '../source/core/random.ts';
import { formatPercent } from '../source/core/text.ts';
import { bestChoiceOf } from '../source/puzzles/puzzle.ts';
import { readPuzzles } from '../source/storage/puzzle-files.ts';
import { unwrap } from '../test/support/games.ts';
import { median, ms, printHeader, printRow } from './figures.ts';
import { TimedProgram } from './programs.ts';

const SAMPLE = 30;
const PLAYOUTS = 400;
const STARTS = 7;

/** Measures how soon a puzzle opens, and plays a sample of the daily ones out again with other dice. */
export async function benchPuzzles(): Promise<void> {
  const times: number[] = [];
  for (const _start of range(STARTS)) {
    const start = performance.now();
    const program = new TimedProgram(['puzzle', '--daily'], {});
    await program.until('Choose:');
    times.push(performance.now() - start);
    await program.stop();
  }
  const sample = new Random(seedState('bench')).shuffle(unwrap(readPuzzles('daily'))).slice(0, SAMPLE);
  const leads = sample.map((puzzle) => {
    const playouts = new Playouts(puzzle, 'hard', 'bench').extendTo(PLAYOUTS);
    return playouts.leadOf(bestChoiceOf(puzzle));
  });
  const sorted = leads.toSorted((a, b) => a - b);
  printHeader(['Puzzles', 'Measured']);
  printRow(['From the command to the question', ms(median(times))]);
  printRow([
    `Of ${SAMPLE} that were played out again, those with the same best answer`,
    `${leads.filter((lead) => lead > 0).length}`,
  ]);
  printRow([
    'Its lead over the next best: the least, and the median',
    [at(sorted, 0), median(leads)].map(formatPercent).join(', '),
  ]);
}
