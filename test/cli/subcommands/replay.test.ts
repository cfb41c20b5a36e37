import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Saves } from '../../../source/storage/saves/saves.ts';
import { launch } from '../../scenarios/playing.ts';
import { matchOf } from '../../support/matches.ts';
import { dataIn, expectRefusal, run } from '../../support/piped.ts';
import { scratchFolder } from '../../support/program.ts';
import { rewrite, savedGame } from '../../support/saves.ts';

function stored(moves) {
  const home = scratchFolder();
  const { match, id, journal } = savedGame('monopoly-quick', { folder: dataIn(home), moves });
  const log = match.moves.flatMap(({ events }) => events.map(({ text }) => `${text}\n`)).join('');
  return { home, match, id, journal, log };
}

test('replay prints the latest game, one named in any case, or a file', async () => {
  const { home, id, journal, log } = stored(5000);
  cpSync(journal, join(home, 'From Amy.jsonl'));
  for (const args of [[], [id.toUpperCase()], ['From Amy.jsonl']]) {
    expect(await run(['replay', ...args], { home })).toEqual({ status: 0, stdout: log, stderr: '' });
  }
});

test('replay --json prints a line for each move', async () => {
  const { home, match } = stored(5000);
  const lines = (await run(['replay', '--json'], { home })).stdout.trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject(
    match.moves.map(({ seat, move }, number) => ({ number, seat, move })),
  );
});

test('a journal that does not add up says so, and shows its log', async () => {
  const { home, journal, log } = stored(5000);
  rewrite(journal, (text) => text.replace(/"dice":\[\d,\d\]/, '"dice":[7,7]'));
  const { status, stdout, stderr } = await run(['replay'], { home });
  expect([status, stdout]).toEqual([0, log]);
  expect(stderr).toMatch(/^stack-games-tui: this game cannot be replayed: from move 1 on.*\n$/);
});

test.for([
  ['after a line', (text) => text.slice(0, text.indexOf('{"number":8'))],
  ['inside a line', (text) => text.slice(0, text.indexOf('{"number":8') + 30)],
])('a journal that is cut short %s says where it stops', async ([, cut]) => {
  const { home, journal, log } = stored(5000);
  rewrite(journal, cut);
  const { status, stdout, stderr } = await run(['replay'], { home });
  expect([status, stdout !== '' && log.startsWith(stdout)]).toEqual([0, true]);
  expect(stderr).toBe('stack-games-tui: this replay is incomplete: its journal stops early, at move 7\n');
  expect((await launch(['replay'], { home })).text).toContain('its journal stops early, at move 7');
});

test.for([
  ['garbled', (text) => text.replace('{"number":3,', '#')],
  ['missing', (text) => text.replace(/\{"number":3,.*\n/, '')],
  ['without a field of an event', (text) => text.replace(/(\{"number":3,.*?)"type"/, '$1"kind"')],
])('a line that is %s is called damage', async ([, damage]) => {
  const { home, journal } = stored(5000);
  rewrite(journal, damage);
  expect((await run(['replay'], { home })).stderr).toContain('cannot be replayed: its journal is damaged at move 3;');
});

test('blank lines and the line ends of Windows change nothing', async () => {
  const { home, journal, log } = stored(5000);
  rewrite(journal, (text) => `\ufeff\r\n${text.replaceAll('\n', '\r\n\r\n')}`);
  expect(await run(['replay'], { home })).toEqual({ status: 0, stdout: log, stderr: '' });
});

test.for([
  ['1,000 damaged lines', 'x\n'.repeat(1001)],
  ['a megabyte of damage', `${'['.repeat(2 ** 20 + 1)}\n`],
])('reading stops after %s', async ([, damage]) => {
  const { home, journal } = stored(5000);
  rewrite(journal, (text) => text.replace('{"number":3,', `${damage}$&`));
  expect((await run(['replay'], { home })).stderr).toContain('its journal stops early, at move 2');
});

test('an unfinished game and a file that is no journal are refused', async () => {
  const { home, id, journal } = stored(2);
  expectRefusal(await run(['replay', id], { home }), `"continue ${id}"`);
  rewrite(journal, () => 'Dear diary');
  expectRefusal(await run(['replay', journal], { home }), 'is damaged');
});

test('a finished game whose journal has gone names that file', async () => {
  const { home, journal } = stored(5000);
  rmSync(journal);
  expectRefusal(await run(['replay'], { home }), 'journal.jsonl: it does not exist');
});

test('the JSON lines of an unfinished game do not give away the seed of its dice to come', async () => {
  const home = scratchFolder();
  const match = matchOf('monopoly-classic');
  const autosave = new Saves(dataIn(home)).startSaving(match);
  match.reshuffle([]);
  autosave.close();
  const { stdout } = await run(['replay', join(dataIn(home), 'playing', autosave.id), '--json'], { home });
  expect(JSON.parse(stdout.trim().split('\n').at(-1)).move).toBe('reshuffle');
});
