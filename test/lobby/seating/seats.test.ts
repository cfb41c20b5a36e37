import { describe, expect, test } from 'vitest';
import { admit } from '../../../source/lobby/access/arrival.ts';
import { LIMITS } from '../../../source/lobby/limits.ts';
import { unwrap } from '../../support/games.ts';
import { storingLobby, TestLobby } from '../../support/lobby.ts';
import { advance } from '../../support/matches.ts';
import { scratchFolder } from '../../support/program.ts';

const MINUTE = LIMITS.graceMs;
const TOO_SOON = 'that seat is kept for Bob until they have been away for a minute';
const give = (host, name, taker) => host.send('give-seat', { name, memberId: taker.member.id });
const byCode = (client, code) => client.send('join-by-code', { code, watch: false });
const withKey = (lobby, name) => lobby.enter(name, { key: `key of ${name}` });

/** A game of Uno that waits for Amy, in which Cy has been given the seat that Bob dropped from. */
function given(lobby = new TestLobby()) {
  const table = lobby.game({ gameId: 'uno-classic' });
  const { amy, bob, cy, clock } = table;
  const old = { code: bob.room.rejoinCode, hand: bob.game.view.hand };
  lobby.disconnect(bob.member);
  clock.advance(MINUTE);
  unwrap(give(amy, 'Bob', cy));
  return { ...table, old };
}

describe('the seat of someone who has dropped', () => {
  test.each([false, true])('can be given or asked for only after a minute (paused: %s)', (isPaused) => {
    const { lobby, clock, amy, bob, cy } = new TestLobby().game();
    if (isPaused) amy.run('pause-game', { isPaused });
    lobby.disconnect(bob.member);
    clock.advance(MINUTE - 1);
    expect([give(amy, 'Bob', cy).reason, cy.send('ask-for-seat', { name: 'Bob' }).reason]).toEqual([
      TOO_SOON,
      TOO_SOON,
    ]);
    clock.advance(1);
    cy.run('ask-for-seat', { name: 'Bob' });
    expect(amy.run('answer-request', { memberId: cy.member.id, isYes: true }).room.names).toEqual(['Amy', 'Cy']);
  });

  test('is kept for a whole minute again after each return, and after the table was empty', () => {
    const { lobby, clock, amy, bob, cy } = new TestLobby().game();
    bob.run('leave', { keepSeat: true });
    clock.advance(MINUTE);
    bob.run('arrive').run('leave', { keepSeat: true });
    expect(give(amy, 'Bob', cy).reason).toBe(TOO_SOON);
    lobby.disconnect(amy.member);
    clock.advance(10 * MINUTE);
    expect(give(withKey(lobby, 'Amy').run('arrive'), 'Bob', cy).reason).toBe(TOO_SOON);
  });

  test('is not locked against its own code by the wrong guesses of someone at the same address', () => {
    const { lobby, bob, room } = new TestLobby().game();
    const { rejoinCode } = bob.room;
    lobby.disconnect(bob.member);
    for (let guess = 0; guess <= LIMITS.guesses; guess++) byCode(lobby.enter('Mal'), 'zzzzz');
    expect(byCode(lobby.enter('Di'), room.code).reason).toBe('too many wrong codes: wait a minute');
    expect(admit(lobby, { user: room.invitation, key: null, address: '::1' }, rejoinCode).ok).toBe(true);
    expect(lobby.enter('Bob').run('join-by-code', { code: rejoinCode }).game.seats).toEqual([1]);
  });

  test('goes to nobody by their name, and only the host answers for it', () => {
    const lobby = new TestLobby();
    const { amy, bob, room } = lobby.table({ gameId: 'uno-classic' });
    const [di, eve] = ['Di', 'Eve'].map((name) => lobby.enter(name).run('join-by-code', { code: room.code }));
    amy.run('start');
    const { hand } = eve.game.view;
    lobby.disconnect(eve.member);
    const back = lobby.enter('Eve').run('join-by-code', { code: room.code });
    expect([back.game.seats, amy.room.requests]).toEqual([[], []]);
    lobby.clock.advance(MINUTE);
    const yes = { memberId: back.run('ask-for-seat', { name: 'Eve' }).member.id, isYes: true };
    expect([bob, di].map((one) => one.send('answer-request', yes).reason)).toEqual(
      Array(2).fill('only Amy can do that'),
    );
    amy.run('answer-request', yes);
    expect([back.game.view.hand, bob.lastMessage]).toEqual([hand, 'A newcomer called Eve took the seat of Eve.']);
  });

  test('is not given to someone who has a seat already, who can simply sit down in that again', () => {
    const { amy, bob, room } = new TestLobby().game({ bots: ['easy'] });
    bob.run('leave', { keepSeat: true }).run('join-by-code', { code: room.code, watch: true });
    expect(give(amy, 'Bolt', bob).reason).toBe('Bob already has the seat of Bob');
    expect(bob.run('sit-down').game.seats).toEqual([2]);
    bob.run('leave', { keepSeat: true }).run('join-by-code', { code: room.code, watch: true });
    expect(bob.run('ask-for-seat', { name: 'bob' }).game.seats).toEqual([2]);
  });

  test('is covered after a minute of play in all, however often the game is paused or the others drop', () => {
    const { clock, amy, bob } = new TestLobby().game();
    bob.run('leave', { keepSeat: true });
    for (let count = 0; count < 6; count++) {
      expect(amy.statuses[1]).toBe('away');
      clock.advance(MINUTE / 6);
      amy.run('pause-game', { isPaused: true }).run('leave', { keepSeat: true });
      clock.advance(MINUTE);
      amy.run('arrive').run('pause-game', { isPaused: false });
    }
    expect(amy.statuses[1]).toBe('covered');
  });
});

describe('a seat that is given', () => {
  test('moves whole, with a new name and a new code, and the table is told', () => {
    const { amy, cy, old } = given();
    expect([amy.lastMessage, amy.room.names, amy.game.view.table.names]).toEqual([
      'Cy took the seat of Bob.',
      ['Amy', 'Cy'],
      ['Amy', 'Cy'],
    ]);
    expect([cy.game.view.hand, cy.room.rejoinCode === old.code, amy.game.botSeats]).toEqual([old.hand, false, []]);
  });

  test.each([
    ['key', ({ lobby }) => lobby.enter('root', { key: 'key of Bob' }).run('arrive')],
    ['code', ({ lobby, old }) => lobby.enter('root').run('join-by-code', { code: old.code })],
    ['invitation', ({ lobby, room }) => lobby.logIn(room.invitation, { key: 'key of Bob' }).run('arrive')],
  ])('leaves its earlier holder, who comes back by their %s, to watch and ask', (_way, comeBack) => {
    const table = given();
    const bob = comeBack(table);
    expect([bob.game.seats, bob.game.view.hand, bob.room.rejoinCode, table.cy.game.seats]).toEqual([[], [], null, [1]]);
    expect(bob.lastMessage).toBe('Bob is watching: their seat was given away.');
    table.cy.run('leave', { keepSeat: false });
    expect(bob.send('ask-for-seat', { name: 'Cy' }).ok).toBe(true);
  });

  test('and given back leaves the newcomer nothing, even after a rematch and a restart', () => {
    const folder = scratchFolder();
    const { lobby, clock, amy, cy, room, old } = given(storingLobby(folder));
    const cysCode = cy.room.rejoinCode;
    const bob = withKey(lobby, 'Bob').run('arrive');
    cy.run('leave', { keepSeat: true });
    clock.advance(MINUTE);
    unwrap(give(amy, 'Cy', bob));
    amy.run('end-game', { isFor: true }).run('rematch', { sameDeal: false });
    lobby.stop();
    const next = storingLobby(folder);
    for (const code of [cysCode, old.code, room.code]) {
      const intruder = withKey(next, 'Cy');
      byCode(intruder, code);
      expect([intruder.room?.game.seats ?? [], intruder.snapshot.heldSeats]).toEqual([[], []]);
    }
    expect(withKey(next, 'Bob').run('arrive').game.seats).toHaveLength(1);
  });

  test('makes its newcomer the one who is removed, and who wins', () => {
    const removed = given();
    removed.amy.run('remove-player', { name: 'Cy' });
    expect(byCode(withKey(removed.lobby, 'Cy'), removed.room.code).reason).toBe('you were removed from that table');
    expect(withKey(removed.lobby, 'Bob').run('arrive').snapshot.waitingAt).not.toBeNull();

    const folder = scratchFolder();
    const { lobby, amy, room } = given(storingLobby(folder));
    expect(amy.move('resign').room.score.winners).toEqual([{ name: 'Cy', wins: 1 }]);
    const { players } = unwrap(lobby.options.saves.history(room.session.autosave.id)).config;
    expect(players.map(({ name }) => name)).toEqual(['Amy', 'Cy']);
  });

  test('sends an earlier holder to the door only once, if the host is asked about newcomers', () => {
    const { lobby, amy } = given();
    amy.run('remove-player', { name: 'Cy' });
    const first = withKey(lobby, 'Bob').run('arrive');
    amy.run('answer-request', { memberId: first.member.id, isYes: false });
    expect(withKey(lobby, 'Bob').run('arrive').snapshot).toMatchObject({ room: null, waitingAt: null });
  });

  test('is refused to a program that comes with the old code', () => {
    const { lobby, old } = given();
    expect(byCode(lobby.enter('Bob', { isProgram: true }), old.code).reason).toBe('that seat was given away');
  });
});

describe('the hosting', () => {
  test.each([false, true])('passes only once the host has been away for a minute (paused: %s)', (isPaused) => {
    const { lobby, clock, amy, bob, cy } = new TestLobby().game();
    if (isPaused) amy.run('pause-game', { isPaused });
    lobby.disconnect(amy.member);
    clock.advance(MINUTE - 1);
    const attempts = [give(bob, 'Amy', cy), bob.send('remove-player', { name: 'Amy' })];
    expect(attempts.map(({ reason }) => reason)).toEqual(Array(2).fill('only Amy can do that'));
    clock.advance(1);
    expect([bob.room.isHost, bob.room.chat.filter(({ text }) => text.includes('Bob is now the host.')).length]).toEqual(
      [true, 1],
    );
  });

  test('stays with a host who drops for a moment', () => {
    const { lobby, clock, amy, bob } = new TestLobby().game();
    lobby.disconnect(amy.member);
    clock.advance(1000);
    const back = withKey(lobby, 'Amy').run('arrive');
    clock.advance(10 * MINUTE);
    expect([back.room.isHost, bob.room.isHost]).toEqual([true, false]);
  });

  test.each([false, true])('ends a pause when it falls to a program (the host keeps the seat: %s)', (keepSeat) => {
    const lobby = new TestLobby();
    const amy = lobby.enter('Amy').run('open', { gameId: 'uno-classic', bots: [], isPrivate: false, start: false });
    const robo = lobby.enter('Robo', { isProgram: true }).run('join-by-code', { code: amy.room.code });
    amy.run('start').run('pause-game', { isPaused: true }).run('leave', { keepSeat });
    lobby.clock.advance(2 * MINUTE);
    expect(robo.game).toMatchObject({ isPaused: false, isMyTurn: true });
  });

  test('passes at once when the host leaves for good', () => {
    const { amy, bob } = new TestLobby().game();
    amy.run('leave', { keepSeat: false });
    expect(bob.lastMessage).toBe('Amy has left, and a bot plays on. Bob is now the host.');
  });
});

describe('every way into a table checks removals', () => {
  test("a removed person cannot use the code of somebody else's seat", () => {
    const { lobby, amy, bob } = new TestLobby().game();
    amy.run('remove-player', { name: 'Bob' });
    for (const client of [bob, withKey(lobby, 'Bob')])
      expect(byCode(client, amy.room.rejoinCode).reason).toBe('you were removed from that table');
  });

  test('a removed key does not lead to the seat of a friend who shares it, who comes back by their code', () => {
    const lobby = new TestLobby();
    const { amy, room } = lobby.table();
    const rob = lobby.enter('Rob', { key: 'key of Bob' }).run('join-by-code', { code: room.code });
    const { rejoinCode } = rob.room;
    amy.run('start').run('remove-player', { name: 'Bob' });
    lobby.disconnect(rob.member);
    const again = withKey(lobby, 'Bob').run('arrive');
    expect([again.room, again.snapshot.heldSeats, again.send('rejoin', { roomId: room.id, seat: 2 }).ok]).toEqual([
      null,
      [],
      false,
    ]);
    expect(again.run('join-by-code', { code: rejoinCode }).game.seats).toEqual([2]);
  });

  test('a player who is removed on a second device is kept out with both keys', () => {
    const { lobby, amy, bob, room } = new TestLobby().game();
    withKey(lobby, 'Phone').run('join-by-code', { code: bob.room.rejoinCode });
    amy.run('remove-player', { name: 'Bob' });
    expect(['Bob', 'Phone'].map((name) => byCode(withKey(lobby, name), room.code).ok)).toEqual([false, false]);
  });

  test('a removed player who follows the invitation again is told why, in the lobby', () => {
    const { lobby, amy, room } = new TestLobby().game();
    amy.run('remove-player', { name: 'Bob' });
    expect(lobby.logIn(room.invitation, { key: 'key of Bob' }).run('arrive').snapshot).toMatchObject({
      room: null,
      invitedTo: null,
      notice: 'You were removed from that table.',
    });
  });
});

describe('a new game', () => {
  const rematch = ({ amy }) => amy.run('end-game', { isFor: true }).run('rematch', { sameDeal: false });
  const namesAfter = (table) => rematch(table).room.names.toSorted();

  test('seats a newcomer and the earlier holder of their seat, each under their own name', () => {
    const table = given();
    withKey(table.lobby, 'Bob').run('arrive');
    expect(namesAfter(table)).toEqual(['Amy', 'Bob', 'Cy']);
  });

  test.each([
    ['said so', (cy) => cy.run('sit-down')],
    ['asked for a seat', (cy) => cy.run('ask-for-seat', { name: 'Bolt' })],
  ])('seats a spectator who has %s', (_how, wish) => {
    const table = new TestLobby().game({ bots: ['easy'] });
    wish(table.cy);
    expect(namesAfter(table)).toEqual(['Amy', 'Bob', 'Bolt', 'Cy']);
  });

  test('has a bot make way for a person at a full table', () => {
    const table = new TestLobby().game({ bots: ['easy', 'easy', 'easy'] });
    table.cy.run('sit-down');
    expect(namesAfter(table)).toEqual(['Amy', 'Bob', 'Bolt', 'Cog', 'Cy']);
  });

  test("deals a removed player's bot in under a name of its own", () => {
    const table = new TestLobby().game();
    table.amy.run('remove-player', { name: 'Bob' });
    expect(rematch(table).game.players).toEqual([
      { name: 'Bolt', bot: 'normal' },
      { name: 'Amy', bot: null },
    ]);
  });

  test('that is being set up seats someone who waits as soon as there is room, and at the latest when it starts', () => {
    const [roomy, full] = [0, 1].map(() => new TestLobby().table({ bots: ['easy', 'easy', 'easy'] }));
    for (const { cy } of [roomy, full]) cy.run('sit-down');
    expect(roomy.amy.run('remove-seat', { seat: 1 }).lastMessage).toBe('Cy sat down.');
    expect(full.amy.run('start').room.names).toEqual(['Amy', 'Bolt', 'Cog', 'Bob', 'Cy']);
  });

  test('gives no second seat to someone who came back before their old connection had gone', () => {
    const table = new TestLobby().game();
    const again = withKey(table.lobby, 'Bob').run('join-by-code', { code: table.room.code });
    table.lobby.disconnect(table.bob.member);
    expect(again.room.seats.map(({ isKeptForMe }) => isKeptForMe)).toEqual([false, true]);
    expect([namesAfter(table), again.game.seats]).toEqual([['Amy', 'Bob'], [0]]);
  });

  test('takes the number off the name of someone whose earlier seat has gone', () => {
    const lobby = new TestLobby();
    const { amy, room } = lobby.table();
    const enter = () => lobby.enter('Di').run('join-by-code', { code: room.code });
    lobby.disconnect(enter().member);
    expect(enter().room.names).toEqual(['Amy', 'Bob', 'Di', 'Di 2']);
    lobby.clock.advance(MINUTE);
    expect(amy.room.names).toEqual(['Amy', 'Bob', 'Di']);
  });
});

test.each([
  ['has left', ({ bob }) => bob.run('leave', { keepSeat: false })],
  ['has asked for one', ({ bob }) => bob.run('autoplay', { isOn: true })],
  ['has been away for a minute', ({ bob, clock }) => bob.run('leave', { keepSeat: true }) && clock.advance(MINUTE)],
])('everyone is told that a bot plays the seat of someone who %s', (_why, act) => {
  const table = new TestLobby().game({ bots: ['easy'] });
  expect(table.cy.game.botSeats).toEqual([1]);
  act(table);
  expect(table.cy.game.botSeats).toEqual([1, 2]);
});

test('a name with an invisible character in it gets neither a seat nor a score of its own beside the plain one', () => {
  const { lobby, amy, bob, room, match } = new TestLobby().game({ options: { rounds: '1', cash: '1500' } });
  advance(match);
  amy.run('reopen');
  expect(bob.send('set-name', { name: 'Amy\u200d' }).reason).toMatch(/^two players are called/);
  expect(lobby.enter('Amy\u200d').run('join-by-code', { code: room.code }).room.names.at(-1)).toBe('Amy\u200d 2');
});
