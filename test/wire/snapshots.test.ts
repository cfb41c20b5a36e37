import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CATALOG } from '../../source/games/catalog.ts';
import { TestLobby } from '../support/lobby.ts';
import { someMove } from '../support/matches.ts';
import { MILL_TOWN, sheet } from '../support/monopoly-boards.ts';
import { scratchFolder } from '../support/program.ts';
import { throughJson } from '../support/test-game.ts';
import { overWire } from '../support/wire.ts';

/** Amy's game on a server, against as many bots as it needs. */
function privateGame(game, options = {}, lobby = new TestLobby()) {
  const bots = ['Bolt', 'Cog'].slice(0, game.seats.max - 1).map((name) => ({ name, bot: 'normal' }));
  const players = [{ name: 'Amy', bot: null }, ...bots];
  const amy = lobby.enter('Amy');
  const wire = overWire(lobby, amy);
  amy.run('start-private', { request: { gameId: game.id, players, options, seed: 'wire' } });
  const { match } = lobby.rooms[0].session;
  const step = () => {
    if (amy.game.isMyTurn) amy.move(someMove(match));
    lobby.clock.advance(100);
  };
  return { lobby, amy, match, step, ...wire };
}

const SHORT = { 'monopoly-classic': { rounds: '12', 'house-rules': 'dealt-deeds' } };

describe.each(CATALOG.map((game) => [game.id, game]))('%s', (id, game) => {
  test('looks to a remote client as it does to a local one, from the deal to the result', () => {
    const { amy, step, latest } = privateGame(game, SHORT[id]);
    const expectAlike = () => {
      const [remote, local] = [latest(), amy.snapshot];
      // A strict comparison of the views checks that each object has come back as an instance of its class.
      expect(remote.room.game.view).toStrictEqual(local.room.game.view);
      return [remote, local];
    };
    while (amy.game.result === null) {
      expectAlike();
      step();
    }
    step();
    const [remote, local] = expectAlike();
    expect(throughJson(remote)).toEqual(throughJson(local));
    expect(remote.room.game.result.par !== null).toBe(id === 'uno-stack');
  });

  test('keeps its view and its log as the same objects while only the chat changes', () => {
    const { amy, step, latest } = privateGame(game, SHORT[id]);
    step();
    const before = latest().room;
    amy.run('say', { text: 'Hello' });
    const after = latest().room;
    expect(after.chat.at(-1).text).toBe('Hello');
    expect(after.game.view).toBe(before.game.view);
    expect(after.game.log).toBe(before.game.log);
  });
});

test('a move late in a game is sent in a small part of what the whole snapshot takes', () => {
  const { amy, match, step, latest, texts } = privateGame(CATALOG.find(({ id }) => id === 'monopoly-classic'));
  while (match.moveNumber < 200 || !amy.game.isMyTurn) step();
  latest();
  amy.move();
  latest();
  expect(texts.at(-1).length).toBeLessThan(JSON.stringify(amy.snapshot).length / 25);
});

test("no update names the folder of a server's board, not even the result", () => {
  const folder = join(scratchFolder(), 'private-folder');
  mkdirSync(folder);
  writeFileSync(join(folder, 'squares.csv'), sheet(MILL_TOWN));
  const lobby = new TestLobby({ boards: [{ id: folder, name: 'mills' }] });
  const quick = CATALOG.find(({ id }) => id === 'monopoly-quick');
  const { amy, step, latest, texts } = privateGame(quick, { board: 'mills' }, lobby);
  while (amy.game.result === null) step();
  expect(latest().room.game.result.history.config.board.squares).toHaveLength(12);
  expect(texts.join()).not.toContain('private-folder');
});

test('a table that closes costs those in the lobby a few bytes, however long the list is', () => {
  const lobby = new TestLobby();
  const open = { gameId: 'uno-classic', bots: [], isPrivate: false, start: false };
  const [first] = Array.from({ length: 50 }, () => lobby.enter('Amy').run('open', open));
  const { latest, texts } = overWire(lobby, lobby.enter('Bob'));
  first.run('leave', { keepSeat: false });
  expect(latest().listedRooms.map(({ id }) => id)).toEqual(lobby.rooms.map(({ id }) => id));
  expect([lobby.rooms.length, texts.at(-1).length < 200]).toEqual([49, true]);
});
