import { spawnSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { isLocked, lockFolder } from '../../../source/storage/files/lock.ts';
import { Saves } from '../../../source/storage/saves/saves.ts';
import { unwrap } from '../../support/games.ts';
import { advance } from '../../support/matches.ts';
import { dataIn, Piped } from '../../support/piped.ts';
import { PROGRAM, scratchFolder } from '../../support/program.ts';
import { reopen, savedGame } from '../../support/saves.ts';
import { skipOnWindows, skipUnlessLinux, skipWithout } from '../../support/systems.ts';

test('a folder has one lock at a time, and a copy of its lock file has none', () => {
  const [folder, copy] = [scratchFolder(), scratchFolder()];
  lockFolder(folder).release();
  cpSync(folder, copy, { recursive: true });
  const lock = lockFolder(folder);
  expect([lockFolder(folder), isLocked(folder), isLocked(copy)]).toEqual([null, true, false]);
  lock.release();
  lock.release();
  expect(isLocked(folder)).toBe(false);
});

test('a game stays locked while its program is suspended, and is free as soon as that is killed', async () => {
  skipOnWindows('suspends a process');
  const game = new Piped(['uno', '--plain']);
  await game.lines.next();
  const saves = new Saves(dataIn(game.home));
  const [id] = saves.ids('playing');
  game.child.kill('SIGSTOP');
  expect(saves.isOpenElsewhere(id)).toBe(true);
  await game.kill();
  expect(saves.isOpenElsewhere(id)).toBe(false);
});

describe('without the flock command', () => {
  beforeEach(() => {
    skipUnlessLinux('hides the flock command, which only Linux uses');
    vi.stubEnv('PATH', scratchFolder());
    return () => vi.unstubAllEnvs();
  });

  test('two windows that play one save each keep their own game', () => {
    const { saves, match: first, autosave, id } = savedGame();
    const second = unwrap(saves.resume(id));
    for (const [match, moves] of [
      [first, 2],
      [second.match, 5],
      [first, 1],
      [second.match, 2],
    ])
      advance(match, moves);
    expect([second.autosave.id, saves.ids('playing').length]).toEqual([id, 2]);
    for (const [match, saving] of [
      [first, autosave],
      [second.match, second.autosave],
    ]) {
      const opened = reopen(saves, saving).match;
      expect([opened.state, opened.moves.length, opened.notice]).toEqual([match.state, match.moves.length, null]);
    }
  });

  test('a game that another window finishes goes on in a copy', () => {
    const { saves, match, autosave, id } = savedGame();
    advance(unwrap(saves.resume(id)).match, 5000);
    advance(match, 1);
    expect([saves.ids('finished'), reopen(saves, autosave).match.state]).toEqual([[id], match.state]);
  });

  test('a server runs, and a second one in its folder is refused', async () => {
    const options = { home: scratchFolder() };
    await new Piped(['serve', '--port', '0'], options).until('Connect with');
    const { status, stderr } = await new Piped(['serve', '--port', '0'], options).exited;
    expect([status, stderr]).toEqual([2, expect.stringContaining('another server is using')]);
  });
});

test('a lock holds between two processes that each have process id 1', async () => {
  const container = ['unshare', '--pid', '--fork', '--kill-child'];
  skipWithout(spawnSync(container[0], [...container.slice(1), 'true']).status === 0, "Linux's unshare, as root");
  const options = { home: scratchFolder(), command: [...container, process.execPath, PROGRAM] };
  await new Piped(['serve', '--port', '0'], options).until('Connect with');
  // Without its control socket, only the lock shows that the first server is running.
  rmSync(join(dataIn(options.home), 'server', 'control.sock'));
  const { status, stderr } = await new Piped(['serve', '--port', '0'], options).exited;
  expect([status, stderr]).toEqual([2, expect.stringContaining('another server is using')]);
});
