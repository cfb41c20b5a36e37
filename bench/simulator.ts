import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import * as v from 'valibot';
import { at, range } from '../source/core/lists.ts';
import { formatNumber } from '../source/core/text.ts';
import { PROGRAM } from '../test/support/program.ts';
import { median, printHeader, printRow } from './figures.ts';

const RUNS = 3;
const ARGS = 'simulate monopoly --rules classic --bots 4 --games 5000 --seed bench --json'.split(' ');

/** The fields that the benchmark reads from the output of `simulate --json`. */
const Report = v.object({
  games: v.number(),
  moves: v.number(),
  seconds: v.number(),
  roundsPerGame: v.object({ mean: v.number() }),
});

/**
 * Times the `simulate` subcommand on one thread and on all cores, and on one thread in the build of another release if
 * `BASELINE` has the path of its `cli.js`. Runs alternate, so that other load affects them all alike.
 */
export function benchSimulator(): void {
  printHeader(['`simulate`, a second', 'Games', 'Rounds', 'Moves']);
  const baseline = process.env.BASELINE;
  const programs = {
    ...(baseline !== undefined && { 'The baseline, one thread': [baseline, ...ARGS, '--jobs', '1'] }),
    'One thread': [PROGRAM, ...ARGS, '--jobs', '1'],
    [`${availableParallelism()} threads`]: [PROGRAM, ...ARGS],
  };
  const runs = range(RUNS).map(() =>
    Object.values(programs).map((args) =>
      v.parse(Report, JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }))),
    ),
  );
  const rows = Object.keys(programs).map((name, index) => {
    const { games, moves, roundsPerGame } = at(at(runs, 0), index);
    const seconds = median(runs.map((reports) => at(reports, index).seconds));
    return [
      name,
      ...[games, games * roundsPerGame.mean, moves].map((count) => formatNumber(Math.round(count / seconds))),
    ];
  });
  for (const row of rows) printRow(row);
}
