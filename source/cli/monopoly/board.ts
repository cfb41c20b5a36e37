import { constants, copyFileSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { formatList, plural, quote, sanitize } from '../../core/text.ts';
import { buildBoard } from '../../games/monopoly/board/board.ts';
import { describeBoard } from '../../games/monopoly/board/describe-board.ts';
import { EDITION_FILE, readBoard } from '../../games/monopoly/board/read-board.ts';
import { monopolyClassic, monopolyQuick } from '../../games/monopoly/game.ts';
import { findBoardFile, loadBoardFiles } from '../../storage/boards/board-files.ts';
import { boardFolderOf, boardNamed, EDITIONS, editionOf, expandHome } from '../../storage/boards/board-folders.ts';
import { describeFileError } from '../../storage/files/errors.ts';
import type { CommandLine } from '../arguments/command-line.ts';
import { gameOf } from '../arguments/game-flags.ts';
import { UsageError, warn } from '../errors.ts';
import { localCapabilities } from '../local-capabilities.ts';
import { isStyledOutput, print } from '../output.ts';

/** Runs `board init DIR`, which creates the files of a custom board, or `board check DIR`, which validates them. */
export async function board(commandLine: CommandLine): Promise<void> {
  const [verb = '', folder] = commandLine.args;
  if (verb !== 'init' && verb !== 'check')
    throw new UsageError(`board needs init or check${verb === '' ? '' : `, not ${quote(verb)}`}`);
  if (!folder) throw new UsageError(`board ${verb} needs a folder`);
  if (verb === 'check' && commandLine.flags.has('from')) throw new UsageError('--from goes only with board init');
  if (verb === 'init') print(init(expandHome(folder), commandLine).map(sanitize));
  else await check(folder, commandLine);
}

function variantOf(commandLine: CommandLine): typeof monopolyQuick | typeof monopolyClassic {
  return gameOf('monopoly', commandLine) === monopolyClassic ? monopolyClassic : monopolyQuick;
}

function init(folder: string, commandLine: CommandLine): string[] {
  const { flags } = commandLine;
  const { boards, variant } = variantOf(commandLine);
  const from = flags.get('from') ?? 'standard';
  const edition = boardNamed(EDITIONS, from);
  const names = EDITIONS.map(({ name }) => name.toLowerCase());
  if (edition === undefined) throw new UsageError(`--from must be ${formatList(names, 'or')}, not ${quote(from)}`);
  const source = boardFolderOf(edition.id);
  // When a custom board lacks a file, the game reads the standard board's file instead. A copy of the standard board
  // can therefore omit the files that the chosen rule set (`--rules`) does not use. A copy of any other built-in board
  // must include every file, or the copy would get parts of the standard board.
  const files = edition.id === '' ? boards.files : readdirSync(source);
  try {
    mkdirSync(folder, { recursive: true });
    const present = readdirSync(folder);
    const ownFile = (name: string): string | undefined => findBoardFile(name, present);
    const missing = files.filter((name) => ownFile(name) === undefined);
    const kept = files.flatMap((name) => ownFile(name)?.toLowerCase() ?? []);
    for (const name of missing) copyFileSync(join(source, name), join(folder, name), constants.COPYFILE_EXCL);
    const flag = flags.has('rules') ? ` --rules ${variant}` : '';
    const hasEdition = files.includes(EDITION_FILE) || ownFile(EDITION_FILE) !== undefined;
    return [
      ...(missing.length > 0 ? [`Wrote ${formatList(missing)} in ${folder}.`] : []),
      ...(kept.length > 0 ? [`Kept ${formatList(kept)}, already there.`] : []),
      ...(hasEdition ? [] : [`For a title or other money, add an ${EDITION_FILE} with lines such as "salary,300".`]),
      `Edit the files, then: stack-games-tui board check ${folder}${flag}`,
      `Play it with:         stack-games-tui monopoly --board ${folder}${flag}`,
    ];
  } catch (error) {
    throw new UsageError(`cannot write to ${folder}: ${describeFileError(error)}`);
  }
}

async function check(folder: string, commandLine: CommandLine): Promise<void> {
  const { flags } = commandLine;
  const game = variantOf(commandLine);
  const rules = game.rulesFrom({});
  const loaded = loadBoardFiles(game.boards, folder);
  const read = loaded.problems.length > 0 ? null : readBoard(loaded.files, rules, game.seats.min);
  if (read === null || read.problems.length > 0) {
    const problems = read?.problems ?? loaded.problems;
    // Warnings about ignored files are printed with the errors, because an ignored file may be their cause.
    for (const line of [...loaded.warnings, ...problems.slice(0, -1)]) warn(line);
    throw new UsageError(problems.at(-1));
  }
  const board = buildBoard(read.data, rules);
  print(describeBoard(board).map(sanitize));
  if (isStyledOutput(commandLine)) {
    // The board renderer is imported on demand, so that a check that draws no board does not have to load Ink.
    const { ringLines } = await import('../../tui/monopoly/printed/new-board.tsx');
    print(ringLines(board, localCapabilities({ flags }), process.stdout.columns));
  }
  // Warnings are printed last, or the list of squares and the picture of the board would scroll them off the screen.
  const standard = game.boards.files.filter(
    (name) => read.standardFiles.includes(name) && editionOf(folder) === undefined,
  );
  if (standard.length > 0)
    warn(
      `the folder has no ${formatList(standard, 'or')}, so the standard ${plural(standard.length, 'one is', 'ones are')} used`,
    );
  for (const remark of [...loaded.warnings, ...read.notes, ...read.warnings]) warn(remark);
  const max = Math.min(game.seats.max, board.pieces.length);
  print([read.data.notice ?? [], `The board is fine for ${game.title}, with up to ${max} players.`].flat());
}
