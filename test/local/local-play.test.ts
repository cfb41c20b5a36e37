import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { gameById } from '../../source/games/catalog.ts';
import { LocalPlay } from '../../source/local/local-play.ts';
import { initialOptions, usualWish } from '../../source/local/wishes.ts';
import { DEFAULT_SETTINGS, readSettings } from '../../source/storage/settings.ts';
import { configFor, unwrap } from '../support/games.ts';
import { scratchFolder } from '../support/program.ts';

const [quick, stack] = ['monopoly-quick', 'uno-stack'].map(gameById);

function playIn(folder, manner = {}) {
  const play = new LocalPlay(folder, { saving: true, preferences: {}, ...manner });
  onTestFinished(() => play.leave());
  return play;
}

function wishFor(game, options = {}) {
  const { players } = configFor(game);
  return { game, players, options: { ...initialOptions(game), ...options } };
}

function firstChoices({ seat }, moves) {
  for (let made = 0; made < moves && seat.snapshot().isMyTurn; made++) {
    const { game, view, number } = seat.snapshot();
    seat.submit(game.formatAction(game.choices(view)[0]), number);
  }
  return JSON.stringify(
    seat
      .snapshot()
      .log.flat()
      .map(({ text }) => text),
  );
}

test('a game outlives its board folder: it resumes, undoes and is dealt again', () => {
  const board = scratchFolder();
  cpSync(new URL('../../examples/harbour-town', import.meta.url), board, { recursive: true });
  const wish = { ...wishFor(quick, { board }), seed: 'harbour' };
  const whole = firstChoices(unwrap(playIn(scratchFolder()).start(wish)), 1000);
  const play = playIn(scratchFolder());
  firstChoices(unwrap(play.start(wish)), 9);
  play.leave();
  rmSync(board, { recursive: true });
  const sitting = unwrap(play.resume(play.saves.latest().id));
  expect(sitting.rewind('undo')).toBeNull();
  expect(firstChoices(sitting, 1000)).toBe(whole);
  expect(firstChoices(unwrap(play.deal(sitting.history())), 1000)).toBe(whole);
  expect(play.start(wish).reason).toMatch(/cannot read the board folder/);
});

test('the last names and options are offered again, and a newcomer gets bots', () => {
  const folder = scratchFolder();
  expect(usualWish(quick, playIn(folder).settings).players.map(({ bot }) => bot)).toEqual([null, 'normal', 'normal']);
  const wish = wishFor(quick, { rounds: '7' });
  playIn(folder).start(wish);
  const { settings } = playIn(folder);
  expect(usualWish(quick, settings)).toEqual(wish);
  expect(usualWish(stack, settings).players).toEqual([{ name: 'Amy', bot: null }]);
});

test('remembered players and options that no longer fit are not offered', () => {
  const setups = { [quick.id]: { players: [], options: { rounds: 'many' } } };
  const { players, options } = usualWish(quick, { ...DEFAULT_SETTINGS, setups });
  expect([players.length, options]).toEqual([3, initialOptions(quick)]);
});

test("two copies keep each other's settings, and a flag for one run is not stored", () => {
  const folder = scratchFolder();
  const [one, other] = [playIn(folder), playIn(folder, { preferences: { pace: 'instant' } })];
  one.prefer({ pace: 'slow' });
  other.prefer({ animation: false });
  expect(readSettings(folder)).toMatchObject({ pace: 'slow', animation: false });
  expect(other.settings.pace).toBe('instant');
});

test.each([
  ['damaged settings are replaced', '{"version":1,"pace":', /"pace":"fast"/],
  ['newer settings are kept', '{"version":2}', /^\{"version":2\}$/],
])('%s, and stop nothing', (_what, text, after) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'settings.json'), text);
  const play = playIn(folder);
  expect(play.settings).toEqual(DEFAULT_SETTINGS);
  play.prefer({ pace: 'fast' });
  expect(readFileSync(join(folder, 'settings.json'), 'utf8')).toMatch(after);
});

test('without saving, nothing is written', () => {
  const folder = scratchFolder();
  firstChoices(unwrap(playIn(folder, { saving: false }).start(wishFor(stack))), 3);
  expect(readdirSync(folder)).toEqual([]);
});

test('the daily deal changes at midnight UTC, and one that is resumed keeps its date', () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const [early, late, next] = ['01T00:00:00', '01T23:59:59', '02T00:00:00'].map((time) => {
    vi.setSystemTime(`2028-03-${time}Z`);
    const play = playIn(scratchFolder());
    return { play, view: unwrap(play.start({ ...wishFor(stack), daily: true })).seat.snapshot().view };
  });
  expect(late.view).toEqual(early.view);
  expect(next.view).not.toEqual(early.view);
  late.play.leave();
  expect(unwrap(late.play.resume(late.play.saves.latest().id)).seat.snapshot().daily).toBe('2028-03-01');
});
