import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runToEnd } from '../../source/bots/task.ts';
import { ok } from '../../source/core/result.ts';
import { Match } from '../../source/match/match.ts';
import { Timeline } from '../../source/match/timeline.ts';
import { FORMAT_VERSION } from '../../source/migrations/migrate.ts';
import { parRecordOf } from '../../source/records/par.ts';
import { Records } from '../../source/storage/records/records.ts';
import { readSavedGame } from '../../source/storage/saves/save-format.ts';
import { readHistory, Saves } from '../../source/storage/saves/saves.ts';
import { readSettings } from '../../source/storage/settings-file.ts';
import { tourProgressOf } from '../../source/tour/progress.ts';
import { unwrap } from '../support/games.ts';
import { advance, stateAndMoves } from '../support/matches.ts';
import { scratchFolder } from '../support/program.ts';

/** The fixtures stand for files that players already have, so never regenerate them. A new format gets a new folder. */
function filesOf(version) {
  const folder = scratchFolder();
  cpSync(new URL(`../fixtures/saves/v${version}`, import.meta.url), folder, { recursive: true });
  return { folder, saves: new Saves(folder) };
}

const VERSION_1_GAMES = ['monopoly-quick', 'uno-stack', 'monopoly-classic', 'uno-classic'];

test.each(VERSION_1_GAMES)('a version 1 save of %s opens whole and plays to its end', (rules) => {
  const { saves } = filesOf(1);
  const id = rules.replace('-', '');
  const saved = unwrap(saves.read('playing', id));
  const { match, autosave } = unwrap(saves.resume(id));
  expect([match.game.id, match.notice, autosave.id, match.moveNumber]).toEqual([rules, null, id, saved.moves]);
  expect(match.game.text.progress(match.view(null))).toBe(saved.progress);
  expect(match.moves.slice(1).filter(({ move }) => move === '')).toEqual([]);
  expect(advance(match).status.toAct).toBeNull();
  expect(unwrap(saves.history(id)).moves).toHaveLength(match.moveNumber + 1);
});

test('a finished version 1 game is in the records, and replays', () => {
  const { folder, saves } = filesOf(1);
  const entries = new Records(folder, saves).entries();
  expect(entries.map(({ id }) => id).sort()).toEqual(saves.ids('finished').sort());
  expect(runToEnd(parRecordOf(entries.filter(({ game }) => game === 'uno-stack')))).toMatchObject({ games: 1 });
  expect(unwrap(Timeline.of(unwrap(saves.history('solved')))).last.hand).toEqual([]);
});

test('a version 1 game of classic Uno replays, although its journal does not reveal the hands at its end', () => {
  const history = unwrap(filesOf(1).saves.history('unoended'));
  expect(history.moves.flatMap(({ events }) => events.map(({ type }) => type))).not.toContain('revealed');
  expect(unwrap(Timeline.of(history)).last.table.sheet.length).toBeGreaterThan(1);
});

test('a version 1 game replays, although its debtor gave everything away', () => {
  const history = unwrap(filesOf(1).saves.history('giveaway'));
  expect(history.moves.slice(1, 5).map(({ move }) => move)).toEqual([
    'roll',
    'trade 1 give 3 37',
    'accept',
    'bankrupt',
  ]);
  expect(Timeline.of(history).reason).toBeUndefined();
});

test('a version 2 save opens with its offer, its eliminations, its piece and its time, and replays', () => {
  const { match } = unwrap(filesOf(2).saves.resume('monopolyclassic'));
  const { offers, eliminations, players, rules } = match.state.table;
  expect([offers.length, eliminations, players[0].piece, rules.minutes]).toEqual([
    1,
    [{ seat: 1, hasResigned: true }],
    'Lantern',
    30,
  ]);
  expect([match.notice, match.playedMs, match.moves.some(({ isAutomatic }) => isAutomatic)]).toEqual([
    null,
    90_000,
    true,
  ]);
  // The version 2 save does not record the `haggling` counts of trade offers or the `quotes`, so it resumes with none.
  const replayed = unwrap(Timeline.of(match)).last;
  expect({ ...replayed, table: { ...replayed.table, haggling: [], quotes: [] } }).toEqual({ ...match.state });
});

test('a version 2 game that was resigned from and stopped replays, and its settings are read', () => {
  const { folder, saves } = filesOf(2);
  expect(unwrap(Timeline.of(unwrap(saves.history('unostopped')))).last.table).toMatchObject({
    resigned: [1],
    phase: { kind: 'over' },
  });
  expect([readSettings(folder), readSettings(filesOf(1).folder)]).toMatchObject([
    { autoEndTurn: false, botOffers: false, plainBoard: 'on', relay: '' },
    { autoEndTurn: true, botOffers: true, plainBoard: 'on', relay: '' },
  ]);
});

test('version 1 settings are offered again', () => {
  expect(readSettings(filesOf(1).folder).setups['monopoly-classic']).toMatchObject({
    players: [{ name: 'Amy', bot: null }, { name: 'John', bot: null }, { bot: 'hard' }],
    options: { rounds: '20', 'house-rules': 'jackpot' },
  });
});

test('version 1 settings leave the usual starting cash to the board', () => {
  expect(readSettings(filesOf(1).folder).setups['monopoly-quick'].options.cash).toBe('');
});

test('a version 1 game replays as it was played, with its header unread and its pounds as dollars', () => {
  const { table } = unwrap(Timeline.of(unwrap(filesOf(1).saves.history('ownboard')))).last;
  expect([table.squares[1].price, table.rules.currency.before, table.players[0].cash]).toEqual([2, '$', 2178]);
});

test('a version 2 game replays, although its debtor gave a mortgaged deed away', () => {
  const history = unwrap(filesOf(2).saves.history('mortgagedgift'));
  expect(history.moves.slice(-4, -1).map(({ move }) => move)).toEqual(['trade 2 give 8', 'accept', 'bankrupt']);
  expect(Timeline.of(history).reason).toBeUndefined();
});

test('a version 2 game replays as it was played, on a board that is now refused and was misread then', () => {
  const { folder, saves } = filesOf(2);
  const home = join(folder, 'finished', 'misread');
  const { state } = JSON.parse(readFileSync(join(home, 'game.json'), 'utf8'));
  const table = {
    ...state.table,
    speed: null,
    quotes: [],
    players: state.table.players.map((player) => ({ ...player, hasSpeedDie: false })),
    rules: { ...state.table.rules, shortGame: false, speedDie: false },
  };
  for (const history of [saves.history('misread'), readHistory(join(home, 'journal.jsonl'))])
    expect(stateAndMoves({ state: unwrap(Timeline.of(unwrap(history))).last }).state).toEqual({ ...state, table });
  expect([state.table.rules.salary, state.table.decks.chance[0].order]).toEqual([
    200,
    { kind: 'collect', amount: 200 },
  ]);
});

test('an unfinished one on that board can be undone, and played to its end on the same board', () => {
  const { saves } = filesOf(2);
  const { match } = unwrap(saves.resume('misreadclassic'));
  expect([match.notice, match.undo([0, 1]).reason]).toEqual([null, undefined]);
  advance(match, 30).submitRoomMove('stop');
  expect(unwrap(Timeline.of(unwrap(saves.history('misreadclassic')))).last).toEqual(match.state);
});

test.each([
  [1, 'monopolyclassic'],
  [1, 'unoclassic'],
  [2, 'monopolyclassic'],
])('the version %i save %s is rebuilt from its journal', (version, id) => {
  const { folder, saves } = filesOf(version);
  const { moves, progress } = unwrap(saves.read('playing', id));
  writeFileSync(join(folder, 'playing', id, 'game.json'), '');
  expect(unwrap(saves.read('playing', id))).toMatchObject({ progress, isRebuilt: true, moves });
});

test('a version 3 save opens on the board that its journal holds, and its journal alone gives the same game', () => {
  const { folder, saves } = filesOf(3);
  const { match, autosave } = unwrap(saves.resume('ownboard'));
  autosave.close();
  expect([match.notice, match.state.table.squares[4].rentWith(2)]).toEqual([null, 45]);
  writeFileSync(join(folder, 'playing', 'ownboard', 'game.json'), '');
  const rebuilt = unwrap(saves.resume('ownboard')).match;
  expect([stateAndMoves(rebuilt), rebuilt.helpUsed]).toEqual([stateAndMoves(match), { undone: true, hinted: true }]);
});

test("a version 3 game replays, although a debtor's gift was copied into it from an older journal", () => {
  const history = unwrap(filesOf(3).saves.history('copiedmoves'));
  expect(history.moves.slice(-4, -1).map(({ move }) => move)).toEqual(['trade 2 give 8', 'accept', 'bankrupt']);
  expect(Timeline.of(history).reason).toBeUndefined();
});

test('a version 5 save opens with its rivals and the price that one of them has named, and replays', () => {
  const { match } = unwrap(filesOf(5).saves.resume('haggling'));
  expect([match.notice, match.config.players.map(({ bot }) => bot)]).toEqual([null, [null, 'mags', 'vix']]);
  expect(match.state.table.quotes).toMatchObject([{ offer: { from: 0, to: 1 }, bestBid: 180 }]);
  expect(unwrap(Timeline.of(match)).last).toEqual(match.state);
});

test('a version 6 save of a table of the Tour opens from its prepared position, and replays', () => {
  const { match } = unwrap(filesOf(6).saves.resume('tourdebt'));
  expect([match.notice, tourProgressOf(match).title]).toEqual([null, 'In the red']);
  expect(unwrap(Timeline.of(match)).last).toEqual(match.state);
});

test('version 6 records open with their stars, ratings and puzzles, although their games are gone', () => {
  const { folder, saves } = filesOf(6);
  const records = new Records(folder, saves);
  const amy = records.book().named('Amy');
  expect([[...amy.stars], amy.ruleSets.get('uno-classic').history.length]).toEqual([[['building', 3]], 1]);
  expect(records.daily().streakOn('2027-01-01')).toBe(1);
});

describe('a file of the current version gets no allowance for older ones', () => {
  const asCurrent = (history) => ({ ...history, moves: history.moves.map(({ version: _, ...move }) => move) });

  test.each(['giveaway', 'unoended'])('the moves of %s do not replay', (id) => {
    expect(Timeline.of(asCurrent(unwrap(filesOf(1).saves.history(id)))).reason).toContain('does not add up');
  });

  test('a save that lacks a field is damaged', () => {
    const stored = JSON.parse(readFileSync(join(filesOf(1).folder, 'playing', 'unostack', 'game.json'), 'utf8'));
    expect(readSavedGame(ok(stored)).reason).toBeUndefined();
    expect(readSavedGame(ok({ ...stored, version: FORMAT_VERSION })).reason).toContain('playedMs');
  });
});

test('old moves that are copied into a new journal still replay by their own version', () => {
  const { saves } = filesOf(1);
  const history = unwrap(saves.history('giveaway'));
  const { last: state } = unwrap(Timeline.of(history));
  const match = new Match({
    ...history,
    state,
    redoStack: [],
    helpUsed: { undone: false, hinted: false },
    daily: null,
  });
  const copy = unwrap(saves.history(saves.startSaving(match).id));
  expect(unwrap(Timeline.of(copy)).last).toEqual(state);
});
