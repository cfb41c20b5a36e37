import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { TEMP_SUFFIX } from '../../../source/storage/files/files.ts';
import { Saves } from '../../../source/storage/saves/saves.ts';
import { unwrap } from '../../support/games.ts';
import { advance, stateAndMoves } from '../../support/matches.ts';
import { dataIn, run } from '../../support/piped.ts';
import { scratchFolder } from '../../support/program.ts';
import { reopen, rewrite, savedGame } from '../../support/saves.ts';
import { skipOnWindows } from '../../support/systems.ts';

const withFields = (fields) => (text) => JSON.stringify({ ...JSON.parse(text), ...fields });

test.each([
  ['empty', () => '', /is damaged/],
  ['cut short', (text) => text.slice(0, 200), /is damaged/],
  ['null', () => 'null', /is damaged/],
  ['without a version', withFields({ version: undefined }), /is damaged: its field version/],
  ['without a state', withFields({ state: {} }), /is damaged/],
  ['short of a player', withFields({ players: [{ name: 'Amy', bot: null }] }), /is damaged: its field players/],
  ['counting moves that it cannot have', withFields({ moves: 9_999_999 }), /is damaged: its field moves/],
  ['off the board', (text) => text.replace(/"position":\d+/, '"position":99'), /is damaged/],
  ['of a later format', () => '{"version":999}', /is from a newer version/],
  ['of an unknown rule set', withFields({ game: 'chess' }), /is from a newer version/],
])('a save that is %s, and has no journal, is named and kept, and the others still open', (_what, change, reason) => {
  const sound = savedGame('uno-stack', { moves: 1 });
  const { saves, id, snapshot, journal, autosave } = savedGame('monopoly-quick', { folder: sound.folder });
  autosave.close();
  rmSync(journal);
  rewrite(snapshot, change);
  utimesSync(sound.snapshot, 1000, 1000);
  const kept = readFileSync(snapshot, 'utf8');
  const refusal = saves.resume(id).reason;
  expect(refusal).toMatch(reason);
  expect(refusal).toContain(id);
  expect(saves.latest()).toMatchObject({ id: sound.id, problems: [refusal] });
  expect(readFileSync(snapshot, 'utf8')).toBe(kept);
});

test('a save of a later format is not rebuilt from its journal', () => {
  const { saves, id, snapshot } = savedGame();
  rewrite(snapshot, withFields({ version: 999 }));
  expect(saves.resume(id).reason).toContain('is from a newer version');
});

test('a save that is longer than a game can now be, and has lost its journal, still opens', () => {
  const { saves, autosave, snapshot, match } = savedGame();
  rewrite(snapshot, withFields({ moves: 5_000_000, journalBytes: 250_000_000 }));
  const opened = reopen(saves, autosave).match;
  expect([opened.state, opened.moves.length]).toEqual([match.state, 50_000]);
});

test('control codes in an edited save never come back out', () => {
  const { saves, autosave, snapshot, journal } = savedGame();
  for (const path of [snapshot, journal]) rewrite(path, (text) => text.replaceAll('Amy', 'A\\u001bmy'));
  const { match } = reopen(saves, autosave);
  expect(JSON.stringify([match.config.players, stateAndMoves(match)])).not.toContain('u001b');
});

describe('a journal', () => {
  test.each(['{"number":7,"se', '{"number":7,"seat":0,"move":"fly","events":[]}\n'])(
    'that ends in the unconfirmed %j opens at the last save and is mended',
    (tail) => {
      const { saves, id, match, autosave, journal } = savedGame();
      appendFileSync(journal, tail);
      const resumed = reopen(saves, autosave);
      expect([stateAndMoves(resumed.match), resumed.match.redoStack]).toEqual([stateAndMoves(match), []]);
      advance(resumed.match, 2);
      const again = reopen(saves, resumed.autosave);
      expect([stateAndMoves(again.match), again.autosave.id]).toEqual([stateAndMoves(advance(match, 2)), id]);
    },
  );

  test.each([
    ['gone', (path) => rmSync(path)],
    ['cut short', (path) => rewrite(path, (text) => text.slice(0, -20))],
    ['garbled', (path) => rewrite(path, (text) => text.replace('{"number":3', '#"number":3'))],
    ['missing a field of an event', (path) => rewrite(path, (text) => text.replace('"dice":', '"die":'))],
    [
      'naming a seat that is not there',
      (path) => rewrite(path, (text) => text.replace('"rolled","seat":0', '"rolled","seat":5')),
    ],
    ['without its heading', (path) => rewrite(path, (text) => `#${text.slice(1)}`)],
    ['numbered far beyond any game', (path) => rewrite(path, (text) => text.replace('{"number":6', '{"number":9e9'))],
  ])('that is %s costs only the log, is kept, and makes no second save', (_what, damage) => {
    const { saves, id, match, autosave, journal } = savedGame();
    const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : null);
    damage(journal);
    const damaged = read(journal);
    const mended = reopen(saves, autosave);
    expect(mended.match.notice).toContain(`The log of save ${id} is damaged`);
    advance(mended.match, 3);
    const again = reopen(saves, mended.autosave).match;
    expect([stateAndMoves(again).state, again.notice]).toEqual([stateAndMoves(advance(match, 3)).state, null]);
    expect([saves.ids('playing'), read(`${journal}.damaged-1`)]).toEqual([[id], damaged]);
  });

  test('that is damaged twice is kept both times', () => {
    let { saves, autosave, journal } = savedGame();
    for (const text of ['first', 'second']) {
      writeFileSync(journal, text);
      ({ autosave } = reopen(saves, autosave));
    }
    expect([1, 2].map((number) => readFileSync(`${journal}.damaged-${number}`, 'utf8'))).toEqual(['first', 'second']);
  });

  test('that is damaged is left alone while its game is open elsewhere', () => {
    const { saves, id, journal } = savedGame();
    writeFileSync(journal, 'damaged');
    expect(unwrap(saves.resume(id)).autosave.id).not.toBe(id);
    expect(readFileSync(journal, 'utf8')).toBe('damaged');
  });
});

describe('a rename that is refused, as by a virus scanner,', () => {
  async function play(BUSY_TRIES) {
    const NODE_OPTIONS = `--require ${fileURLToPath(new URL('./busy-files.cjs', import.meta.url))}`;
    const home = scratchFolder();
    const env = { NODE_OPTIONS, BUSY_TRIES };
    const { stdout, stderr } = await run(['uno', '--json', '--save'], { home, env, input: 'draw\nresign\n' });
    const finished = new Saves(dataIn(home)).ids('finished').length;
    return { stderr, finished, tries: JSON.parse(stdout.split('\n').at(-1)) };
  }

  test('is tried again', async () => {
    expect(await play('2')).toEqual({ stderr: '', finished: 1, tries: [3, 3, 3] });
  });

  test('is not waited for at every move if it never succeeds', async () => {
    const { stderr, tries } = await play('Infinity');
    expect(stderr).toContain('Could not save: permission is denied');
    expect(tries.map((count) => count > 1)).toEqual([true, false, false, false]);
  });
});

describe.each([
  ['a move', (match) => advance(match, 1)],
  ['an undo', (match) => match.undo([0, 1])],
])('%s is saved whole', (_what, change) => {
  test.each([
    ['the data folder was deleted', ({ folder }) => rmSync(folder, { recursive: true })],
    ['the journal was deleted', ({ journal }) => rmSync(journal)],
    ['the journal was emptied', ({ journal }) => truncateSync(journal)],
  ])('after %s under the game', (how, damage) => {
    if (how.includes('folder')) skipOnWindows('deletes a locked file');
    const game = savedGame();
    damage(game);
    change(game.match);
    const { match } = reopen(game.saves, game.autosave);
    expect([stateAndMoves(match), match.notice, game.match.notice]).toEqual([stateAndMoves(game.match), null, null]);
  });
});

describe('a disk that refuses to write', () => {
  /** Makes saving fail by putting a folder at the temporary file's path, since permissions would not stop root. */
  function failing() {
    const game = savedGame();
    const draft = game.snapshot + TEMP_SUFFIX;
    mkdirSync(draft);
    return { ...game, mend: () => rmSync(draft, { recursive: true }) };
  }

  test('says so for as long as it lasts, and the save opens with the moves that reached its journal', () => {
    const { saves, match, autosave, mend } = failing();
    advance(match, 1);
    expect([autosave.failure, autosave.unsavedMoves]).toEqual([expect.any(String), 1]);
    match.undo([0, 1]);
    match.undo([0, 1]);
    advance(match, 4);
    autosave.close();
    mend();
    expect([match.moveNumber, autosave.failure]).toEqual([9, expect.any(String)]);
    expect(stateAndMoves(reopen(saves, autosave).match)).toEqual(stateAndMoves(match));
  });

  test.each([
    ['the next move', ({ match }) => advance(match, 1)],
    ['leaving the game', ({ autosave }) => autosave.close()],
  ])('loses nothing once it is mended: %s saves it all', (_what, next) => {
    const game = failing();
    advance(game.match, 3);
    game.mend();
    next(game);
    expect(stateAndMoves(unwrap(game.saves.resume(game.id)).match)).toEqual(stateAndMoves(game.match));
  });

  test('from the start still lets a game be played, and saved later', () => {
    const folder = join(scratchFolder(), 'data');
    writeFileSync(folder, '');
    const { saves, match, autosave } = savedGame('monopoly-quick', { folder });
    expect([match.moveNumber, saves.ids('playing')]).toEqual([6, []]);
    expect([autosave.failure, autosave.unsavedMoves]).toEqual([expect.any(String), null]);
    rmSync(folder);
    advance(match, 1);
    expect(stateAndMoves(reopen(saves, autosave).match)).toEqual(stateAndMoves(match));
  });
});
