import { availableParallelism } from 'node:os';
import { isSolitaire } from '../../bots/catalog.ts';
import { newCode } from '../../core/codes.ts';
import { BOT_IDS } from '../../core/game/rivals.ts';
import { range } from '../../core/lists.ts';
import { formatCount, formatNumber, sanitize } from '../../core/text.ts';
import { checkPlayerCount } from '../../match/players.ts';
import { seatRangeOf } from '../../match/teams.ts';
import { type ArenaResult, runArena } from '../../simulator/arena.ts';
import { GameQueue } from '../../simulator/game-queue.ts';
import { reportData, reportLines } from '../../simulator/report.ts';
import { type BotKind, playersFor } from '../../simulator/simulation.ts';
import type { ArenaSetup } from '../../simulator/worker.ts';
import { loadConfig } from '../../storage/boards/board-files.ts';
import { ENDING_SIGNALS, endBySignal } from '../../terminal/signals.ts';
import type { CommandLine } from '../arguments/command-line.ts';
import {
  botKindsOf,
  checkBoardOf,
  gameOf,
  numberOf,
  optionsOf,
  seatsAskedFor,
  seedOf,
} from '../arguments/game-flags.ts';
import { orUsageError, UsageError, warn } from '../errors.ts';
import { localCapabilities } from '../local-capabilities.ts';
import { isStyledOutput, print, showProgress } from '../output.ts';

const PROGRESS_MS = 200;
const SILENCE_MS = 10_000;
const MAX_JOBS = 1024;
/** The catchable signals that end a process, apart from crashes. */
const FATAL_SIGNALS = [...ENDING_SIGNALS, 'SIGUSR2', 'SIGALRM', 'SIGXCPU'] as const;

/** Runs the `simulate` subcommand, in which bots play one another. Ctrl+C stops it and prints the results so far. */
export async function simulate(commandLine: CommandLine): Promise<void> {
  const { flags } = commandLine;
  const game = gameOf(commandLine.args[0] ?? '', commandLine, seatsAskedFor(commandLine, 0));
  const choice = { game, options: optionsOf(game, commandLine) };
  const example = range(seatRangeOf(choice).min).map((seat) => (seat % 2 === 0 ? 'hard' : 'easy'));
  if (!flags.has('bots')) throw new UsageError(`simulate needs --bots, as in --bots ${example.join(',')}`);
  const bots = botKindsOf(choice, commandLine, [...BOT_IDS, 'external']);
  orUsageError(checkPlayerCount(choice, bots.length));
  const commandLines = externalCommandLinesOf(bots, commandLine);
  const games = numberOf(commandLine, 'games', 1000, 1, 1_000_000_000);
  const jobs = numberOf(commandLine, 'jobs', Math.min(availableParallelism(), MAX_JOBS), 1, MAX_JOBS);
  const seed = seedOf(commandLine) ?? newCode(6);
  // The daily deal, which is the same for everyone, has a seed such as "daily-2030-01-15". A simulated game has the
  // seed "<--seed>-<game number>", so `--seed daily-2030-01` would show that deal's cards to an external bot.
  if (seed.startsWith('daily-') && isSolitaire(game) && flags.has('external'))
    throw new UsageError('with --external, --seed cannot begin with "daily-", since that would show a daily deal');
  const notice = checkBoardOf(game, choice.options)?.data.notice;
  if (notice) warn(notice);
  const config = orUsageError(loadConfig(game, playersFor(bots), choice.options));
  const opening = game.rules.view(orUsageError(game.rules.prepare(config))(seed).state, null);

  const started = performance.now();
  const { options, board } = config;
  const setup = { gameId: game.id, options, board, bots, seed, games, commandLines, silenceMs: SILENCE_MS };
  const { tally, fault } = await runWithProgress(setup, jobs);
  if (fault !== null) {
    // The offending JSON line is printed before the error message, because the line may fill the screen.
    process.stderr.write(`${sanitize(fault.line)}\n`);
    throw new Error(fault.message);
  }
  const report = { game, options, bots, seed, opening, tally, seconds: (performance.now() - started) / 1000 };

  if (flags.has('json')) return print([JSON.stringify(reportData(report))]);
  const lines = reportLines(report);
  if (game.track) {
    // The UI code is imported on demand, so that a simulation report without a heat map does not have to load Ink.
    const { heatMapLines } = (await import('../../tui/catalog.ts')).screensOf(game);
    const shares = game.track.squareNames(opening).map((_name, index) => tally.landings.shareOf(index));
    const capabilities = localCapabilities({ flags });
    if (heatMapLines) lines.push('', ...heatMapLines(opening, shares, capabilities, isStyledOutput(commandLine)));
  }
  print(lines);
}

/** Returns each bot's `--external` command line, in order, with null for a built-in bot. */
function externalCommandLinesOf(bots: readonly BotKind[], { lists }: CommandLine): (string | null)[] {
  const commandLines = [...(lists.get('external') ?? [])];
  const seats = bots.filter((kind) => kind === 'external').length;
  if (commandLines.length !== seats) {
    throw new UsageError(
      `give --external COMMAND once for each external in --bots: found ${formatCount(commandLines.length, 'command')} for ${formatCount(seats, 'external bot')}`,
    );
  }
  return bots.map((kind) => (kind === 'external' ? (commandLines.shift() ?? null) : null));
}

/** Runs the simulation until it finishes or a signal stops it, and shows its progress on a terminal. */
async function runWithProgress(setup: ArenaSetup, jobs: number): Promise<ArenaResult> {
  const { games } = setup;
  const queue = new GameQueue(games);
  const progress = setInterval(() => {
    const { played } = queue;
    showProgress(`${formatNumber(played)} of ${formatNumber(games)} games (${Math.floor((100 * played) / games)}%)`);
  }, PROGRESS_MS);
  // The SIGINT listener stays registered, because under npm the signal arrives twice: from the terminal and from npm.
  process.on('SIGINT', () => queue.stop());
  // Fatal signals still end the process, but only after the external programs have been stopped.
  let fatal: NodeJS.Signals | undefined;
  const onFatal = (signal: NodeJS.Signals): void => {
    fatal = signal;
    queue.stop();
  };
  for (const signal of FATAL_SIGNALS) process.on(signal, onFatal);
  try {
    return await runArena(setup, queue, jobs);
  } finally {
    clearInterval(progress);
    showProgress('');
    for (const signal of FATAL_SIGNALS) process.off(signal, onFatal);
    if (fatal !== undefined) endBySignal(fatal);
  }
}
