import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { Saves } from '../../../source/storage/saves/saves.ts';
import { unwrap } from '../../support/games.ts';
import { dataIn, Piped } from '../../support/piped.ts';
import { skipOnWindows } from '../../support/systems.ts';

const NODE_OPTIONS = `--require ${fileURLToPath(new URL('./watched-flushes.cjs', import.meta.url))}`;

async function playing(env) {
  skipOnWindows('watches folders being flushed, and flushes in the background');
  const program = new Piped(['uno', '--json', '--save'], { env: { NODE_OPTIONS, ...env } });
  await program.read();
  await program.send('draw');
  return { program, saves: new Saves(dataIn(program.home)) };
}

/** Returns the paths of the only save's two files, its folder and that folder's parent. */
function pathsOf({ program, saves }, status) {
  const folder = join(dataIn(program.home), status, saves.ids(status)[0]);
  return [join(folder, 'journal.jsonl'), join(folder, 'game.json'), folder, dirname(folder)];
}

test('a save is flushed soon after a move, and no move waits for that', async () => {
  const game = await playing();
  for (const path of pathsOf(game, 'playing')) await game.program.until(`in the background: ${path}\n`);
  expect(game.program.stderr).not.toContain('blocking');
});

test('a game that ends is flushed where it is moved to, before the program exits', async () => {
  const game = await playing();
  const { stderr } = await game.program.end('resign\n');
  expect(pathsOf(game, 'finished').filter((path) => !stderr.includes(`: ${path}\n`))).toEqual([]);
});

test('a flush that fails is a failed save, and the save is written again', async () => {
  const { program, saves } = await playing({ FAILING_FLUSHES: '20' });
  await program.until('Could not save: the disk is full');
  await program.send('draw');
  await program.until('The game is saved again');
  await program.end();
  const { match, autosave } = unwrap(saves.resume(saves.latest().id));
  autosave.close();
  expect([match.moveNumber, match.notice]).toEqual([2, null]);
});
