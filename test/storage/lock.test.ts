import { utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isLocked } from '../../source/storage/lock.ts';
import { scratchFolder } from '../support/program.ts';

test("a running program's claim holds, unless it is from before the machine started", () => {
  const folder = scratchFolder();
  const lock = join(folder, `lock-${process.ppid}`);
  writeFileSync(lock, '');
  expect(isLocked(folder)).toBe(true);
  utimesSync(lock, 1, 1);
  expect(isLocked(folder)).toBe(false);
});
