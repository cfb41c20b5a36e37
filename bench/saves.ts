import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { at, range } from '../source/core/lists.ts';
import { type AnyGame, CATALOG } from '../source/games/catalog.ts';
import { monopolyQuick } from '../source/games/monopoly/game.ts';
import { unoStack } from '../source/games/uno/stack/game.ts';
import { Match } from '../source/match/match.ts';
import { Saves } from '../source/storage/saves/saves.ts';
import { configFor, type GameSettings, unwrap } from '../test/support/games.ts';
import { scratchFolder } from '../test/support/program.ts';
import { savedGame as finishedGame } from '../test/support/saves.ts';
import { median, ms, printHeader, printRow } from './figures.ts';
import { OURS, TimedProgram, timeToMenu } from './programs.ts';

/** A game that the benchmark plays for thousands of moves, to measure whether saving slows down as a game grows. */
interface LongGame {
  readonly label: string;
  readonly game: AnyGame;
  readonly settings: GameSettings;
  /** Whether the moves that lead up to the timed moves are each the first or the last legal choice. */
  readonly choice: 'first' | 'last';
  /** The key that is pressed to make each timed move. */
  readonly key: string;
}

const TIMED_MOVES = 40;
const STARTS = 21;
const VISITS = 5;

const RECORD_TIMES = [
  ['upgrade', 'the one start that adds them to the records'],
  ['start', 'any later start to the menu'],
  ['visit', "a run's first visit to the records"],
  ['command', 'the `records` command, from its start'],
] as const;

const LONG_GAMES: readonly LongGame[] = [
  {
    label: 'Monopoly',
    game: monopolyQuick,
    settings: { players: 3, options: { rounds: '100000' } },
    choice: 'first',
    key: 'enter',
  },
  { label: 'Uno Stack, only drawing', game: unoStack, settings: {}, choice: 'last', key: '0' },
];

/** Measures how a long game slows down autosaving, and how many saved games slow down the menu and records screens. */
export async function benchSaves(): Promise<void> {
  const print = (label: string, time: number, base: number): void =>
    printRow([label, ms(time), ms(base), `${(time / base).toFixed(2)}×`]);
  printHeader(['Saves', 'Measured', 'Baseline', 'Ratio']);
  for (const play of LONG_GAMES) {
    const label = `${play.label}: key to frame at move 5,000, against move 50`;
    print(label, await timeMovesAround(5000, play), await timeMovesAround(50, play));
  }
  const { home, folder } = savedGame(50, at(LONG_GAMES, 0));
  for (const copy of range(999)) cpSync(folder, `${folder}${copy}`, { recursive: true });
  const full: number[] = [];
  const empty: number[] = [];
  for (const _start of range(STARTS)) {
    full.push(await timeToMenu(OURS, home));
    empty.push(await timeToMenu(OURS));
  }
  print('Start to the menu with 1,000 saves, against none', median(full), median(empty));
  const [many, few] = [await timeRecords(10_000), await timeRecords(CATALOG.length)];
  for (const [key, label] of RECORD_TIMES) print(`10,000 finished games, against 6: ${label}`, many[key], few[key]);
}

/** Times the menu and the records with finished games that are split among the rule sets, and all have other seeds. */
async function timeRecords(games: number): Promise<Record<(typeof RECORD_TIMES)[number][0], number>> {
  const home = scratchFolder();
  for (const { id } of CATALOG) {
    const { home: folder } = finishedGame(id, { folder: join(home, 'stack-games-tui'), moves: 5000 });
    const text = readFileSync(join(folder, 'game.json'), 'utf8');
    for (const copy of range(games / CATALOG.length - 1)) {
      mkdirSync(`${folder}${copy}`);
      writeFileSync(join(`${folder}${copy}`, 'game.json'), text.replace('"seed":"test"', `"seed":"${copy}"`));
    }
  }
  const upgrade = await timeToMenu(OURS, home);
  const [starts, visits, commands]: [number[], number[], number[]] = [[], [], []];
  for (const _visit of range(VISITS)) {
    starts.push(await timeToMenu(OURS, home));
    const program = new TimedProgram([], { home });
    await program.until('Settings');
    for (const key of ['end', 'up', 'up']) await program.act(key);
    const start = performance.now();
    program.press('enter');
    await program.until('Daily and puzzles');
    visits.push(performance.now() - start);
    await program.stop();
    const launch = performance.now();
    const command = new TimedProgram(['records'], { home });
    await command.until('Daily and puzzles');
    commands.push(performance.now() - launch);
    await command.stop();
  }
  return { upgrade, start: median(starts), visit: median(visits), command: median(commands) };
}

function savedGame(moves: number, { game, settings, choice }: LongGame): { home: string; folder: string } {
  const home = scratchFolder();
  const data = join(home, 'stack-games-tui');
  const match = unwrap(Match.start({ game, config: configFor(game, settings), seed: 'bench' }));
  while (match.moveNumber < moves) {
    const { toAct } = match.status;
    if (toAct === null) throw new Error(`${game.title} ended before move ${moves}`);
    const action = game.rules.choices(match.view(toAct)).at(choice === 'first' ? 0 : -1);
    match.submit(toAct, match.moveNumber, game.codec.formatAction(action));
  }
  const autosave = new Saves(data).startSaving(match);
  autosave.close();
  return { home, folder: join(data, 'playing', autosave.id) };
}

async function timeMovesAround(move: number, play: LongGame): Promise<number> {
  const program = new TimedProgram(['continue', '--no-animation'], savedGame(move - TIMED_MOVES / 2, play));
  await program.until('? help');
  await program.quietSince(0);
  const times = [];
  for (const _move of range(TIMED_MOVES)) times.push((await program.measure(play.key)).time);
  await program.stop();
  return median(times);
}
