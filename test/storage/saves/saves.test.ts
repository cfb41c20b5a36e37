import { cpSync, existsSync, readFileSync, renameSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { OK } from '../../../source/core/result.ts';
import { CATALOG } from '../../../source/games/catalog.ts';
import { Timeline } from '../../../source/match/timeline.ts';
import { readHistory } from '../../../source/storage/saves/saves.ts';
import { unwrap } from '../../support/games.ts';
import { advance, matchOf, stateAndMoves } from '../../support/matches.ts';
import { reopen, savedGame } from '../../support/saves.ts';

const EVERYONE = [0, 1];

test.each(CATALOG.map(({ id }) => id))('%s, closed and opened after every move, goes on as it would have', (id) => {
  const { saves, ...first } = savedGame(id, { moves: 0 });
  const unbroken = matchOf(id);
  let { match, autosave } = first;
  while (unbroken.moveNumber < 25 && unbroken.status.toAct !== null) {
    ({ match, autosave } = reopen(saves, autosave));
    expect(stateAndMoves(advance(match, 1))).toEqual(stateAndMoves(advance(unbroken, 1)));
  }
  expect([autosave.id, match.notice]).toEqual([first.id, null]);
});

test('a move only adds to the journal', () => {
  const { match, journal } = savedGame();
  const before = readFileSync(journal, 'utf8');
  advance(match, 1);
  expect(readFileSync(journal, 'utf8')).toBe(`${before}${JSON.stringify({ number: 7, ...match.moves[7] })}\n`);
});

test('saves are listed latest first, with players, progress and date', () => {
  const older = savedGame();
  const newer = savedGame('uno-stack', { folder: older.folder, moves: 0 });
  utimesSync(older.snapshot, 1000, 1000);
  expect(older.saves.ids('playing')).toEqual([newer.id, older.id]);
  expect(older.saves.latest().id).toBe(newer.id);
  expect(unwrap(older.saves.read('playing', older.id))).toMatchObject({
    players: [{ name: 'Amy' }, { name: 'John' }],
    progress: expect.stringMatching(/^round \d of 10$/),
    saved: expect.stringMatching(/^\d{4}-\d\d-\d\dT/),
  });
});

test('a save in which nobody has moved is left out of lists, and still opens', () => {
  const played = savedGame();
  const { saves, id, autosave } = savedGame('uno-stack', { folder: played.folder, moves: 0 });
  utimesSync(played.snapshot, 1000, 1000);
  expect([saves.listedIds('playing'), saves.latest('listed').id]).toEqual([[played.id], played.id]);
  expect(reopen(saves, autosave).autosave.id).toBe(id);
});

test('deleting a save leaves the others, and an id can name nothing outside', () => {
  const { saves, id, folder, home, autosave } = savedGame();
  autosave.close();
  const other = savedGame('uno-stack', { folder });
  for (const name of ['..', '.', '', `../playing/${other.id}`, id]) expect(saves.remove(name)).toEqual(OK);
  expect([existsSync(home), saves.ids('playing')]).toEqual([false, [other.id]]);
  expect(saves.resume(id).reason).toBe(`there is no saved game "${id}"`);
});

describe('undo', () => {
  test('reaches back past a resume', () => {
    const { saves, autosave } = savedGame();
    const { match } = reopen(saves, autosave);
    expect(match.undo(EVERYONE)).toEqual(OK);
    expect(stateAndMoves(match)).toEqual(stateAndMoves(advance(matchOf('monopoly-quick'), 5)));
  });

  test.each([true, false])('keeps its mark and every move to redo (resumed between redos: %s)', (isBroken) => {
    const { saves, ...first } = savedGame();
    let { match, autosave } = first;
    const whole = stateAndMoves(match);
    for (const _ of [1, 2, 3]) match.undo(EVERYONE);
    if (isBroken) ({ match, autosave } = reopen(saves, autosave));
    match.redo(EVERYONE);
    ({ match, autosave } = reopen(saves, autosave));
    expect([match.moveNumber, match.redo(EVERYONE), match.redo(EVERYONE)]).toEqual([4, OK, OK]);
    ({ match } = reopen(saves, autosave));
    expect([stateAndMoves(match), match.helpUsed.undone]).toEqual([whole, true]);
  });

  test('and a new move leave no trace in the log or the replay', () => {
    const { saves, match, autosave, id } = savedGame('uno-stack', { moves: 4 });
    for (const _ of [1, 2, 3]) match.undo([0]);
    match.submit(0, 1, 'draw');
    const resumed = reopen(saves, autosave).match;
    expect([stateAndMoves(resumed), resumed.redo([0]).reason]).toEqual([
      stateAndMoves(match),
      'there is nothing to redo',
    ]);
    advance(resumed);
    expect(unwrap(Timeline.of(unwrap(saves.history(id)))).last).toEqual(resumed.state);
  });
});

describe('a finished game', () => {
  test('leaves the unfinished ones, and is replayed, not continued', () => {
    const { saves, id, match } = savedGame('monopoly-quick', { moves: 5000 });
    expect([saves.ids('playing'), saves.ids('finished')]).toEqual([[], [id]]);
    expect(saves.resume(id).reason).toContain(`"replay ${id}"`);
    expect(unwrap(saves.history(id)).moves).toEqual(stateAndMoves(match).moves);
  });

  test('replays from its folder, either of its files, or a copy of its journal', () => {
    const { folder, home, snapshot, journal, match } = savedGame('uno-classic', { moves: 5000 });
    cpSync(journal, join(folder, 'sent'));
    for (const path of [home, snapshot, journal, join(folder, 'sent')]) {
      expect(unwrap(Timeline.of(unwrap(readHistory(path)))).last).toEqual(match.state);
    }
  });

  test('that was cut off before it was filed is filed when it is opened', () => {
    const { saves, id, home, folder } = savedGame('uno-stack', { moves: 5000 });
    renameSync(home, join(folder, 'playing', id));
    expect(unwrap(saves.resume(id)).match.status.toAct).toBeNull();
    expect([saves.ids('playing'), saves.ids('finished')]).toEqual([[], [id]]);
  });
});

test('a game that is open cannot be deleted', () => {
  const { saves, id } = savedGame();
  expect([saves.remove(id).reason, saves.ids('playing')]).toEqual([`game ${id} is open elsewhere`, [id]]);
});
