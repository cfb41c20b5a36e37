import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../source/lobby/limits.ts';
import { storingLobby, TestLobby } from '../../support/lobby.ts';
import { advance } from '../../support/matches.ts';
import { scratchFolder } from '../../support/program.ts';

const HOUR = 3_600_000;
const movers = ({ session }) => session.match.moves.slice(1).map(({ seat }) => seat);

const playing = (settings, preferences) => new TestLobby().game(settings, preferences);

describe('stepping through the games', () => {
  const choose = (host, ...ids) => ids.reduce((client, gameId) => client.run('choose-game', { gameId }), host);
  const open = (lobby, gameId, bots) =>
    lobby.enter('Amy').run('open', { gameId, bots, isPrivate: false, start: false });

  test("keeps the bots, their levels and each game's options", () => {
    const amy = open(new TestLobby(), 'monopoly-quick', ['hard', 'easy']).run('set-options', {
      options: { rounds: '7' },
    });
    const { seats, options } = amy.room;
    expect(choose(amy, 'uno-stack').room.names).toEqual(['Amy']);
    expect(choose(amy, 'monopoly-classic').room.seats).toEqual(seats);
    expect(choose(amy, 'uno-classic', 'monopoly-quick').room).toMatchObject({ seats, options });
  });

  test('puts each bot back in its place', () => {
    const lobby = new TestLobby();
    const amy = open(lobby, 'uno-classic', Array(6).fill('easy'));
    lobby.enter('Bob').run('join-by-code', { code: amy.room.code, watch: false });
    const { names } = amy.run('add-bot').room;
    expect(choose(amy, 'monopoly-quick').room.names).toEqual(['Amy', 'Bolt', 'Cog', 'Dynamo', 'Bob']);
    expect(choose(amy, 'monopoly-classic', 'uno-classic').room.names).toEqual(names);
  });

  test('brings back no bot whose name a person has taken', () => {
    const amy = choose(open(new TestLobby(), 'uno-classic', ['easy', 'easy']), 'uno-stack').run('set-name', {
      name: 'bolt',
    });
    expect(choose(amy, 'uno-classic').room.names).toEqual(['bolt', 'Cog']);
  });

  test('brings back no bot once the host has changed the seats', () => {
    const amy = choose(open(new TestLobby(), 'uno-classic', Array(6).fill('easy')), 'monopoly-quick');
    expect(choose(amy.run('remove-seat', { seat: 1 }), 'uno-classic').room.names).toHaveLength(4);
  });
});

describe('a player who drops', () => {
  test('is waited for through the grace, then covered by a bot until they are back', () => {
    const { lobby, clock, amy, bob, room } = playing();
    lobby.disconnect(amy.member);
    expect(bob.lastMessage).toBe('Amy is away.');
    clock.advance(LIMITS.graceMs - 1);
    expect([bob.statuses, movers(room)]).toEqual([['away', 'here'], []]);
    clock.advance(1);
    expect([bob.statuses, bob.game.isMyTurn]).toEqual([['covered', 'host'], true]);

    const back = lobby.enter('Someone', { key: 'key of Amy' });
    expect(back.run('arrive').game.seats).toEqual([0]);
    while (bob.game.isMyTurn) bob.move();
    clock.advance(HOUR);
    expect([bob.statuses, back.game.isMyTurn]).toEqual([['here', 'host'], true]);
  });

  test("gets the move that a bot was about to make, if they are back within the bot's pause", () => {
    const { clock, amy, room } = playing({}, { pace: 'slow' });
    amy.run('leave', { keepSeat: true });
    clock.advance(LIMITS.graceMs + 100);
    amy.run('arrive');
    clock.advance(HOUR);
    expect(movers(room)).toEqual([]);
  });

  test('leaves no pause behind, also when another connection takes the seat', () => {
    for (const isDropped of [true, false]) {
      const lobby = new TestLobby();
      const amy = lobby
        .enter('Amy')
        .run('open', { gameId: 'monopoly-quick', bots: ['easy'], isPrivate: true, start: true });
      while (amy.game.isMyTurn) amy.move();
      const { rejoinCode } = amy.run('pause-bots', { isPaused: true }).room;
      if (isDropped) lobby.disconnect(amy.member);
      const back = lobby.enter('Amy').run('join-by-code', { code: rejoinCode, watch: false });
      lobby.clock.advance();
      expect(back.game.isMyTurn).toBe(true);
    }
  });
});

test.each([
  ['before its game', () => undefined, LIMITS.abandonedRoomMs],
  ['during its game', ({ amy }) => amy.run('start'), LIMITS.abandonedGameMs],
  ['after its game', ({ amy, room }) => amy.run('start') && advance(room.session.match), LIMITS.abandonedRoomMs],
])('a room that is abandoned %s closes on time, and leaves no timer', (_when, prepare, keptMs) => {
  const lobby = new TestLobby();
  const table = lobby.table();
  prepare(table);
  for (const { member } of [table.amy, table.bob]) lobby.disconnect(member);
  lobby.clock.advance(keptMs - 1);
  expect(lobby.rooms).toHaveLength(1);
  lobby.clock.advance(1);
  expect([lobby.rooms, lobby.clock.timers.size]).toEqual([[], 0]);
  expect(table.cy.snapshot).toMatchObject({ room: null, notice: 'That table has closed.' });
});

test('reopening takes away the seat of someone who has left', () => {
  const { amy, bob, room } = playing({ options: { rounds: '1', cash: '1500' } });
  advance(room.session.match);
  bob.run('leave', { keepSeat: false });
  expect(amy.run('reopen').room.names).toEqual(['Amy']);
});

test('a game in which nobody has moved is back after a restart, with the same cards', () => {
  const folder = scratchFolder();
  const start = () => storingLobby(folder);
  const first = start();
  const { view } = first.table({ gameId: 'uno-classic' }).amy.run('start').game;
  first.stop();
  const second = start();
  const amy = second.enter('Amy', { key: 'key of Amy' });
  amy.run('arrive');
  expect(amy.game.view).toEqual(view);
});

test('a rematch reads the board again if a damaged save has lost its copy', () => {
  const folder = scratchFolder();
  const start = () => storingLobby(folder);
  const first = start();
  const { amy: host, room } = first.table({ options: { rounds: '1', cash: '1500' } });
  host.run('start');
  first.stop();
  rmSync(join(folder, 'playing', room.session.autosave.id, 'journal.jsonl'));
  const second = start();
  const amy = second.enter('Amy', { key: 'key of Amy' });
  amy.run('arrive');
  advance(second.rooms[0].session.match);
  expect(amy.run('rematch', { sameDeal: false }).game.view.table.squares).toHaveLength(40);
});

test('nothing starts the bots of a lobby that has stopped', () => {
  const lobby = new TestLobby();
  const amy = lobby
    .enter('Amy')
    .run('open', { gameId: 'monopoly-quick', bots: ['easy'], isPrivate: true, start: true });
  amy.run('pause-bots', { isPaused: true });
  while (amy.game.isMyTurn) amy.move();
  lobby.stop();
  amy.send('pause-bots', { isPaused: false });
  expect(lobby.clock.timers.size).toBe(0);
});
