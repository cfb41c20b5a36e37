import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../source/core/lists.ts';
import { formatNumber } from '../source/core/text.ts';
import { median, memoryOf, ms, printTable, processorTimeOf } from './figures.ts';
import { buildStock, OURS, TimedProgram, timeToMenu } from './programs.ts';

const GAME = ['monopoly', '--players', 'Amy,John,Mia', '--rounds', '100000', '--seed', 'bench', '--no-animation'];
const SIZES = [
  { columns: 80, rows: 24 },
  { columns: 120, rows: 30 },
];
const IDLE_SECONDS = 10;
const ROLLS = 60;
const STARTS = 21;
const ROUND_OF_KEYS = ['enter', 'right', 'right', 'left'];

/** Measures the terminal layer against stock Ink, on the Monopoly table. */
export async function benchTerminal(): Promise<void> {
  const commands = [OURS, await buildStock()];
  const keyRows = await inTurn(SIZES, async (size) => {
    const [ours, stock] = await inTurn(commands, (command) => measureKeys(command, size));
    const at = `${size.columns}×${size.rows}`;
    const bytes = (label: string, kind: string) => {
      const [mine, theirs] = [ours, stock].map((keys) => median(keys[kind].map((key) => key.bytes)));
      return [`${at}: ${label}`, formatNumber(mine), formatNumber(theirs), `1/${(theirs / mine).toFixed(1)}`];
    };
    const [latency, stockLatency] = [ours, stock].map((keys) =>
      median(
        Object.values(keys)
          .flat()
          .map(({ time }) => time),
      ),
    );
    return [
      bytes('bytes for an arrow that moves the selection', 'choose'),
      bytes('bytes for an arrow that shows another deed', 'inspect'),
      bytes('bytes for a roll without animation', 'roll'),
      [`${at}: key to finished frame`, ms(latency), ms(stockLatency), (latency / stockLatency).toFixed(2)],
    ];
  });
  const starts = await inTurn(range(STARTS), async () => [await timeToMenu(OURS), await timeToNothing()]);
  const [start, bare] = [0, 1].map((column) => median(starts.map((pair) => pair[column])));
  const [memory, stockMemory] = await inTurn(commands, measureMemory);
  const growth = (label: string, [early, late]: number[]) => [
    label,
    `${late.toFixed(0)} MB`,
    `${early.toFixed(0)} MB`,
    `${(late / early).toFixed(2)}×`,
  ];
  printTable(
    ['Terminal', 'Measured', 'Baseline', 'Ratio'],
    [
      ...keyRows.flat(),
      ["Start to the menu's first frame, against `node -e 0`", ms(start), ms(bare), `${(start / bare).toFixed(1)}×`],
      growth('Memory after 20,000 keys, against after 1,000', memory),
      growth('The same through stock Ink', stockMemory),
      [`Processor time in ${IDLE_SECONDS} idle seconds, with animation on`, ms(await measureIdle()), '', ''],
    ],
  );
}

async function inTurn(items, work) {
  const results = [];
  for (const item of items) results.push(await work(item));
  return results;
}

async function startGame(command, size = {}, args = GAME) {
  const program = new TimedProgram(args, { command, ...size });
  await program.until('Roll the dice');
  await program.quietSince(0);
  return program;
}

async function measureKeys(command, size) {
  const program = await startGame(command, size);
  const keys = { choose: [], inspect: [], roll: [] };
  while (keys.roll.length < ROLLS) {
    keys.choose.push(await program.measure('down'), await program.measure('up'));
    keys.inspect.push(await program.measure('right'));
    await program.measure('left');
    keys.roll.push(await program.measure('enter'));
    if (!program.shows('Roll the dice')) await program.measure('enter');
  }
  await program.stop();
  return keys;
}

async function timeToNothing() {
  const program = new TimedProgram(['-e', '0'], { command: [process.execPath] });
  await new Promise((done) => program.child.onExit(done));
  return performance.now() - program.started;
}

/** Keys go one by one, 4 ms apart, because stock Ink loses those that arrive together. */
async function measureMemory(command) {
  const program = await startGame(command);
  const readings = [];
  for (let count = 1; count <= 20_000; count++) {
    program.press(ROUND_OF_KEYS[count % ROUND_OF_KEYS.length]);
    await sleep(4);
    if (count % 1000 === 0) await program.quietSince(0);
    if (count === 1000 || count === 20_000) readings.push(memoryOf(program.child.pid));
  }
  await program.stop();
  return readings;
}

/** V8 collects its garbage once more some seconds after a program falls quiet, so the count starts after that. */
async function measureIdle() {
  const program = await startGame(OURS, {}, GAME.slice(0, -1));
  program.press('enter');
  await sleep(20_000);
  const before = processorTimeOf(program.child.pid);
  await sleep(IDLE_SECONDS * 1000);
  const used = processorTimeOf(program.child.pid) - before;
  await program.stop();
  return used;
}
