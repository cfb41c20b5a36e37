import { describe, expect, onTestFinished, test } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { openLocalLobby } from '../../source/lobby/local.ts';
import { nextTable } from '../../source/lobby/protocol/wording/tour-words.ts';
import { Match } from '../../source/match/match.ts';
import { loadTourSetup } from '../../source/storage/prepared-setup.ts';
import { TOUR } from '../../source/tour/catalog.ts';
import { tourProgressOf } from '../../source/tour/progress.ts';
import { LocalApp } from '../../source/tui/local-app.tsx';
import { FakeClock } from '../support/clock.ts';
import { unwrap } from '../support/games.ts';
import { TestClient, TestLobby } from '../support/lobby.ts';
import { scratchFolder } from '../support/program.ts';
import { enterOnly, keenPlayerAt, playTable } from '../support/tour.ts';
import { InRoom, Mounted } from '../tui/support.tsx';

/** The tables at the start of the Tour, which are meant to be won without knowing anything. */
const GENTLE = 2;
const SEEDS = range(30).map(String);

const starsOf = (match) => tourProgressOf(match).stars;
const tableWith = (id) => TOUR.find((table) => table.id === id);
const perfectGameAt = (table) => {
  const seed = SEEDS.find((one) => starsOf(playTable(table, keenPlayerAt(table), one)) === 3);
  return seed && playTable(table, keenPlayerAt(table), seed);
};

test('the tables have different ids', () => {
  expect(new Set(TOUR.map(({ id }) => id)).size).toBe(20);
});

describe.each(TOUR)('$title', (table) => {
  test('can be won with three stars', () => {
    expect(perfectGameAt(table)).toBeInstanceOf(Match);
  });

  test.skipIf(TOUR.indexOf(table) < GENTLE)('is seldom won by Enter alone', () => {
    const wins = SEEDS.filter((seed) => starsOf(playTable(table, enterOnly, seed)) > 0);
    expect(wins.length / SEEDS.length).toBeLessThanOrEqual(0.2);
  });
});

test.each(['building', 'auction', 'catching'])(
  'on the screen, Enter makes the moves that stand for it at "%s"',
  (id) => {
    const modelled = playTable(tableWith(id), enterOnly, 'a').moves.slice(0, 40);
    const match = unwrap(Match.start(unwrap(loadTourSetup(tableWith(id), { name: 'Amy', bot: null }, 'a'))));
    const lobby = new TestLobby();
    const screen = new Mounted(<InRoom client={lobby.seat(match).client} />);
    for (let key = 0; key < 80 && match.moves.length < modelled.length; key++) {
      screen.press('enter');
      lobby.clock.advance(5000);
      screen.refresh();
    }
    expect(match.moves.slice(0, modelled.length).map(({ move }) => move)).toEqual(modelled.map(({ move }) => move));
  },
);

test('help leaves one star, and ending the game early none', () => {
  const match = perfectGameAt(tableWith('building'));
  const ended = unwrap(Match.start(match));
  for (const { seat, move } of match.moves.slice(1, -1)) unwrap(ended.submit(seat, ended.moveNumber, move));
  unwrap(ended.submitRoomMove('stop'));
  match.noteHelp({ hinted: true });
  expect([starsOf(match), tourProgressOf(ended).objectives[0].isMet, starsOf(ended)]).toEqual([1, true, 0]);
});

test.each([
  ['000', 0],
  ['100', 1],
  ['010', 2],
  ['313', 1],
  ['333', 0],
])('with the stars %s, table %i is next', (stars, place) => {
  const tables = [...stars].map((count) => ({ stars: Number(count) }));
  expect(tables.indexOf(nextTable(tables))).toBe(place);
});

describe('at the keyboard', () => {
  function home(folder = scratchFolder()) {
    const clock = new FakeClock({ time: Date.now() });
    const local = openLocalLobby(folder, { clock, saving: 'from-first-move', preferences: { animation: false } });
    onTestFinished(local.close);
    const amy = new TestClient(local.client).run('set-name', { name: 'Amy' });
    const stars = () => amy.run('read-archive', { request: { page: 'tour' } }).snapshot.archive.tables[2].stars;
    return { ...local, amy, folder, stars };
  }

  test('stars go by name, lead on to the next table, and outlast their game', () => {
    const { amy, lobby, client, saves, stars } = home();
    amy.run('open-tour', { id: 'building' });
    const perfect = perfectGameAt(tableWith('building'));
    const match = unwrap(Match.start(perfect));
    lobby.rooms[0].begin(match);
    for (const { seat, move } of perfect.moves.slice(1)) unwrap(match.submit(seat, match.moveNumber, move));
    const screen = new Mounted(<LocalApp client={client} />).press('enter');
    expect(screen.words).toMatch(/❯ On with the Tour.*You earned 3 stars\./);
    expect(screen.press('enter').words).toMatch(/3 ★★★ Three houses.*❯ 4 ··· Caught napping/);
    unwrap(saves.remove(saves.ids('finished')[0]));
    expect([stars(), amy.run('set-name', { name: 'Bob' }) && stars()]).toEqual([3, 0]);
  });

  test('an attempt that was left goes on, and one that is tried again keeps its seats', () => {
    const { amy } = home();
    amy.run('open-tour', { id: 'debt' }).move('mortgage 5').run('leave', { keepSeat: false });
    expect(amy.run('open-tour', { id: 'debt' }).game.moveNumber).toBe(1);
    const { players } = amy.game;
    amy.run('end-game', { isFor: true }).run('rematch', { sameDeal: false });
    expect(amy.game).toMatchObject({ players, moveNumber: 0, isMyTurn: true, tour: { title: 'In the red' } });
  });
});

test.each([
  ['another number of players', { players: [] }],
  ['a square that is not on the board', { players: range(3).map(() => ({ cash: 1, square: 99, deeds: [] })) }],
])('a prepared position with %s is refused', (_name, position) => {
  const setup = unwrap(loadTourSetup({ ...tableWith('debt'), position }, { name: 'Amy', bot: null }, 'a'));
  expect(Match.start(setup).reason).toBe('the prepared position is damaged');
});
