import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import manifest from '../package.json' with { type: 'json' };
import type { CommandLine } from './cli/arguments/command-line.ts';
import { UsageError, warn } from './cli/errors.ts';
import { codeOf, messageOf } from './storage/files/errors.ts';

/** Runs the command that the arguments ask for. Each is loaded on demand, so that none pays for another's start. */
async function main(argv: readonly string[]): Promise<unknown> {
  // The menu is how most games start, and it needs no parser.
  const commandLine: CommandLine =
    argv.length === 0
      ? { command: '', args: [], flags: new Map(), lists: new Map() }
      : (await import('./cli/arguments/parse-command-line.ts')).parseCommandLine(argv);
  if (commandLine.flags.has('help')) return process.stdout.write((await import('./cli/arguments/help.ts')).helpText());
  if (commandLine.flags.has('version')) return process.stdout.write(`${manifest.version}\n`);
  switch (commandLine.command) {
    case 'board':
      return (await import('./cli/monopoly/board.ts')).board(commandLine);
    case 'simulate':
      return (await import('./cli/subcommands/simulate.ts')).simulate(commandLine);
    case 'review':
      return (await import('./cli/subcommands/review.ts')).review(commandLine);
    case 'serve':
      return (await import('./cli/subcommands/serve/serve.ts')).serve(commandLine);
  }
  const play = await import('./cli/subcommands/play.ts');
  if (commandLine.command === '') return play.menu(commandLine);
  if (commandLine.command === 'continue') return play.continueGame(commandLine);
  return commandLine.command === 'replay' ? play.replay(commandLine) : play.newGame(commandLine);
}

function fail(error: unknown): void {
  warn(messageOf(error));
  process.exitCode = error instanceof UsageError ? 2 : 1;
}

// A reader that has gone, as with `| head` or a closed terminal, is an ordinary end.
process.stdout.on('error', (error) => {
  if (!['EPIPE', 'EIO'].includes(codeOf(error))) fail(error);
  process.exit();
});
process.stderr.on('error', () => undefined);
// Node ignores this signal, so that a write past a limit on file size merely fails. Ink's own listener would make it fatal.
process.on('SIGXFSZ', () => undefined);
process.on('uncaughtException', (error) => {
  // A full-screen session or the server listens too, and has things to put right before the end.
  if (process.listenerCount('uncaughtException') > 1) return;
  fail(error);
  process.exit();
});
// At its exit Node resets each terminal that it started with, and aborts on one that has been closed meanwhile.
const terminals = [0, 1, 2].filter(isatty);
process.once('exit', () => {
  for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
});
process.title = manifest.name;
main(process.argv.slice(2)).catch(fail);
