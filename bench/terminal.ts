import { setTimeout as sleep } from 'node:timers/promises';
import { at, range } from '../source/core/lists.ts';
import { formatNumber } from '../source/core/text.ts';
import type { Size } from '../source/terminal/output/frame.ts';
import type { ProgramOptions } from '../test/support/program.ts';
import { median, memoryOf, ms, printHeader, printRow, processorTimeOf } from './figures.ts';
import { buildStock, type KeyCost, OURS, TimedProgram } from './programs.ts';

/** Measurements of key presses, grouped by a description of the kind of key, such as "an arrow". */
type KeyCosts = Record<string, KeyCost[]>;

/** A game whose screen the terminal benchmark measures. */
interface MeasuredGame {
  readonly title: string;
  readonly args: string;
  /** Text that the screen shows once the game is ready for its first move. */
  readonly ready: string;
  /** The keys that are pressed in a loop while memory use is measured. They must never end the game. */
  readonly keys: readonly string[];
  /** Presses a few arrow keys and makes one move, and returns the measurements of those key presses. */
  round(program: TimedProgram): Promise<KeyCosts>;
}

const SIZES = [
  { columns: 80, rows: 24 },
  { columns: 120, rows: 30 },
];
const IDLE_SECONDS = 10;
const MOVES = 60;

const GAMES: readonly MeasuredGame[] = [
  {
    title: 'Monopoly',
    args: 'monopoly --players Amy,John,Mia --rounds 100000',
    ready: 'Roll the dice',
    keys: ['enter', 'up', 'right', 'left', 'down'],
    async round(program) {
      const choose = [await program.measure('down'), await program.measure('up')];
      await program.measure('up');
      const inspect = [await program.measure('right')];
      await program.measure('left');
      await program.measure('down');
      const roll = [await program.measure('enter')];
      if (!program.shows('Roll the dice')) await program.measure('enter');
      return {
        'an arrow that moves the selection': choose,
        'an arrow that shows another deed': inspect,
        'a roll': roll,
      };
    },
  },
  {
    title: 'Classic Uno',
    args: 'uno --rules classic --players Amy --bots 3 --points 100000',
    ready: 'Your turn',
    // Enter does nothing while the cursor is on an unplayable card, so an occasional draw keeps the Uno game moving.
    keys: [...range(4).flatMap(() => ['enter', 'enter', 'right', 'left', 'enter']), '0', 'n'],
    async round(program) {
      while (!program.shows('Your turn') || program.shows(/Name the colour|or keep it|so you pass/))
        await program.measure(program.shows('Skip ahead') ? ' ' : 'enter');
      const arrows = await measureArrows(program);
      const isWild = program.shows(/name a colour|Draw Four makes|A bluff|Go out/);
      const move = await program.measure('enter');
      return { 'an arrow': arrows, 'a move': isWild ? [] : [move] };
    },
  },
  {
    title: 'Uno Stack',
    args: 'uno',
    ready: 'Draw a card',
    keys: ['0', 'right', 'enter', 'left', 'u'],
    async round(program) {
      while (!program.shows(/hand: ([5-9]|\d\d+) cards/)) await program.measure('0');
      const arrows = await measureArrows(program);
      return { 'an arrow': arrows, 'a move': [await program.measure('enter')] };
    },
  },
];

/** Measures an arrow key that moves Uno's cursor and one that brings it back. The cursor stops at a hand's ends. */
async function measureArrows(program: TimedProgram): Promise<KeyCost[]> {
  const across = program.shows(/❯ +(1|Draw)\b/) ? ['right', 'left'] : ['left', 'right'];
  const keys = program.shows(/❯ 1\b.*\b1 card ·/s) ? ['down', 'up'] : across;
  return [await program.measure(at(keys, 0)), await program.measure(at(keys, 1))];
}

/** Measures output size and latency against unmodified Ink. */
export async function benchTerminal(): Promise<void> {
  const stock = await buildStock();
  for (const game of GAMES) {
    printHeader([game.title, 'Measured', 'Baseline', 'Ratio']);
    for (const size of SIZES) for (const row of await keyRowsOf(game, stock, size)) printRow(row);
  }
}

/** Measures how a game's memory grows with use, and the processor time that it takes while it is left alone. */
export async function benchMemory(): Promise<void> {
  printHeader(['Memory', 'After 1,000 keys', 'After 20,000', `Processor time in ${IDLE_SECONDS} idle seconds`]);
  for (const game of GAMES) {
    const { early, late } = await measureMemory(game);
    printRow([game.title, `${early.toFixed(0)} MB`, `${late.toFixed(0)} MB`, ms(await measureIdle(game))]);
  }
}

async function keyRowsOf(game: MeasuredGame, stockCommand: readonly string[], size: Size): Promise<string[][]> {
  const both = [await measureKeys(game, OURS, size), await measureKeys(game, stockCommand, size)] as const;
  const medians = (figuresOf: (costs: KeyCosts) => number[]): [number, number] => [
    median(figuresOf(both[0])),
    median(figuresOf(both[1])),
  ];
  const label = `${size.columns}×${size.rows}`;
  const bytesRow = (kind: string): string[] => {
    const [ours, stock] = medians((costs) => costs[kind]?.map(({ bytes }) => bytes) ?? []);
    return [`${label}: bytes for ${kind}`, formatNumber(ours), formatNumber(stock), `1/${(stock / ours).toFixed(1)}`];
  };
  const [latency, stockLatency] = medians((costs) =>
    Object.values(costs).flatMap((keys) => keys.map(({ time }) => time)),
  );
  return [
    ...Object.keys(both[0]).map(bytesRow),
    [`${label}: key to finished frame`, ms(latency), ms(stockLatency), (latency / stockLatency).toFixed(2)],
  ];
}

async function startGame(
  { args, ready }: MeasuredGame,
  flags: string,
  options: ProgramOptions = {},
): Promise<TimedProgram> {
  const program = new TimedProgram(`${args} --seed bench ${flags}`.trim().split(' '), { command: OURS, ...options });
  await program.until(ready);
  await program.quietSince(0);
  return program;
}

async function measureKeys(game: MeasuredGame, command: readonly string[], size: Size): Promise<KeyCosts> {
  // The bots play at the slow pace, so that a bot's reply is not counted in the output of the measured key.
  const program = await startGame(game, '--no-animation --pace slow', { command, ...size });
  const keys: KeyCosts = {};
  for (const _move of range(MOVES)) {
    for (const [kind, measured] of Object.entries(await game.round(program)))
      keys[kind] = [...(keys[kind] ?? []), ...measured];
  }
  await program.stop();
  return keys;
}

/** Returns the program's memory use after 1,000 and 20,000 key presses. Keys are 4 ms apart, so that each is drawn. */
async function measureMemory(game: MeasuredGame): Promise<{ early: number; late: number }> {
  const program = await startGame(game, '--no-animation --pace instant');
  const readings = [];
  for (let count = 1; count <= 20_000; count++) {
    program.press(at(game.keys, count % game.keys.length));
    await sleep(4);
    if (count % 1000 === 0) await program.quietSince(0);
    if (count === 1000 || count === 20_000) readings.push(memoryOf(program.child.pid));
  }
  await program.stop();
  return { early: at(readings, 0), late: at(readings, 1) };
}

/** Returns the processor time that an idle game uses. It first waits out V8's last garbage collection after activity. */
async function measureIdle(game: MeasuredGame): Promise<number> {
  const program = await startGame(game, '--pace slow');
  program.press('enter');
  await sleep(20_000);
  const before = processorTimeOf(program.child.pid);
  await sleep(IDLE_SECONDS * 1000);
  const used = processorTimeOf(program.child.pid) - before;
  await program.stop();
  return used;
}
