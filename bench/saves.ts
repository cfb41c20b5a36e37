import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../source/core/lists.ts';
import { monopolyQuick } from '../source/games/monopoly/game.ts';
import { Match } from '../source/match/match.ts';
import { Saves } from '../source/storage/saves.ts';
import { setupFor, unwrap } from '../test/support/games.ts';
import { scratchFolder } from '../test/support/program.ts';
import { median, ms, printTable } from './figures.ts';
import { OURS, TimedProgram, timeToMenu } from './programs.ts';

const TIMED_MOVES = 40;
const STARTS = 21;

/** Measures what saving costs as a game grows, and what stored games cost the menu. */
export async function benchSaves(): Promise<void> {
  const late = await timeMovesAround(5000);
  const early = await timeMovesAround(50);
  const { home, folder } = savedGame(50);
  for (const copy of range(999)) cpSync(folder, `${folder}${copy}`, { recursive: true });
  const [full, empty] = [[], []];
  for (const _start of range(STARTS)) {
    full.push(await timeToMenu(OURS, home));
    empty.push(await timeToMenu(OURS));
  }
  const row = (label: string, time: number, base: number, limit: string) => [
    label,
    ms(time),
    ms(base),
    `${(time / base).toFixed(2)}×`,
    limit,
  ];
  printTable(
    ['Saves', 'Measured', 'Baseline', 'Ratio', 'Must reach'],
    [
      row('Key to frame at move 5,000, against move 50', late, early, '2×'),
      row('Start to the menu with 1,000 saves, against none', median(full), median(empty), '1.5×'),
    ],
  );
}

function savedGame(moves: number) {
  const home = scratchFolder();
  const data = join(home, 'stack-games-tui');
  const setup = setupFor(monopolyQuick, { players: 3, options: { rounds: '100000' } });
  const match = unwrap(Match.start({ game: monopolyQuick, setup, seed: 'bench' }));
  while (match.number < moves) {
    const { toAct } = match.status;
    match.submit(toAct, match.number, monopolyQuick.formatAction(monopolyQuick.choices(match.view(toAct))[0]));
  }
  const { autosave } = new Saves(data).keep(match);
  autosave.close();
  return { home, folder: join(data, 'playing', autosave.id) };
}

async function timeMovesAround(move: number): Promise<number> {
  const program = new TimedProgram(['continue', '--no-animation'], savedGame(move - TIMED_MOVES / 2));
  await program.until('? help');
  await program.quietSince(0);
  const times = [];
  for (const _move of range(TIMED_MOVES)) times.push((await program.measure('enter')).time);
  await program.stop();
  return median(times);
}
