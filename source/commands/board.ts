import { constants, copyFileSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { harmless, listed, quote } from '../core/text.ts';
import { readBoard } from '../games/monopoly/board/board.ts';
import { describeBoard } from '../games/monopoly/board/report.ts';
import { plainRulesOf } from '../games/monopoly/game.ts';
import { loadFiles } from '../storage/data-files.ts';
import { causeOf } from '../storage/errors.ts';
import { assetsFolder } from '../storage/folders.ts';
import type { Call } from './call.ts';
import { UsageError, warn } from './errors.ts';
import { gameOf } from './game-flags.ts';

/** `board init DIR` and `board check DIR`. */
export function board(call: Call): void {
  const [verb = '', folder] = call.args;
  if (verb !== 'init' && verb !== 'check')
    throw new UsageError(`board needs init or check${verb === '' ? '' : `, not ${quote(verb)}`}`);
  if (!folder) throw new UsageError(`board ${verb} needs a folder`);
  const lines = verb === 'init' ? init(folder, call) : check(folder, call);
  process.stdout.write(lines.map((line) => `${harmless(line)}\n`).join(''));
}

function init(folder: string, call: Call): string[] {
  const { files, rules } = gameOf('monopoly', call);
  try {
    mkdirSync(folder, { recursive: true });
    const present = readdirSync(folder).map((entry) => entry.toLowerCase());
    const missing = files.filter((name) => !present.includes(name));
    const kept = files.filter((name) => present.includes(name));
    for (const name of missing) copyFileSync(join(assetsFolder(), name), join(folder, name), constants.COPYFILE_EXCL);
    const flag = call.flags.has('rules') ? ` --rules ${rules}` : '';
    return [
      ...(missing.length > 0 ? [`Wrote ${listed(missing)} in ${folder}.`] : []),
      ...(kept.length > 0 ? [`Kept ${listed(kept)}, already there.`] : []),
      `Edit the files, then: stack-games-tui board check ${folder}${flag}`,
      `Play it with:         stack-games-tui monopoly --board ${folder}${flag}`,
    ];
  } catch (error) {
    throw new UsageError(`cannot write to ${folder}: ${causeOf(error)}`);
  }
}

function check(folder: string, call: Call): string[] {
  const game = gameOf('monopoly', call);
  const rules = plainRulesOf(game);
  const loaded = loadFiles(game.files, folder);
  const read = loaded.problems.length > 0 ? null : readBoard(loaded.files, rules, game.seats.least);
  const problems = read?.problems ?? loaded.problems;
  if (!read?.board) {
    for (const problem of problems.slice(0, -1)) warn(problem);
    throw new UsageError(problems.at(-1));
  }
  const standard = game.files.filter((name) => loaded.files[name]?.standard);
  for (const note of read.notes) warn(note);
  if (standard.length > 0)
    warn(
      `the folder has no ${listed(standard, 'or')}, so the standard ${standard.length > 1 ? 'ones are' : 'one is'} used`,
    );
  const most = Math.min(game.seats.most, read.board.pieces.length);
  return [...describeBoard(read.board, rules), `The board is fine for ${game.title}, with up to ${most} players.`];
}
