import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { changeStoredSettings, readSettings } from '../../source/storage/settings-file.ts';
import { scratchFolder } from '../support/program.ts';

const named = (name) => (settings) => ({ ...settings, name });

test.each(['"brisk"', '"unclosed'])('settings that %s has damaged are kept beside the new ones', (damage) => {
  const folder = scratchFolder();
  const path = join(folder, 'settings.json');
  changeStoredSettings(folder, named('Amy'));
  const damaged = readFileSync(path, 'utf8').replace('"normal"', damage);
  writeFileSync(path, damaged);
  changeStoredSettings(folder, named('Bob'));
  expect([readSettings(folder).name, readFileSync(`${path}.damaged-1`, 'utf8')]).toEqual(['Bob', damaged]);
});

test('settings that cannot be read are left as they are', () => {
  const folder = scratchFolder();
  const path = join(folder, 'settings.json');
  mkdirSync(path);
  changeStoredSettings(folder, named('Bob'));
  expect([readdirSync(folder), statSync(path).isDirectory()]).toEqual([['settings.json'], true]);
});
