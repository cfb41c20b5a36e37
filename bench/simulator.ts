import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { range } from '../source/core/lists.ts';
import { formatNumber } from '../source/core/text.ts';
import { PROGRAM } from '../test/support/program.ts';
import { median, printTable } from './figures.ts';

const RUNS = 3;
const CALL = 'simulate monopoly --rules classic --bots 4 --games 5000 --seed bench --json'.split(' ');

/** Times `simulate` for four `normal` bots. The runs take turns, so that a busy machine slows them all alike. */
export function benchSimulator(): void {
  const programs = {
    'One thread': [PROGRAM, ...CALL, '--jobs', '1'],
    [`${availableParallelism()} threads`]: [PROGRAM, ...CALL],
  };
  const runs = range(RUNS).map(() =>
    Object.values(programs).map((args) => JSON.parse(execFileSync(process.execPath, args))),
  );
  const rows = Object.keys(programs).map((name, place) => {
    const { games, moves, roundsPerGame } = runs[0][place];
    const seconds = median(runs.map((reports) => reports[place].seconds));
    return [
      name,
      ...[games, games * roundsPerGame.mean, moves].map((count) => formatNumber(Math.round(count / seconds))),
    ];
  });
  printTable(['`simulate`, a second', 'Games', 'Rounds', 'Moves'], rows);
}
