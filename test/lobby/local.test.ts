import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { initialOptions } from '../../source/core/options.ts';
import { OK } from '../../source/core/result.ts';
import { gameById } from '../../source/games/catalog.ts';
import { openLocalLobby } from '../../source/lobby/local.ts';
import { defaultRequest, rememberedOptions } from '../../source/lobby/protocol/defaults.ts';
import { DEFAULT_SETTINGS } from '../../source/storage/settings.ts';
import { readSettings } from '../../source/storage/settings-file.ts';
import { FakeClock } from '../support/clock.ts';
import { configFor } from '../support/games.ts';
import { TestClient } from '../support/lobby.ts';
import { scratchFolder } from '../support/program.ts';

const [quick, stack] = ['monopoly-quick', 'uno-stack'].map(gameById);

function playIn(folder, options = {}) {
  const local = openLocalLobby(folder, {
    clock: new FakeClock(),
    saving: 'from-first-move',
    preferences: {},
    ...options,
  });
  onTestFinished(local.close);
  return Object.assign(new TestClient(local.client), { saves: local.saves });
}

function requestFor(game, options = {}) {
  return { gameId: game.id, players: configFor(game).players, options: { ...initialOptions(game), ...options } };
}

const start = (play, request) => play.run('open-local', { request, start: true });
const leave = (play) => play.run('leave', { keepSeat: false });
const resume = (play) => play.run('resume', { saveId: play.saves.latest().id });

function firstChoices(play, moves) {
  for (let made = 0; made < moves && play.game.isMyTurn; made++) play.move();
  return JSON.stringify(play.game.log.flat().map(({ text }) => text));
}

test('a game outlives its board folder: it resumes, undoes and is dealt again', () => {
  const board = scratchFolder();
  cpSync(new URL('../../examples/harbour-town', import.meta.url), board, { recursive: true });
  const request = { ...requestFor(quick, { board }), seed: 'harbour' };
  const whole = firstChoices(start(playIn(scratchFolder()), request), 1000);
  const play = playIn(scratchFolder());
  firstChoices(start(play, request), 9);
  leave(play);
  rmSync(board, { recursive: true });
  expect(resume(play).send('undo')).toEqual(OK);
  expect(firstChoices(play, 1000)).toBe(whole);
  expect(firstChoices(play.run('rematch', { sameDeal: true }), 1000)).toBe(whole);
  expect(leave(play).send('open-local', { request, start: true }).reason).toMatch(/cannot read the board folder/);
});

const offered = (game, settings) => defaultRequest({ game, options: rememberedOptions(game, settings) }, settings);

test('the last names and options are offered again, and a newcomer gets bots', () => {
  const folder = scratchFolder();
  expect(offered(quick, playIn(folder).snapshot.settings).players.map(({ bot }) => bot)).toEqual([
    null,
    'rusty',
    'mags',
  ]);
  const request = requestFor(quick, { rounds: '7' });
  start(playIn(folder), request);
  const { settings } = playIn(folder).snapshot;
  expect(offered(quick, settings)).toEqual({ ...request, isShuffled: true });
  expect(offered(stack, settings).players).toEqual([{ name: 'Amy', bot: null }]);
});

test('remembered players and options that no longer fit are not offered', () => {
  const setups = { [quick.id]: { players: [], options: { rounds: 'many' } } };
  const { players, options } = offered(quick, { ...DEFAULT_SETTINGS, setups });
  expect([players.length, options]).toEqual([3, initialOptions(quick)]);
});

test("two copies keep each other's settings, and a flag for one run is not stored", () => {
  const folder = scratchFolder();
  const [one, other] = [playIn(folder), playIn(folder, { preferences: { pace: 'instant' } })];
  one.run('set-preferences', { preferences: { pace: 'slow' } });
  other.run('set-preferences', { preferences: { animation: false } });
  expect(readSettings(folder)).toMatchObject({ pace: 'slow', animation: false });
  expect(other.snapshot.settings.pace).toBe('instant');
});

test.each([
  ['damaged settings are replaced', '{"version":1,"pace":', /"pace":"fast"/],
  ['newer settings are kept', '{"version":999}', /^\{"version":999\}$/],
])('%s, and stop nothing', (_what, text, after) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'settings.json'), text);
  const play = playIn(folder);
  expect(play.snapshot.settings).toEqual(DEFAULT_SETTINGS);
  play.run('set-preferences', { preferences: { pace: 'fast' } });
  expect(readFileSync(join(folder, 'settings.json'), 'utf8')).toMatch(after);
});

test('without saving, nothing is written', () => {
  const folder = scratchFolder();
  firstChoices(start(playIn(folder, { saving: 'never' }), requestFor(stack)), 3);
  expect(readdirSync(folder)).toEqual([]);
});

test('the daily deal changes at midnight UTC, and one that is resumed keeps its date', () => {
  const [early, late, next] = ['01T00:00:00', '01T23:59:59', '02T00:00:00'].map((time) => {
    const clock = new FakeClock({ time: Date.parse(`2028-03-${time}Z`) });
    return start(playIn(scratchFolder(), { clock }), { ...requestFor(stack), daily: true });
  });
  expect(late.game.view).toEqual(early.game.view);
  expect(next.game.view).not.toEqual(early.game.view);
  expect(resume(leave(late.move('draw'))).game.daily).toBe('2028-03-01');
});

test('a game is among the saves only once somebody has moved in it, and then stays even if that is undone', () => {
  const folder = scratchFolder();
  const play = playIn(folder);
  leave(start(play, requestFor(quick)));
  expect(readdirSync(folder)).toEqual(['settings.json']);
  leave(start(play, requestFor(stack)).move('draw').run('undo'));
  expect(play.saves.ids('playing')).toHaveLength(1);
  expect(resume(play).game).toMatchObject({ moveNumber: 0, helpUsed: { undone: true } });
});

test('a rematch that nobody moves in is not saved, and the finished game is kept', () => {
  const play = start(playIn(scratchFolder()), requestFor(quick, { rounds: '1' }));
  firstChoices(play, 1000);
  leave(play.run('rematch', { sameDeal: false }));
  expect([play.saves.ids('playing').length, play.saves.ids('finished').length]).toEqual([0, 1]);
});

test('one client holds every seat, and a game that cannot start leaves it in no room', () => {
  const play = playIn(scratchFolder());
  const request = requestFor(quick, { board: join(scratchFolder(), 'missing') });
  expect([play.send('open-local', { request, start: true }).ok, play.room]).toEqual([false, null]);
  expect(start(play, requestFor(quick)).game).toMatchObject({ seats: [0, 1], isAlone: true, canUndo: true });
});

test('the host of a game of bots alone watches it to its end', () => {
  const clock = new FakeClock();
  const players = configFor(quick, { players: ['easy', 'easy'] }).players;
  const play = start(playIn(scratchFolder(), { clock }), { ...requestFor(quick), players });
  clock.advance(3_600_000);
  expect(play.game).toMatchObject({ seats: [], toAct: null });
  expect([leave(play).room, play.snapshot.heldSeats, clock.timers.size]).toEqual([null, [], 0]);
});
