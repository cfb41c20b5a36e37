import { expect, test } from 'vitest';
import { range, sum } from '../../../source/core/lists.ts';
import { checkOptions } from '../../../source/core/options.ts';
import { widthOf } from '../../../source/core/width.ts';
import { CATALOG, gameById } from '../../../source/games/catalog.ts';
import { FAMILIES, findWay } from '../../../source/games/ways.ts';
import { defaultBots, withSetup } from '../../../source/lobby/protocol/defaults.ts';
import { FIRST_GAME, openFirstGame, openWay } from '../../../source/lobby/protocol/wording/main-menu.ts';
import { chooseWay, describeGame, openAlone, wayMenuOf } from '../../../source/lobby/protocol/wording/ways.ts';
import { botOf } from '../../../source/match/bot-loop.ts';
import { DEFAULT_SETTINGS } from '../../../source/storage/settings.ts';
import { playFirstGame, ROLLS_AND_BUYS, SENSIBLE } from '../../support/first-game.ts';
import { configFor, unwrap } from '../../support/games.ts';
import { TestLobby } from '../../support/lobby.ts';
import { minutesOf, playSitting } from '../../support/sittings.ts';

const [MONOPOLY, UNO] = FAMILIES;
const WAYS = FAMILIES.flatMap(({ ways }) => ways);
const named = ({ ways }, name) => ways.find((way) => way.name === name);
const played = (settings, id, given) => withSetup(settings, gameById(id), configFor(gameById(id), given));

test('every rule set has a way with its own defaults', () => {
  expect(CATALOG.filter((game) => findWay(game, {}) === undefined)).toEqual([]);
});

test.each(WAYS.map((way) => [way.game.title, way.name, way]))(
  '%s, %s, starts at home and on a server',
  (_t, _n, way) => {
    expect(unwrap(checkOptions(way.game.options, way.options))).toEqual(way.options);
    expect(widthOf(way.line)).toBeLessThanOrEqual(40);
    const lobby = new TestLobby();
    const home = lobby.enter('Amy', { origin: 'keyboard' });
    home.run('open-local', { ...openWay(way, DEFAULT_SETTINGS), start: true });
    const away = lobby.enter('Bob').run('open', openAlone(way, true));
    for (const { room } of [home, away]) expect(findWay(gameById(room.game.gameId), room.options)).toBe(way);
  },
);

test('the menu starts on the way that was played last, whatever its board', () => {
  expect(wayMenuOf(MONOPOLY, DEFAULT_SETTINGS).preferred.name).toBe('Short');
  const quick = played(DEFAULT_SETTINGS, 'monopoly-quick', { options: { board: 'london' } });
  const classic = played(played(quick, 'monopoly-classic'), 'uno-stack');
  const names = [quick, classic, played(classic, 'monopoly-quick')].map(
    (one) => wayMenuOf(MONOPOLY, one).preferred.name,
  );
  expect(names).toEqual(['Ten rounds', 'Official', 'Ten rounds']);
  expect(openWay(named(MONOPOLY, 'Ten rounds'), quick).request.options.board).toBe('london');
});

test('rules that have no name are offered again, in words', () => {
  const options = { rounds: '7', 'house-rules': 'no-jail-rent' };
  const { ways, preferred } = wayMenuOf(MONOPOLY, played(DEFAULT_SETTINGS, 'monopoly-classic', { options }));
  expect(ways).toEqual([...MONOPOLY.ways, preferred]);
  expect(preferred).toMatchObject({ name: 'Custom Classic Monopoly', line: 'Rounds: 7; No rent from jail', options });
});

test('the people of the last game stay for teams, with bots beside them', () => {
  const { request } = openWay(named(UNO, 'Teams'), played(DEFAULT_SETTINGS, 'uno-classic', { players: 3 }));
  expect(request.players.map(({ name }) => name)).toEqual(['Amy', 'John', 'Mia', 'Rusty']);
});

test('a rule set that is new to the players keeps those of its family', () => {
  const settings = played(played(DEFAULT_SETTINGS, 'uno-classic'), 'uno-stack');
  expect(openWay(named(UNO, 'Flip'), settings).request.players.map(({ name }) => name)).toEqual(['Amy', 'John']);
});

test.each(WAYS.map((way) => [way.game.title, way.name, way]))(
  '%s, %s, takes about as long as it says',
  (_t, _n, way) => {
    const sitting = { ...way, bots: defaultBots(way), person: botOf(way.game, 'normal') };
    const minutes = range(9).map((number) => minutesOf(playSitting(sitting, `way-${number}`)));
    const ratio = minutes.sort((a, b) => a - b)[4] / way.minutes;
    expect([ratio > 0.4, ratio < 2.5]).toEqual([true, true]);
  },
);

test("guests and the lobby's list see the way that the host chose, and the board stays", () => {
  const lobby = new TestLobby();
  const { amy, bob } = lobby.table();
  amy.run('set-options', { options: { board: 'london' } });
  const way = named(MONOPOLY, 'Family rules');
  amy.run('choose-game', { ...chooseWay(way), options: { ...way.options, board: '/etc' } });
  expect([bob.room, lobby.listedRooms[0]].map(describeGame)).toEqual(Array(2).fill('Classic Monopoly (Family rules)'));
  expect([bob.room.board.title, lobby.listedRooms[0].options.board]).toEqual(['London', '']);
});

test('the person moves first in the first game', () => {
  const { request } = openFirstGame(DEFAULT_SETTINGS);
  for (const seed of 'abcd') {
    const amy = new TestLobby().enter('Amy', { origin: 'keyboard' });
    expect(amy.run('open-local', { request: { ...request, seed }, start: true }).game.isMyTurn).toBe(true);
  }
});

test('the first game comes to sets and houses early, and is not won by rolling and buying', () => {
  const games = 30;
  const [passive, sensible] = [ROLLS_AND_BUYS, SENSIBLE].map((person) => {
    const results = range(games).map((number) => playFirstGame({ ...FIRST_GAME, person }, `first-${number}`));
    return (figureOf) => sum(results, (result) => Number(figureOf(result))) / games;
  });
  for (const mean of [passive, sensible]) {
    expect(mean(({ isBuiltEarly }) => isBuiltEarly)).toBeGreaterThan(0.7);
    expect(mean(({ hasSetOrSwapEarly }) => hasSetOrSwapEarly)).toBeGreaterThan(0.7);
    expect(mean(({ startsBehind }) => startsBehind)).toBe(0);
    expect(Math.abs(mean((result) => minutesOf(result, 10)) - 10)).toBeLessThan(4);
  }
  expect(passive(({ won }) => won)).toBeLessThan(0.15);
  expect(sensible(({ won }) => won)).toBeGreaterThan(0.1);
});
