import { describe, expect, test } from 'vitest';
import { range } from '../../../source/core/lists.ts';
import { gameById } from '../../../source/games/catalog.ts';
import { describeRoom, describeScore, describeTeams } from '../../../source/lobby/protocol/wording/describe.ts';
import { shuffledPlayers } from '../../../source/match/players.ts';
import { describeOutcome } from '../../../source/match/snapshot.ts';
import { configFor } from '../../support/games.ts';
import { storingLobby, TestLobby } from '../../support/lobby.ts';
import { advance } from '../../support/matches.ts';
import { scratchFolder } from '../../support/program.ts';

const uno = gameById('uno-classic');
const TEAMS = { gameId: uno.id, options: { teams: 'on' } };
const partnerOf = (names, name) => names[(names.indexOf(name) + 2) % 4];

function inTeams(settings, lobby = new TestLobby()) {
  const table = lobby.table(settings);
  table.amy.run('choose-game', TEAMS);
  const friend = (name) => lobby.enter(name).run('join-by-code', { code: table.room.code, watch: false });
  return { lobby, friend, ...table };
}

describe('choosing teams', () => {
  test('fills the seats with bots, which go again with the teams', () => {
    const { amy } = inTeams({ bots: ['hard'] });
    expect(describeTeams(amy.room)).toBe('Amy and Bob against Bolt and Rusty');
    expect(amy.run('set-options', { options: { teams: '' } }).room.names).toEqual(['Amy', 'Bolt', 'Bob']);
  });

  test('sets aside the bots that are too many, and refuses too many people', () => {
    const { amy, friend } = inTeams({ bots: ['easy', 'easy', 'easy'] });
    expect(amy.room.names).toEqual(['Amy', 'Bolt', 'Cog', 'Bob']);
    expect(amy.run('set-options', { options: {} }).room.names).toHaveLength(5);
    for (const name of ['Di', 'Eve', 'Flo']) friend(name);
    expect(amy.send('set-options', TEAMS).reason).toBe('teams are for 4 players, not 5');
    expect(amy.room.options.teams).toBe('');
  });

  test("gives a friend the seat of a bot that only filled it, and keeps the host's own", () => {
    const { amy, friend } = inTeams({ bots: ['hard'] });
    friend('Di');
    expect(amy.room.names).toEqual(['Amy', 'Bolt', 'Bob', 'Di']);
  });

  test('keeps the partners that the host chose when teams are switched off and on', () => {
    const { amy } = inTeams();
    amy.run('pair', { name: 'Amy', partner: 'Bob' }).run('choose-game', { gameId: 'uno-flip', options: {} });
    expect(partnerOf(amy.run('set-options', TEAMS).room.names, 'Amy')).toBe('Bob');
  });

  test('keeps the number of seats at four', () => {
    const { amy } = inTeams();
    expect(amy.send('add-bot').reason).toBe('teams are for 4 players, not 5');
    expect(amy.send('remove-seat', { seat: 3 }).reason).toBe('teams are for 4 players, not 3');
  });

  test.each(['open-local', 'start-private'])('is refused by %s for three players', (type) => {
    const request = { ...TEAMS, players: configFor(uno, { players: 3 }).players };
    const amy = new TestLobby().enter('Amy', { origin: 'keyboard' });
    expect(amy.send(type, { request, start: true }).reason).toBe('teams are for 4 players, not 3');
  });
});

test('friends take the seats of bots until four people sit, and a bot takes the seat of one who leaves', () => {
  const { lobby, amy, bob, friend } = inTeams();
  expect([lobby.listedRooms[0].isJoinable, describeRoom(lobby.listedRooms[0])]).toEqual([
    true,
    'in teams: Amy, Bob, Rusty, Mags',
  ]);
  friend('Di');
  friend('Eve');
  expect(friend('Flo').room).toMatchObject({ names: ['Amy', 'Bob', 'Di', 'Eve'], isJoinable: false });
  bob.run('leave', { keepSeat: false });
  expect(amy.room.names).toEqual(['Amy', 'Flo', 'Di', 'Eve']);
  expect(amy.run('remove-player', { name: 'Di' }).room.names).toEqual(['Amy', 'Flo', 'Rusty', 'Eve']);
});

test('the host pairs any two players, and the teams outlast other changes and a restart', () => {
  const folder = scratchFolder();
  const { lobby, amy } = inTeams({}, storingLobby(folder));
  amy.run('pair', { name: 'mags', partner: 'Amy' }).run('set-options', { options: { teams: 'on', points: '100' } });
  const { names } = amy.room;
  expect(partnerOf(names, 'Amy')).toBe('Mags');
  expect(amy.send('pair', { name: 'Amy', partner: 'Amy' }).reason).toBe('name two different players');
  expect(amy.send('pair', { name: 'Amy', partner: 'Zed' }).reason).toBe('no player is called "Zed"');
  lobby.stop();
  expect(storingLobby(folder).rooms[0].setup.seats.map(({ name }) => name)).toEqual(names);
});

test('a shuffle keeps partners opposite, and lets anyone start', () => {
  const { players } = configFor(uno, { players: 4 });
  const orders = range(60).map((seed) =>
    shuffledPlayers({ game: uno, options: TEAMS.options }, players, `${seed}`).map(({ name }) => name),
  );
  expect(new Set(orders.map((names) => partnerOf(names, 'Amy')))).toEqual(new Set(['Mia']));
  expect(new Set(orders.map(String)).size).toBe(8);
});

test('both partners win and score, and a rematch keeps the teams although a player has left', () => {
  const { amy, bob, room } = inTeams({ isShuffled: true });
  amy.run('pair', { name: 'Amy', partner: 'Mags' }).run('start');
  advance(room.session.match);
  const [first, second] = amy.game.winners.map((seat) => amy.room.names[seat]);
  expect(partnerOf(amy.room.names, first)).toBe(second);
  expect(describeOutcome(amy.game)).toBe(`${first} and ${second} win!`);
  expect(describeScore(amy.room)).toContain(`1 game: ${first} 1, ${second} 1, `);
  bob.run('leave', { keepSeat: false });
  const { names } = amy.run('rematch', { sameDeal: false }).room;
  expect([names.length, names.includes('Bob'), partnerOf(names, 'Amy')]).toEqual([4, false, 'Mags']);
});
