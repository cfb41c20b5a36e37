import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CATALOG } from '../../../source/games/catalog.ts';
import { Records } from '../../../source/storage/records/records.ts';
import { Saves } from '../../../source/storage/saves/saves.ts';
import { unwrap } from '../../support/games.ts';
import { advance, stateAndMoves } from '../../support/matches.ts';
import { scratchFolder } from '../../support/program.ts';
import { reopen, rewrite, savedGame } from '../../support/saves.ts';

const empty = (path) => writeFileSync(path, '');

describe('a save whose journal is whole', () => {
  test.each([
    ['empty', empty, false],
    ['gone', rmSync, false],
    ['all zeros', (path) => rewrite(path, (text) => '\0'.repeat(text.length)), true],
    ['cut short', (path) => rewrite(path, (text) => text.slice(0, -200)), true],
    ['off the board', (path) => rewrite(path, (text) => text.replace(/"position":\d+/, '"position":99')), true],
  ])('is listed, opens and goes on, though its game.json is %s', (_what, damage, isKept) => {
    const { folder, id, match, autosave, snapshot } = savedGame();
    autosave.close();
    damage(snapshot);
    const saves = new Saves(folder);
    expect([saves.latest('listed'), saves.listedIds('playing')]).toMatchObject([{ id, problems: [] }, [id]]);
    const rebuilt = unwrap(saves.resume(id));
    expect([stateAndMoves(rebuilt.match), rebuilt.match.notice]).toEqual([
      stateAndMoves(match),
      `Save ${id} was damaged, and has been rebuilt from its journal.`,
    ]);
    advance(rebuilt.match, 3);
    const again = reopen(saves, rebuilt.autosave);
    expect([stateAndMoves(again.match), again.match.notice]).toEqual([stateAndMoves(advance(match, 3)), null]);
    expect([again.autosave.id, existsSync(`${snapshot}.damaged-1`)]).toEqual([id, isKept]);
  });

  test.each(CATALOG.map(({ id }) => id))('is rebuilt in %s', (rules) => {
    const { saves, match, autosave, snapshot } = savedGame(rules, { moves: 4 });
    empty(snapshot);
    expect(stateAndMoves(reopen(saves, autosave).match)).toEqual(stateAndMoves(match));
  });

  test('keeps its marks, its date, its time and whoever took over a seat', () => {
    const { saves, match, autosave, snapshot } = savedGame('monopoly-classic', { daily: '2028-03-01' });
    match.undo([0, 1]);
    match.noteHelp({ hinted: true });
    match.seatPerson(1, 'Cy');
    match.playedMs = 5000;
    advance(match, 2);
    const before = JSON.parse(readFileSync(snapshot, 'utf8'));
    empty(snapshot);
    reopen(saves, autosave);
    expect(JSON.parse(readFileSync(snapshot, 'utf8'))).toEqual({ ...before, saved: expect.any(String) });
  });

  test('stays in the records if it is finished', () => {
    const { folder, snapshot } = savedGame('monopoly-quick', { moves: 5000 });
    const results = () => new Records(scratchFolder(), new Saves(folder)).entries().map(({ standings }) => standings);
    const before = results();
    empty(snapshot);
    expect([results(), before.length]).toEqual([before, 1]);
  });

  test('but for a torn last line loses only that move', () => {
    const { saves, match, autosave, snapshot, journal } = savedGame();
    appendFileSync(journal, '{"number":7,"se');
    empty(snapshot);
    const rebuilt = reopen(saves, autosave);
    advance(rebuilt.match, 2);
    const again = reopen(saves, rebuilt.autosave).match;
    expect([stateAndMoves(again), again.notice]).toEqual([stateAndMoves(advance(match, 2)), null]);
  });
});

test('a save of which both files are damaged is named, and neither is touched', () => {
  const { saves, id, autosave, snapshot, journal } = savedGame();
  autosave.close();
  empty(snapshot);
  rewrite(journal, (text) => text.replace('{"number":3', '#"number":3'));
  const kept = readFileSync(journal, 'utf8');
  expect(saves.resume(id).reason).toBe(`the save ${id} is damaged: it is not valid JSON`);
  expect([readFileSync(snapshot, 'utf8'), readFileSync(journal, 'utf8')]).toEqual(['', kept]);
});
