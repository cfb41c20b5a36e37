import { cpus } from 'node:os';
import setup from '../test/support/setup.js';
import { benchMonopolyBots } from './bots-monopoly.ts';
import { benchUnoBots } from './bots-uno.ts';
import { benchEngines } from './engines.ts';
import { benchEvaluator } from './evaluator.ts';
import { benchPuzzles } from './puzzles.ts';
import { benchRivals } from './rivals.ts';
import { benchSaves } from './saves.ts';
import { benchSimulator } from './simulator.ts';
import { benchSsh } from './ssh.ts';
import { benchStart } from './start.ts';
import { benchMemory, benchTerminal } from './terminal.ts';
import { benchTour } from './tour.ts';
import { benchTraders } from './traders/win-rates.ts';
import { benchFirstGame, benchWays } from './ways.ts';
import { benchWeb } from './web.ts';

const PARTS: Readonly<Record<string, () => void | Promise<void>>> = {
  terminal: benchTerminal,
  start: benchStart,
  memory: benchMemory,
  saves: benchSaves,
  web: benchWeb,
  ssh: benchSsh,
  engines: benchEngines,
  monopoly: benchMonopolyBots,
  evaluator: benchEvaluator,
  traders: benchTraders,
  rivals: benchRivals,
  simulator: benchSimulator,
  uno: benchUnoBots,
  ways: benchWays,
  'first-game': benchFirstGame,
  tour: benchTour,
  puzzles: benchPuzzles,
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (asked.some((part) => !(part in PARTS))) {
  console.error(`The parts of the benchmark are: ${Object.keys(PARTS).join(', ')}`);
  process.exit(2);
}
process.on('exit', setup());
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const part of asked) await PARTS[part]?.();
