import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isLocked, lockFolder } from '../../../source/storage/files/lock.ts';
import { Saves } from '../../../source/storage/saves/saves.ts';
import { dataIn, Piped } from '../../support/piped.ts';
import { PROGRAM, scratchFolder } from '../../support/program.ts';

test('a folder has one lock at a time, and a copy of it has none', () => {
  const [folder, copy] = [scratchFolder(), scratchFolder()];
  const lock = lockFolder(folder);
  cpSync(folder, copy, { recursive: true });
  expect([lockFolder(folder), isLocked(folder), isLocked(copy)]).toEqual([null, true, false]);
  lock.release();
  lock.release();
  expect(isLocked(folder)).toBe(false);
});

test('a game stays locked while its program is suspended, and is free as soon as that is killed', async () => {
  const game = new Piped(['uno', '--plain']);
  await game.lines.next();
  const saves = new Saves(dataIn(game.home));
  const [id] = saves.ids('playing');
  game.child.kill('SIGSTOP');
  expect(saves.isOpenElsewhere(id)).toBe(true);
  await game.kill();
  expect(saves.isOpenElsewhere(id)).toBe(false);
});

test.runIf(process.platform === 'linux')(
  'without the flock command a server runs, and says what is amiss',
  async () => {
    const server = new Piped(['serve', '--port', '0'], { env: { PATH: scratchFolder() } });
    await server.until('Connect with');
    expect(server.stdout).toContain('cannot be locked here');
  },
);

const CONTAINER = ['unshare', '--pid', '--fork', '--kill-child'];

test.runIf(spawnSync(CONTAINER[0], [...CONTAINER.slice(1), 'true']).status === 0)(
  'of two servers that each have process id 1, the second is refused',
  async () => {
    const options = { home: scratchFolder(), command: [...CONTAINER, process.execPath, PROGRAM] };
    await new Piped(['serve', '--port', '0'], options).until('Connect with');
    const { status, stderr } = await new Piped(['serve', '--port', '0'], options).exited;
    expect([status, stderr]).toEqual([2, expect.stringContaining('another server is using')]);
  },
);
