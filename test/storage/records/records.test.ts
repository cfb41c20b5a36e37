import fs, { appendFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Records } from '../../../source/storage/records/records.ts';
import { Saves } from '../../../source/storage/saves/saves.ts';
import { unwrap } from '../../support/games.ts';
import { advance, matchOf } from '../../support/matches.ts';
import { scratchFolder } from '../../support/program.ts';
import { rewrite, savedGame } from '../../support/saves.ts';

const finish = (folder, seed) => savedGame('uno-classic', { folder, seed, moves: 5000, players: [null, 'easy'] });
const open = (folder) => new Records(folder, new Saves(folder));
const seedsIn = (records) => records.entries().map(({ seed }) => seed);
const add = (records, seed) => records.addGame(seed, advance(matchOf('uno-classic', { seed })));

test('games that are already stored count, but not those that are unfinished or damaged', () => {
  const folder = scratchFolder();
  finish(folder, 'a');
  savedGame('uno-classic', { folder });
  const { snapshot, journal } = finish(folder, 'b');
  for (const path of [snapshot, journal]) rewrite(path, () => '{');
  expect(seedsIn(open(folder))).toEqual(['a']);
});

test('a stored game is read once, and stays in the records when it is deleted', () => {
  const { folder, saves, id } = finish(scratchFolder(), 'a');
  const read = vi.spyOn(saves, 'readFinishedSummary');
  for (const _run of 'ab') new Records(folder, saves).entries();
  expect([read.mock.calls.length, saves.remove(id).ok, seedsIn(open(folder))]).toEqual([1, true, ['a']]);
});

test.each([
  ['while a person was in it is not rated', [], 'was ended early'],
  ['after its person had resigned is a loss', ['resign'], null],
])('a game of version 5 that was ended %s', (_name, moves, reason) => {
  const { folder, match, id } = savedGame('monopoly-classic', { moves: 9, players: [null, 'easy', 'easy'] });
  while (match.status.toAct !== 0) advance(match, 1);
  for (const move of moves) unwrap(match.submit(0, match.moveNumber, move));
  unwrap(match.submitRoomMove('stop'));
  rewrite(join(folder, 'finished', id, 'game.json'), (text) =>
    text.replace(',"isCutShort":true', '').replace('"version":6', '"version":5'),
  );
  const records = open(folder);
  expect(records.book().whyUnrated(records.entries()[0])).toBe(reason);
});

test('two windows see each other, and count a game once', () => {
  const { folder } = finish(scratchFolder(), 'a');
  const [one, other] = [open(folder), open(folder)];
  add(one, 'b');
  const file = join(folder, 'records.jsonl');
  appendFileSync(file, readFileSync(file));
  add(other, 'c');
  expect([one, other].map((records) => records.book().named('Amy').recordIn('uno-classic').games)).toEqual([3, 3]);
});

test('a second try is not counted', () => {
  const [records, match] = [open(scratchFolder()), advance(matchOf('uno-classic'))];
  match.noteHelp({ secondTry: true });
  records.addGame('a', match);
  expect(records.entries()).toEqual([]);
});

test('a torn line, or one from a newer version, costs no other and is kept', () => {
  const folder = scratchFolder();
  const file = join(folder, 'records.jsonl');
  add(open(folder), 'a');
  appendFileSync(file, '\n{"version":99,"type":"later"}\n{"version":6,"ty');
  add(open(folder), 'b');
  expect([seedsIn(open(folder)), readFileSync(file, 'utf8').includes('later')]).toEqual([['a', 'b'], true]);
  const records = open(folder);
  records.entries();
  expect(records.whyIncomplete).toBe('2 lines of records.jsonl could not be read');
});

test('what cannot be written is reported and counted, and is written once it can be', () => {
  const folder = scratchFolder();
  const file = join(folder, 'records.jsonl');
  mkdirSync(file);
  const records = open(folder);
  add(records, 'a');
  expect([seedsIn(records), records.problem]).toEqual([['a'], expect.stringMatching(/^the records cannot be /)]);
  rmSync(file, { recursive: true });
  expect([seedsIn(records), records.problem, seedsIn(open(folder))]).toEqual([['a'], null, ['a']]);
});

test('records that could not be read are read again, although their size is the same', () => {
  const folder = scratchFolder();
  add(open(folder), 'a');
  const records = open(folder);
  const read = vi.spyOn(fs, 'readFileSync').mockImplementationOnce(() => {
    throw Object.assign(new Error(), { code: 'EBUSY' });
  });
  syncBuiltinESMExports();
  const whileBusy = seedsIn(records);
  read.mockRestore();
  syncBuiltinESMExports();
  expect([whileBusy, seedsIn(records)]).toEqual([[], ['a']]);
});
