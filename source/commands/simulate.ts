import { formatNumber } from '../core/text.ts';
import { systemClock, Timer } from '../lobby/clock.ts';
import { seatPlayers } from '../match/players.ts';
import { newCode } from '../match/seeds.ts';
import { Simulation } from '../match/simulation.ts';
import { loadConfig } from '../storage/data-files.ts';
import { capabilitiesOf } from '../terminal/capabilities.ts';
import type { CommandLine } from './command-line.ts';
import { orUsageError, UsageError, warn } from './errors.ts';
import { botsOf, checkBoardOf, gameOf, numberOf, optionsOf, seedOf } from './game-flags.ts';
import { isStyledOutput, print } from './output.ts';
import { reportData, reportLines } from './simulation-report.ts';

const PROGRESS_MS = 200;

/** `simulate`: bots play one another with no screen. Ctrl+C stops it and prints the results so far. */
export async function simulate(commandLine: CommandLine): Promise<void> {
  const { flags } = commandLine;
  const game = gameOf(commandLine.args[0] ?? '', commandLine);
  if (!flags.has('bots'))
    throw new UsageError(`simulate needs --bots, as in --bots ${game.seats.max === 1 ? 'hard' : 'hard,easy'}`);
  const levels = botsOf(game, commandLine);
  const games = numberOf(commandLine, 'games', 1000, 1, 1_000_000_000);
  const seed = seedOf(commandLine) ?? newCode(6);
  const players = orUsageError(seatPlayers(game, [], levels));
  const options = optionsOf(game, commandLine);
  const notice = checkBoardOf(game, options)?.notice;
  if (notice) warn(notice);
  const config = orUsageError(loadConfig(game, players, options));
  const simulation = new Simulation(game, orUsageError(game.prepare(config)), levels);

  const showProgress = (text: string): boolean =>
    process.stderr.isTTY && process.stderr.write(`\r${text.padEnd(48)}\r`);
  const progress = setInterval(
    () =>
      showProgress(
        `${formatNumber(simulation.games)} of ${formatNumber(games)} games (${Math.floor((100 * simulation.games) / games)}%)`,
      ),
    PROGRESS_MS,
  );
  const started = performance.now();
  const timer = new Timer(systemClock);
  await new Promise<unknown>((done) => {
    // Not `once`: under npm the signal comes twice, from the terminal and passed on.
    process.on('SIGINT', done);
    timer.run(simulation.play(games, seed), done);
  });
  timer.stop();
  clearInterval(progress);
  const seconds = (performance.now() - started) / 1000;
  showProgress('');

  if (flags.has('json')) {
    process.stdout.write(`${JSON.stringify(reportData(simulation, seed, seconds))}\n`);
    return;
  }
  const capabilities = capabilitiesOf(process.env, flags.has('ascii'));
  const lines = reportLines(simulation, seed, seconds);
  if (simulation.opening?.kind === 'monopoly') {
    // Loaded only now, so that other reports do not wait for Ink.
    const { heatMapLines } = await import('./board-pictures.tsx');
    const { table } = simulation.opening;
    const shares = table.squares.map(({ index }) => simulation.landings.shareOf(index));
    lines.push('', ...heatMapLines(table, shares, capabilities, isStyledOutput(commandLine)));
  }
  print(lines);
}
