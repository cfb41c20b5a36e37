import { cpSync } from 'node:fs';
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
  print('The records of 10,000 games, against 4: the first visit', many.first, few.first);
  print('The records of 10,000 games, against 4: each later visit', many.later, few.later);
}

/** Times the first and later visits to the records screen, with `games` finished games split among the rule sets. */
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
  return { first: at(times, 0), later: median(times.slice(1)) };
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
