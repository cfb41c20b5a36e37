import { constants, copyFileSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { formatList, plural, quote, sanitize } from '../core/text.ts';
import { readBoard } from '../games/monopoly/board/board.ts';
import { describeBoard } from '../games/monopoly/board/report.ts';
import { defaultRulesOf } from '../games/monopoly/game.ts';
import { loadFiles } from '../storage/data-files.ts';
import { describeFileError } from '../storage/errors.ts';
import { assetsFolder } from '../storage/folders.ts';
import type { CommandLine } from './command-line.ts';
import { UsageError, warn } from './errors.ts';
import { gameOf } from './game-flags.ts';

/** `board init DIR` and `board check DIR`. */
export function board(commandLine: CommandLine): void {
  const [verb = '', folder] = commandLine.args;
  if (verb !== 'init' && verb !== 'check')
    throw new UsageError(`board needs init or check${verb === '' ? '' : `, not ${quote(verb)}`}`);
  if (!folder) throw new UsageError(`board ${verb} needs a folder`);
  const lines = verb === 'init' ? init(folder, commandLine) : check(folder, commandLine);
  process.stdout.write(lines.map((line) => `${sanitize(line)}\n`).join(''));
}

function init(folder: string, commandLine: CommandLine): string[] {
  const { files, rules } = gameOf('monopoly', commandLine);
  try {
    mkdirSync(folder, { recursive: true });
    const present = readdirSync(folder).map((entry) => entry.toLowerCase());
    const missing = files.filter((name) => !present.includes(name));
    const kept = files.filter((name) => present.includes(name));
    for (const name of missing) copyFileSync(join(assetsFolder(), name), join(folder, name), constants.COPYFILE_EXCL);
    const flag = commandLine.flags.has('rules') ? ` --rules ${rules}` : '';
    return [
      ...(missing.length > 0 ? [`Wrote ${formatList(missing)} in ${folder}.`] : []),
      ...(kept.length > 0 ? [`Kept ${formatList(kept)}, already there.`] : []),
      `Edit the files, then: stack-games-tui board check ${folder}${flag}`,
      `Play it with:         stack-games-tui monopoly --board ${folder}${flag}`,
    ];
  } catch (error) {
    throw new UsageError(`cannot write to ${folder}: ${describeFileError(error)}`);
  }
}

function check(folder: string, commandLine: CommandLine): string[] {
  const game = gameOf('monopoly', commandLine);
  const rules = defaultRulesOf(game);
  const loaded = loadFiles(game.files, folder);
  const read = loaded.problems.length > 0 ? null : readBoard(loaded.files, rules, game.seats.min);
  const problems = read?.problems ?? loaded.problems;
  if (!read?.board) {
    for (const problem of problems.slice(0, -1)) warn(problem);
    throw new UsageError(problems.at(-1));
  }
  const standard = game.files.filter((name) => loaded.files[name]?.standard);
  for (const note of read.notes) warn(note);
  if (standard.length > 0)
    warn(
      `the folder has no ${formatList(standard, 'or')}, so the standard ${plural(standard.length, 'one is', 'ones are')} used`,
    );
  const max = Math.min(game.seats.max, read.board.pieces.length);
  return [...describeBoard(read.board, rules), `The board is fine for ${game.title}, with up to ${max} players.`];
}
