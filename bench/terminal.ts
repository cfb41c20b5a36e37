import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../source/core/lists.ts';
import { formatNumber } from '../source/core/text.ts';
import { median, memoryOf, ms, printTable, processorTimeOf } from './figures.ts';
import { buildStock, OURS, TimedProgram, timeToMenu } from './programs.ts';

const SIZES = [
  { columns: 80, rows: 24 },
  { columns: 120, rows: 30 },
];
const IDLE_SECONDS = 10;
const MOVES = 60;
const STARTS = 21;

/**
 * The tables that are measured. `round` measures some arrows and a move, by the name of each kind of key. `keys` go round
 * and round for the reading of memory, without ever ending the game.
 */
const TABLES = [
  {
    title: 'Monopoly',
    args: 'monopoly --players Amy,John,Mia --rounds 100000',
    ready: 'Roll the dice',
    keys: ['enter', 'right', 'right', 'left'],
    async round(program) {
      const choose = [await program.measure('down'), await program.measure('up')];
      const inspect = [await program.measure('right')];
      await program.measure('left');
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
    // The cursor stays on a card that does not fit, so a draw now and then frees it.
    keys: [...range(4).flatMap(() => ['enter', 'enter', 'right', 'left', 'enter']), '0', 'n'],
    async round(program) {
      while (!program.shows('Your turn') || program.shows(/Name the colour|Keep it|so you pass/))
        await program.measure(program.shows('Skip ahead') ? ' ' : 'enter');
      const arrows = [await program.measure('right'), await program.measure('left')];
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
      const arrows = [await program.measure('right'), await program.measure('left')];
      return { 'an arrow': arrows, 'a move': [await program.measure('enter')] };
    },
  },
];

/** Measures the terminal layer against stock Ink, on each game's table. */
export async function benchTerminal(): Promise<void> {
  const commands = [OURS, await buildStock()];
  for (const table of TABLES) {
    const keyRows = await inTurn(SIZES, (size) => keyRowsOf(table, commands, size));
    const [early, late] = await measureMemory(table);
    printTable(
      [table.title, 'Measured', 'Baseline', 'Ratio'],
      [
        ...keyRows.flat(),
        [
          'Memory after 20,000 keys, against after 1,000',
          `${late.toFixed(0)} MB`,
          `${early.toFixed(0)} MB`,
          `${(late / early).toFixed(2)}×`,
        ],
        [`Processor time in ${IDLE_SECONDS} idle seconds, with animation on`, ms(await measureIdle(table)), '', ''],
      ],
    );
  }
  const starts = await inTurn(range(STARTS), async () => [await timeToMenu(OURS), await timeToNothing()]);
  const [start, bare] = [0, 1].map((column) => median(starts.map((pair) => pair[column])));
  printTable(
    ['Start', 'Measured', 'Baseline', 'Ratio'],
    [["To the menu's first frame, against `node -e 0`", ms(start), ms(bare), `${(start / bare).toFixed(1)}×`]],
  );
}

async function keyRowsOf(table, commands, size) {
  const both = await inTurn(commands, (command) => measureKeys(table, command, size));
  const at = `${size.columns}×${size.rows}`;
  const bytes = (kind: string) => {
    const [ours, stock] = both.map((keys) => median(keys[kind].map((key) => key.bytes)));
    return [`${at}: bytes for ${kind}`, formatNumber(ours), formatNumber(stock), `1/${(stock / ours).toFixed(1)}`];
  };
  const [latency, stockLatency] = both.map((keys) =>
    median(
      Object.values(keys)
        .flat()
        .map(({ time }) => time),
    ),
  );
  return [
    ...Object.keys(both[0]).map(bytes),
    [`${at}: key to finished frame`, ms(latency), ms(stockLatency), (latency / stockLatency).toFixed(2)],
  ];
}

async function inTurn(items, work) {
  const results = [];
  for (const item of items) results.push(await work(item));
  return results;
}

async function startGame({ args, ready }, flags: string, options = {}) {
  const program = new TimedProgram(`${args} --seed bench ${flags}`.trim().split(' '), { command: OURS, ...options });
  await program.until(ready);
  await program.quietSince(0);
  return program;
}

async function measureKeys(table, command, size) {
  // Slow bots keep their answer out of the frame that is measured.
  const program = await startGame(table, '--no-animation --pace slow', { command, ...size });
  const keys = {};
  for (const _move of range(MOVES)) {
    for (const [kind, measured] of Object.entries(await table.round(program)))
      keys[kind] = [...(keys[kind] ?? []), ...measured];
  }
  await program.stop();
  return keys;
}

async function timeToNothing() {
  const program = new TimedProgram(['-e', '0'], { command: [process.execPath] });
  await new Promise((done) => program.child.onExit(done));
  return performance.now() - program.started;
}

/** Keys go one by one, 4 ms apart, so that each is drawn. */
async function measureMemory(table) {
  const program = await startGame(table, '--no-animation --pace instant');
  const readings = [];
  for (let count = 1; count <= 20_000; count++) {
    program.press(table.keys[count % table.keys.length]);
    await sleep(4);
    if (count % 1000 === 0) await program.quietSince(0);
    if (count === 1000 || count === 20_000) readings.push(memoryOf(program.child.pid));
  }
  await program.stop();
  return readings;
}

/** V8 collects its garbage once more some seconds after a program falls quiet, so the count starts after that. */
async function measureIdle(table) {
  const program = await startGame(table, '--pace slow');
  program.press('enter');
  await sleep(20_000);
  const before = processorTimeOf(program.child.pid);
  await sleep(IDLE_SECONDS * 1000);
  const used = processorTimeOf(program.child.pid) - before;
  await program.stop();
  return used;
}
