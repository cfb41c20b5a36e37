import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import manifest from '../package.json' with { type: 'json' };
import type { CommandLine } from './cli/arguments/command-line.ts';
import { UsageError, warn } from './cli/errors.ts';
import { codeOf, messageOf } from './storage/files/errors.ts';

/** Runs the subcommand that the arguments name. Subcommands are imported on demand, to keep start-up fast. */
async function main(argv: readonly string[]): Promise<unknown> {
  // Most runs have no arguments and just open the menu, so they skip loading the argument parser.
  const commandLine: CommandLine =
    argv.length === 0
      ? { subcommand: '', args: [], flags: new Map(), lists: new Map() }
      : (await import('./cli/arguments/parse-command-line.ts')).parseCommandLine(argv);
  if (commandLine.flags.has('help')) return process.stdout.write((await import('./cli/arguments/help.ts')).helpText());
  if (commandLine.flags.has('version')) return process.stdout.write(`${manifest.version}\n`);
  switch (commandLine.subcommand) {
    case 'board':
      return (await import('./cli/monopoly/board.ts')).board(commandLine);
    case 'simulate':
      return (await import('./cli/subcommands/simulate.ts')).simulate(commandLine);
    case 'review':
      return (await import('./cli/subcommands/review.ts')).review(commandLine);
    case 'puzzle':
      return (await import('./cli/subcommands/puzzle.ts')).puzzle(commandLine);
    case 'records':
      return (await import('./cli/subcommands/records.ts')).records(commandLine);
    case 'serve':
      return (await import('./cli/subcommands/serve/serve.ts')).serve(commandLine);
  }
  const play = await import('./cli/subcommands/play.ts');
  if (commandLine.subcommand === '') return play.menu(commandLine);
  if (commandLine.subcommand === 'continue') return play.continueGame(commandLine);
  return commandLine.subcommand === 'replay' ? play.replay(commandLine) : play.newGame(commandLine);
}

function fail(error: unknown): void {
  warn(messageOf(error));
  process.exitCode = error instanceof UsageError ? 2 : 1;
}

// If standard output is closed, as with `| head` or a closed terminal, the program exits normally.
process.stdout.on('error', (error) => {
  if (!['EPIPE', 'EIO'].includes(codeOf(error))) fail(error);
  process.exit();
});
process.stderr.on('error', () => undefined);
// Node ignores SIGXFSZ, so a write past the file size limit just fails. Ink's signal handler would make it fatal.
process.on('SIGXFSZ', () => undefined);
process.on('uncaughtException', (error) => {
  // The full-screen interface and the server have their own handlers for uncaught errors, which must be left to run.
  if (process.listenerCount('uncaughtException') > 1) return;
  fail(error);
  process.exit();
});
// When Node exits, it restores the settings of any terminal on stdin, stdout or stderr, and it crashes if that terminal
// has hung up. Node skips closed file descriptors, so close the descriptors whose terminal has gone.
const terminals = [0, 1, 2].filter(isatty);
process.once('exit', () => {
  for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
});
process.title = manifest.name;
main(process.argv.slice(2)).catch(fail);
