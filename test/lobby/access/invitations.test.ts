import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { newInvitation } from '../../../source/core/codes.ts';
import { LIMITS } from '../../../source/lobby/limits.ts';
import { openLocalLobby } from '../../../source/lobby/local.ts';
import { parseAddress } from '../../../source/lobby/protocol/invitation.ts';
import { FakeClock } from '../../support/clock.ts';
import { logIn, storingLobby, TestClient, TestLobby } from '../../support/lobby.ts';
import { scratchFolder } from '../../support/program.ts';

const WRONG = 'that invitation is mistyped, or its table has closed';
const accept = (guest, name) =>
  guest.run('set-name', { name }).run('join', { roomId: guest.snapshot.invitedTo.id, watch: false });

test('an invitation has at least 50 random bits', () => {
  const codes = Array.from({ length: 2000 }, newInvitation);
  const bits = [...codes[0]].map((_letter, place) => Math.log2(new Set(codes.map((code) => code[place])).size));
  expect(bits.reduce((sum, part) => sum + part)).toBeGreaterThan(50);
  expect(new Set(codes).size).toBe(codes.length);
});

test.each([
  ['example.org', { host: 'example.org' }],
  [' 203.0.113.9:2200 ', { host: '203.0.113.9', port: 2200 }],
  ['[2001:db8::1]:22', { host: '2001:db8::1', port: 22 }],
  ...['', 'a b', 'a;b', '$(x)', '-oProxyCommand=x', 'me@example.org', 'a:0', 'a:65536'].map((text) => [
    text,
    undefined,
  ]),
])('the address %j is read as %j', (text, address) => {
  expect(parseAddress(text).value).toEqual(address);
});

describe('on a server', () => {
  test('an invitation leads to its table, even a private one, once a name has been given', () => {
    const lobby = new TestLobby();
    const { amy, room } = lobby.table({ isPrivate: true });
    const guest = lobby.logIn(room.invitation.toUpperCase()).run('arrive');
    expect(guest.snapshot).toMatchObject({ name: 'Guest', room: null, invitedTo: { hostName: 'Amy' } });
    accept(guest, 'Di');
    expect(amy.room.names).toEqual(['Amy', 'Bob', 'Di']);
    expect(lobby.log.join()).not.toContain(room.invitation);
    expect(guest.run('leave', { keepSeat: false }).snapshot).toMatchObject({ invitedTo: null, isGuest: false });
  });

  test('wrong invitations use up the guesses of an address, except for a key that has a seat', () => {
    const lobby = new TestLobby();
    const { room } = lobby.table();
    for (let guess = 0; guess < LIMITS.guesses; guess++) expect(lobby.logIn(`join-${guess}`).reason).toBe(WRONG);
    expect(lobby.logIn(room.invitation).reason).toBe('too many wrong codes: wait a minute');
    expect(lobby.logIn(room.invitation, { key: 'key of Bob' }).reason).toBeUndefined();
    expect(lobby.logIn(room.invitation, { address: '::2' }).reason).toBeUndefined();
    lobby.clock.advance(60_000);
    expect(lobby.logIn(room.invitation).reason).toBeUndefined();
  });

  test('a key whose seat has a connection in it is not seated again unasked', () => {
    const lobby = new TestLobby();
    const { room } = lobby.table();
    const again = lobby.logIn(room.invitation, { key: 'key of Bob' }).run('set-name', { name: 'Bob' }).run('arrive');
    expect(again.snapshot).toMatchObject({ room: null, heldSeats: [{ seat: 1, isAway: false }] });
  });

  test('a name is remembered for its key through a restart, and then no longer asked for', () => {
    const folder = scratchFolder();
    storingLobby(folder).logIn('root', { key: 'key' }).run('set-name', { name: 'Di' });
    storingLobby(folder).logIn('root', { key: 'key', isProgram: true }).run('set-name', { name: 'Robo' });
    const lobby = storingLobby(folder);
    expect([lobby.logIn('root', { key: 'key' }), lobby.logIn('root')].map(({ snapshot }) => snapshot.name)).toEqual([
      'Di',
      'root',
    ]);
    const { room } = lobby.table();
    expect(lobby.logIn(room.invitation, { key: 'key' }).run('arrive').room.names).toEqual(['Amy', 'Bob', 'Di']);
  });

  test('only so many names are remembered, and a file of them that cannot be read is left alone', () => {
    const folder = scratchFolder();
    const lobby = storingLobby(folder, { names: 2 });
    const nameOf = (key) => lobby.logIn('root', { key }).snapshot.name;
    for (const key of 'abc') lobby.logIn('root', { key }).run('set-name', { name: key });
    expect([...'abc'].map(nameOf)).toEqual(['root', 'b', 'c']);
    writeFileSync(join(folder, 'names.json'), '{"version":99}');
    lobby.logIn('root', { key: 'd' }).run('set-name', { name: 'd' });
    expect([nameOf('d'), readFileSync(join(folder, 'names.json'), 'utf8')]).toEqual(['root', '{"version":99}']);
  });
});

describe('at home', () => {
  function home(folder = scratchFolder()) {
    const local = openLocalLobby(folder, { clock: new FakeClock(), saving: 'from-first-move', preferences: {} });
    onTestFinished(local.close);
    return { ...local, folder, amy: new TestClient(local.client) };
  }

  function hosting() {
    const local = home();
    local.amy
      .run('set-name', { name: 'Amy' })
      .run('open', { gameId: 'monopoly-quick', bots: [], isPrivate: true, start: false });
    const { invitation } = local.lobby.rooms[0];
    const bob = accept(logIn(local.lobby, invitation, { key: 'key of Bob' }), 'Bob');
    return { ...local, invitation, bob };
  }

  function started() {
    const table = hosting();
    table.amy.run('set-shuffle', { isShuffled: false }).run('start').move('roll');
    return { ...table, saveId: table.amy.room.saveId };
  }

  test('nobody gets in without the invitation, and with it only to that table', () => {
    const { lobby, invitation, amy } = hosting();
    expect(logIn(lobby, 'bob').reason).toBe('this table takes an invitation: ask its host for the line');
    expect(logIn(lobby, `${invitation}x`).reason).toBe(WRONG);
    const guest = logIn(lobby, invitation);
    const request = { gameId: 'uno-stack', players: [{ name: 'Eve', bot: null }], options: {} };
    const attempts = [
      guest.send('open', { gameId: 'uno-stack', bots: [], isPrivate: true, start: true }),
      guest.send('start-private', { request }),
      guest.send('open-local', { request, start: true }),
      guest.send('resume', { saveId: 'any' }),
    ];
    expect([attempts.filter(({ ok }) => ok), amy.room.names]).toEqual([[], ['Amy', 'Bob']]);
  });

  test("a guest who is made the host can neither see nor change the owner's board, nor remove the owner", () => {
    const { amy, bob } = hosting();
    const board = join(process.cwd(), 'examples', 'harbour-town');
    amy.run('set-options', { options: { board } }).run('pass-hosting', { name: 'Bob' });
    expect(JSON.stringify(bob.snapshot)).not.toContain('harbour-town');
    expect(bob.send('set-options', { options: { board: '/etc' } }).ok).toBe(false);
    expect(bob.send('remove-player', { name: 'Amy' }).reason).toBe('the table runs on the machine of Amy');
    expect(bob.run('set-options', { options: { rounds: '2' } }).run('start').game.view.table.squares).toHaveLength(20);
    expect(amy.run('pass-hosting', { name: 'Amy' }).room.isHost).toBe(true);
  });

  test('the friends are sent home when the owner quits, and the same invitation leads them back to the game', () => {
    const first = started();
    const { invitation, folder, saveId } = first;
    const { view } = first.bob.run('say', { text: 'Nice roll' }).game;
    let isDisconnected = false;
    first.bob.member.disconnected.subscribe(() => {
      isDisconnected = true;
    });
    first.close();
    expect([isDisconnected, first.bob.snapshot.notice]).toEqual([true, expect.stringContaining('The game is saved')]);

    const { amy, lobby } = home(folder);
    expect(logIn(lobby, invitation).reason).toBe(WRONG);
    amy.run('resume', { saveId, withFriends: true });
    lobby.options.clock.advance(3_600_000);
    expect([amy.game.isPaused, amy.statuses]).toEqual([true, ['host', 'away']]);
    const bob = logIn(lobby, invitation, { key: 'key of Bob' }).run('arrive');
    expect([bob.game.view, bob.room.chat.at(-3).text]).toEqual([view, 'Nice roll']);
    amy.run('pause-game', { isPaused: false });
    expect([amy, bob].filter(({ game }) => game.isMyTurn)).toHaveLength(1);
  });

  test.each([
    ['Ctrl+C', ({ close }) => close()],
    ['it was closed on purpose', ({ amy }) => amy.run('leave', { keepSeat: false })],
    ['its program was killed', ({ lobby }) => lobby.stop()],
  ])('between games, a table can be reopened with its score and its invitation, a year after %s', (_how, end) => {
    const first = started();
    first.amy.run('end-game', { isFor: true });
    end(first);
    const { amy, lobby, saves } = home(first.folder);
    lobby.options.clock.advance(365 * 86_400_000);
    expect(amy.keptRooms).toMatchObject([{ names: ['Amy', 'Bob'], score: { games: 1 } }]);
    amy.run('reopen-room', { id: amy.keptRooms[0].id });
    expect([logIn(lobby, first.invitation).reason, amy.room.score.games]).toEqual([undefined, 1]);
    expect(saves.statusOf(first.saveId)).toBe('finished');
  });

  test('a table that is closed before the first move of a game is brought back by "Continue"', () => {
    const first = started();
    first.amy.run('end-game', { isFor: true }).run('rematch', { sameDeal: false }).run('leave', { keepSeat: false });
    const { amy, lobby, saves } = home(first.folder);
    expect(saves.listedIds('playing')).toHaveLength(1);
    amy.run('resume', { saveId: saves.latest('listed').id, withFriends: true });
    expect([logIn(lobby, first.invitation).reason, amy.room.score.games, amy.game.moveNumber]).toEqual([
      undefined,
      1,
      0,
    ]);
  });

  test.each([
    ['was deleted', ({ saves }, saveId) => saves.remove(saveId)],
    [
      'is ruined',
      ({ folder }, saveId) =>
        ['game.json', 'journal.jsonl'].map((name) => writeFileSync(join(folder, 'playing', saveId, name), '')),
    ],
    ['went on at one keyboard', ({ amy }, saveId) => amy.run('resume', { saveId }).run('leave', { keepSeat: false })],
  ])('a table whose game %s can still be reopened', (_how, take) => {
    const { close, folder, saveId } = started();
    close();
    take(home(folder), saveId);
    expect(home(folder).amy.keptRooms).toHaveLength(1);
  });

  test('a table that is open can be neither reopened nor deleted in another window', () => {
    const { folder, close } = hosting();
    const { amy } = home(folder);
    const [{ id }] = amy.keptRooms;
    expect(['reopen-room', 'delete-room'].map((type) => amy.send(type, { id }).reason)).toEqual(
      Array(2).fill('that table is open in another window'),
    );
    close();
    expect([amy.run('delete-room', { id }).snapshot.archive.keptRooms, readdirSync(join(folder, 'tables'))]).toEqual([
      [],
      [],
    ]);
  });

  test('a table to which nobody could have been invited is not kept', () => {
    const { amy } = home();
    amy.run('open', { gameId: 'uno-classic', bots: [], isPrivate: true, start: false });
    expect(amy.run('leave', { keepSeat: false }).keptRooms).toEqual([]);
  });

  test('the game can also go on at one keyboard', () => {
    const { close, folder, saveId } = started();
    close();
    expect(home(folder).amy.run('resume', { saveId }).room).toMatchObject({ isLocal: true, game: { seats: [0, 1] } });
  });

  test('a table whose file is damaged still leaves its game', () => {
    const { close, folder, saveId, lobby } = started();
    const path = join(folder, 'tables', `${lobby.rooms[0].id}.json`);
    close();
    writeFileSync(path, '{');
    expect(home(folder).amy.run('resume', { saveId, withFriends: true }).room.isLocal).toBe(true);
    expect(existsSync(path)).toBe(true);
  });
});
