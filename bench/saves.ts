import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../source/core/lists.ts';
import { CATALOG } from '../source/games/catalog.ts';
import { monopolyQuick } from '../source/games/monopoly/game.ts';
import { unoStack } from '../source/games/uno/stack/game.ts';
import { Match } from '../source/match/match.ts';
import { Saves } from '../source/storage/saves/saves.ts';
import { configFor, unwrap } from '../test/support/games.ts';
import { scratchFolder } from '../test/support/program.ts';
import { savedGame as finishedGame } from '../test/support/saves.ts';
import { median, ms, printTable } from './figures.ts';
import { OURS, TimedProgram, timeToMenu } from './programs.ts';

const TIMED_MOVES = 40;
const STARTS = 21;
const VISITS = 5;

/** Each game is brought to its length by its first or last choice, and then played on with a key. */
const PLAYS = [
  {
    label: 'Monopoly',
    game: monopolyQuick,
    settings: { players: 3, options: { rounds: '100000' } },
    choice: 0,
    key: 'enter',
  },
  { label: 'Uno Stack, only drawing', game: unoStack, settings: {}, choice: -1, key: '0' },
];

/** Measures what saving costs as a game grows, and what stored games cost the menu. */
export async function benchSaves(): Promise<void> {
  const row = (label: string, time: number, base: number) => [
    label,
    ms(time),
    ms(base),
    `${(time / base).toFixed(2)}×`,
  ];
  const rows = [];
  for (const play of PLAYS) {
    rows.push(
      row(
        `${play.label}: key to frame at move 5,000, against move 50`,
        await timeMovesAround(5000, play),
        await timeMovesAround(50, play),
      ),
    );
  }
  const { home, folder } = savedGame(50, PLAYS[0]);
  for (const copy of range(999)) cpSync(folder, `${folder}${copy}`, { recursive: true });
  const [full, empty] = [[], []];
  for (const _start of range(STARTS)) {
    full.push(await timeToMenu(OURS, home));
    empty.push(await timeToMenu(OURS));
  }
  const [many, few] = [await timeRecords(10_000), await timeRecords(CATALOG.length)];
  printTable(
    ['Saves', 'Measured', 'Baseline', 'Ratio'],
    [
      ...rows,
      row('Start to the menu with 1,000 saves, against none', median(full), median(empty)),
      row('The records of 10,000 games, against 4: the first visit', many.first, few.first),
      row('The records of 10,000 games, against 4: each later visit', many.later, few.later),
    ],
  );
}

/** Opens the records again and again, with as many finished games of each rule set. */
async function timeRecords(games: number): Promise<{ first: number; later: number }> {
  const home = scratchFolder();
  for (const { id } of CATALOG) {
    const { home: folder } = finishedGame(id, { folder: join(home, 'stack-games-tui'), moves: 5000 });
    for (const copy of range(games / CATALOG.length - 1))
      cpSync(join(folder, 'game.json'), join(`${folder}${copy}`, 'game.json'));
  }
  const program = new TimedProgram([], { home });
  await program.choose('Settings');
  await program.until('Back');
  await program.act('escape');
  await program.until('❯ Settings');
  await program.act('up');
  const times = [];
  for (const _visit of range(VISITS + 1)) {
    const start = performance.now();
    program.press('enter');
    await program.until('Daily streak');
    times.push(performance.now() - start);
    await program.until(() => !program.shows('…'));
    program.press('escape');
    await program.until('❯ Records');
  }
  await program.stop();
  return { first: times[0], later: median(times.slice(1)) };
}

function savedGame(moves: number, { game, settings, choice }) {
  const home = scratchFolder();
  const data = join(home, 'stack-games-tui');
  const match = unwrap(Match.start({ game, config: configFor(game, settings), seed: 'bench' }));
  while (match.moveNumber < moves) {
    const { toAct } = match.status;
    match.submit(toAct, match.moveNumber, game.codec.formatAction(game.rules.choices(match.view(toAct)).at(choice)));
  }
  const autosave = new Saves(data).startSaving(match);
  autosave.close();
  return { home, folder: join(data, 'playing', autosave.id) };
}

async function timeMovesAround(move: number, play): Promise<number> {
  const program = new TimedProgram(['continue', '--no-animation'], savedGame(move - TIMED_MOVES / 2, play));
  await program.until('? help');
  await program.quietSince(0);
  const times = [];
  for (const _move of range(TIMED_MOVES)) times.push((await program.measure(play.key)).time);
  await program.stop();
  return median(times);
}
