import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../source/lobby/limits.ts';
import { Timeline } from '../../../source/match/timeline.ts';
import { readHistory } from '../../../source/storage/saves/saves.ts';
import { unwrap } from '../../support/games.ts';
import { storingLobby, TestLobby } from '../../support/lobby.ts';
import { advance } from '../../support/matches.ts';
import { scratchFolder } from '../../support/program.ts';

const HOUR = 3_600_000;
const SHORT = { options: { rounds: '1', cash: '1500' } };
const playing = (settings) => new TestLobby().game(settings);
const knock = (client, room) => client.send('join-by-code', { code: room.code, watch: false });
const answer = (client, asker, isYes) => client.send('answer-request', { memberId: asker.member.id, isYes });

describe("the host's pause", () => {
  test('stops the moves, the bots and every timer, and the turn goes on with the time that it had', () => {
    const { lobby, clock, amy, bob, match } = playing({
      gameId: 'monopoly-classic',
      options: { cash: '1500', minutes: '5' },
      turnSeconds: 15,
    });
    clock.advance(5000);
    amy.run('pause-game', { isPaused: true });
    expect(bob.game).toMatchObject({ isPaused: true, deadline: null });
    expect([
      amy.send('move', { move: 'roll', moveNumber: 0 }).reason,
      bob.send('instruct', { moves: [] }).reason,
    ]).toEqual(Array(2).fill('The game is paused.'));
    lobby.disconnect(bob.member);
    clock.advance(HOUR);
    expect([match.moveNumber, amy.statuses]).toEqual([0, ['host', 'away']]);
    expect(amy.run('pause-game', { isPaused: false }).game).toMatchObject({
      deadline: clock.now() + 10_000,
      minutesLeft: 5,
    });
  });

  test('can be ended by the next host, and does not outlast the game', () => {
    const { lobby, clock, amy, bob } = playing();
    lobby.disconnect(amy.run('pause-game', { isPaused: true }).member);
    clock.advance(LIMITS.graceMs);
    bob.run('pause-game', { isPaused: false }).run('pause-game', { isPaused: true }).run('end-game', { isFor: true });
    expect(bob.run('rematch', { sameDeal: false }).game.isPaused).toBe(false);
  });
});

describe('a player who is removed', () => {
  function removed() {
    const table = playing();
    const { rejoinCode } = table.bob.room;
    table.amy.run('remove-player', { name: 'Bob' });
    return { ...table, rejoinCode };
  }

  test('is told so, and a bot takes the seat', () => {
    const { clock, amy, bob } = removed();
    expect(bob.snapshot).toMatchObject({ room: null, heldSeats: [], notice: 'Amy removed you from the table.' });
    expect(amy.lastMessage).toBe('Amy removed Bob, and a bot plays on.');
    while (amy.game.isMyTurn) amy.move();
    clock.advance();
    expect(amy.game.view.table.round).toBe(2);
  });

  test('cannot come back on that connection, with their key or with their rejoin code', () => {
    const { lobby, bob, room, rejoinCode } = removed();
    const again = lobby.enter('Rob', { key: 'key of Bob' });
    for (const client of [bob, again]) {
      expect(knock(client, room).reason).toBe('you were removed from that table');
      expect(client.send('join', { roomId: room.id, watch: true }).ok).toBe(false);
      expect(client.send('join-by-code', { code: rejoinCode, watch: false }).ok).toBe(false);
    }
  });

  test('must wait like any newcomer if they leave their key off, and sees nothing meanwhile', () => {
    const { lobby, amy, cy, room } = removed();
    const [rob, di] = ['Rob', 'Di'].map((name) => lobby.enter(name));
    for (const client of [rob, di]) unwrap(knock(client, room));
    expect(rob.snapshot).toMatchObject({ room: null, waitingAt: { hostName: 'Amy' } });
    expect([rob.send('say', { text: 'hi' }).ok, answer(cy, rob, true).ok, answer(rob, rob, true).ok]).toEqual([
      false,
      false,
      false,
    ]);
    unwrap(answer(amy, rob, false));
    unwrap(answer(amy, di, true));
    expect(rob.snapshot).toMatchObject({ room: null, waitingAt: null, notice: 'Amy did not let you in.' });
    expect(di.room.spectators.map(({ name }) => name)).toEqual(['Cy', 'Di']);
  });

  test('cannot pester the host without limit, and a request goes with its connection', () => {
    const { lobby, amy, room } = removed();
    const outcomes = Array.from({ length: LIMITS.entries + 1 }, () => {
      const rob = lobby.enter('Rob');
      const { ok } = knock(rob, room);
      lobby.disconnect(rob.member);
      return ok;
    });
    expect([outcomes.indexOf(false), amy.room.requests]).toEqual([LIMITS.entries, []]);
    expect(knock(lobby.enter('Di', { address: '::2' }), room).ok).toBe(true);
  });

  test('leaves no second connection behind, and no seat that they stood up from', () => {
    const { lobby, amy, bob, room } = playing();
    const second = lobby.enter('Rob', { key: 'key of Bob' }).run('join-by-code', { code: room.code, watch: true });
    bob.run('leave', { keepSeat: true }).run('join-by-code', { code: room.code, watch: true });
    amy.run('remove-spectator', { memberId: bob.member.id });
    expect([second.room, amy.statuses, knock(bob, room).ok]).toEqual([null, ['host', 'left'], false]);
  });

  test('leaves no vote or mute to whoever gets the seat', () => {
    const { amy, bob, cy } = playing();
    bob.run('end-game', { isFor: true });
    amy.run('mute-offers', { seat: 1, isMuted: true }).run('remove-player', { name: 'Bob' });
    amy.run('give-seat', { name: 'Bob', memberId: cy.member.id });
    expect([cy.game.wantsToEnd, amy.game.mutedSeats]).toEqual([false, []]);
  });

  test('does not keep out the others, who still come back by their keys', () => {
    const { lobby, amy } = removed();
    lobby.disconnect(amy.member);
    expect(lobby.enter('Amy', { key: 'key of Amy' }).run('arrive').game.seats).toEqual([0]);
  });

  test('can be a spectator, or away, but not the host or a bot', () => {
    const { lobby, amy, bob, cy } = playing({ bots: ['easy'] });
    lobby.disconnect(bob.member);
    amy.run('remove-player', { name: 'bob' }).run('remove-spectator', { memberId: cy.member.id });
    expect([amy.statuses, cy.room]).toEqual([['host', 'bot', 'left'], null]);
    expect(['Amy', 'Bolt', 'Zed'].map((name) => amy.send('remove-player', { name }).reason)).toEqual([
      'you cannot remove yourself',
      'no person is in the seat of Bolt',
      'no player is called "Zed"',
    ]);
  });
});

describe('a latecomer', () => {
  test.each(['monopoly-quick', 'monopoly-classic', 'uno-classic'])(
    "plays on in a bot's seat of %s under their own name, and the game still saves and replays",
    (gameId) => {
      const folder = scratchFolder();
      const lobby = storingLobby(folder);
      const { amy, cy, match, clock, room } = lobby.game({ gameId, bots: ['hard'] });
      advance(match, 4);
      amy.run('give-seat', { name: 'Bolt', memberId: cy.member.id });
      expect(amy.lastMessage).toBe('Cy took the seat of Bolt.');
      while (!cy.game.isMyTurn) advance(match, 1);
      clock.advance(HOUR);
      cy.move();
      expect(cy.game.log.at(-1)[0].text).toMatch(/^Cy /);
      expect(JSON.stringify(cy.game.view)).not.toContain('Bolt');
      lobby.stop();

      const back = storingLobby(folder).enter('Cy', { key: 'key of Cy' }).run('arrive');
      expect(back.game).toMatchObject({ seats: [1], players: [{}, { name: 'Cy', bot: null }, {}], notice: null });
      const { id } = room.session.autosave;
      const history = unwrap(readHistory(join(folder, 'playing', id)));
      expect([Timeline.of(history).reason, history.moves.length]).toEqual([undefined, match.moves.length]);
    },
  );

  test('ends the hints and the pause of a host who was alone with bots', () => {
    const lobby = new TestLobby();
    const amy = lobby
      .enter('Amy')
      .run('open', { gameId: 'monopoly-quick', bots: ['easy', 'easy'], isPrivate: false, start: true });
    const cy = lobby.enter('Cy').run('join-by-code', { code: amy.room.code, watch: false });
    amy.run('pause-bots', { isPaused: true }).run('give-seat', { name: 'Bolt', memberId: cy.member.id });
    for (let step = 0; step < 9; step++) {
      lobby.clock.advance();
      [amy, cy].find(({ game }) => game.isMyTurn).move();
    }
    expect([amy.send('hint').ok, amy.send('undo').ok]).toEqual([false, false]);
  });

  test('gets no seat in a game whose seed the host chose, and the next game there has a fresh one', () => {
    const lobby = new TestLobby();
    const players = [
      { name: 'Amy', bot: null },
      { name: 'Bolt', bot: 'easy' },
    ];
    const amy = lobby
      .enter('Amy')
      .run('start-private', { request: { gameId: 'uno-classic', players, options: {}, seed: 'mine' } });
    const cy = lobby.enter('Cy').run('join-by-code', { code: amy.room.code, watch: false });
    expect(cy.send('ask-for-seat', { name: 'Bolt' }).reason).toBe('nobody can join a game whose deal is known');
    amy.run('end-game', { isFor: true }).run('reopen').run('start');
    expect([lobby.rooms[0].session.match.seed === 'mine', cy.game.seats.length]).toEqual([false, 1]);
  });

  test('is seated at the rematch, in the place of someone who has left, unlike one who came to watch', () => {
    const { lobby, amy, bob, cy, match, room } = playing(SHORT);
    const di = lobby.enter('Di');
    unwrap(knock(di, room));
    bob.run('leave', { keepSeat: false });
    advance(match);
    expect(amy.run('rematch', { sameDeal: false }).room.names).toEqual(['Di', 'Amy']);
    expect([di.game.isMyTurn, cy.game.seats]).toEqual([true, []]);
  });
});

describe('a request for a seat', () => {
  function asked() {
    const table = playing();
    table.lobby.disconnect(table.bob.member);
    table.clock.advance(LIMITS.graceMs);
    table.cy.run('ask-for-seat', { name: 'Bob' });
    return table;
  }

  test('leaves its asker a spectator after a no', () => {
    const { amy, cy } = asked();
    unwrap(answer(amy, cy, false));
    expect([cy.lastMessage, answer(amy, cy, true).ok, cy.game.seats]).toEqual(['Amy said no to Cy.', false, []]);
  });

  test('goes when the holder comes back', () => {
    const { lobby, amy } = asked();
    expect(amy.room.requests).toHaveLength(1);
    lobby.enter('Bob', { key: 'key of Bob' }).run('arrive');
    expect(amy.room.requests).toEqual([]);
  });
});

describe('the hosting', () => {
  test('can be passed on to a person who is there', () => {
    const { amy, bob } = playing({ bots: ['easy'] });
    expect(amy.send('pass-hosting', { name: 'Bolt' }).ok).toBe(false);
    amy.run('pass-hosting', { name: 'Bob' });
    expect([bob.room.isHost, amy.send('pause-game', { isPaused: true }).reason]).toEqual([
      true,
      'only Bob can do that',
    ]);
  });

  test('stays with the host after a restart, whoever is first to return', () => {
    const folder = scratchFolder();
    const first = storingLobby(folder);
    const { amy, bob } = first.game();
    first.stopStoring();
    for (const { member } of [amy, bob]) first.disconnect(member);
    first.stop();
    const second = storingLobby(folder);
    const back = (name) => second.enter(name, { key: `key of ${name}` }).run('arrive');
    expect(['Bob', 'Amy'].map((name) => back(name).room.isHost)).toEqual([false, true]);
  });

  test('stays with a program only until a person is there', () => {
    const lobby = new TestLobby();
    const amy = lobby.enter('Amy').run('open', { gameId: 'uno-classic', bots: [], isPrivate: false, start: false });
    const robo = lobby.enter('Robo', { isProgram: true }).run('join-by-code', { code: amy.room.code, watch: false });
    expect([amy.run('leave', { keepSeat: false }).room, robo.room.isHost]).toEqual([null, true]);
    expect(amy.run('join-by-code', { code: robo.room.code, watch: false }).room.isHost).toBe(true);
  });
});

describe('an evening', () => {
  function winnersOf({ session: { match } }) {
    return advance(match).status.winners.map((seat) => match.config.players[seat].name);
  }

  test('keeps its table, and a score, through a rematch and another game', () => {
    const { amy, bob, room } = playing(SHORT);
    const winners = winnersOf(room);
    amy.run('rematch', { sameDeal: false });
    winners.push(...winnersOf(room));
    amy.run('reopen').run('choose-game', { gameId: 'uno-classic' }).run('start');
    winners.push(...winnersOf(room));
    const { games, winners: counted } = bob.room.score;
    expect([games, counted.flatMap(({ name, wins }) => Array(wins).fill(name)).sort()]).toEqual([3, winners.sort()]);
    expect(counted[0].wins).toBe(Math.max(...counted.map(({ wins }) => wins)));
  });

  test('has its chat, score, pause, invitation and removals back after a restart', () => {
    const folder = scratchFolder();
    const first = storingLobby(folder);
    const { amy, bob, cy, room } = first.game(SHORT);
    winnersOf(room);
    amy
      .run('rematch', { sameDeal: false })
      .run('pause-game', { isPaused: true })
      .run('remove-spectator', { memberId: cy.member.id });
    const { chat, score } = bob.run('say', { text: 'Back in five' }).room;
    first.stop();

    const second = storingLobby(folder);
    const back = second.logIn(room.invitation, { key: 'key of Bob' }).run('arrive');
    expect(back.room).toMatchObject({ score, game: { isPaused: true } });
    expect(back.room.chat.slice(0, chat.length)).toEqual(chat);
    expect(knock(second.enter('Cy', { key: 'key of Cy' }), room).reason).toBe('you were removed from that table');
  });

  test('does not count a game that was ended before anyone had moved', () => {
    expect(playing().amy.run('end-game', { isFor: true }).room.score.games).toBe(0);
  });

  test("keeps a player's wins under a new name", () => {
    const { amy, bob, room } = playing(SHORT);
    bob.move('resign');
    amy.run('reopen').run('set-name', { name: 'Amelia' });
    expect(room.score.winners).toEqual([{ name: 'Amelia', wins: 1 }]);
  });

  test('does not lose what was said to a flood of announcements', () => {
    const { amy, bob, clock } = playing();
    bob.run('say', { text: 'Remember me' });
    for (let count = 0; count < 200; count++) {
      amy.run('pause-game', { isPaused: count % 2 === 0 });
      clock.advance(LIMITS.repeatMs);
    }
    expect([amy.room.chat.length, amy.room.chat[0].text]).toEqual([LIMITS.chatKept, 'Remember me']);
  });

  test('keeps only so much of its chat', () => {
    const { amy } = new TestLobby({ limits: { chatKept: 3 } }).game();
    for (const text of 'abcd') amy.run('say', { text });
    expect(amy.room.chat.map(({ text }) => text)).toEqual(['b', 'c', 'd']);
  });
});
