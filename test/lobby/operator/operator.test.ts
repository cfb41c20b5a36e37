import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { admit } from '../../../source/lobby/access/arrival.ts';
import { createClient } from '../../../source/lobby/create-client.ts';
import { ban, unban } from '../../../source/lobby/operator/banning.ts';
import { closeRoom, serverStatusOf } from '../../../source/lobby/operator/operator.ts';
import { unwrap } from '../../support/games.ts';
import { storingLobby, TestClient } from '../../support/lobby.ts';
import { scratchFolder } from '../../support/program.ts';

const BANNED = 'you are banned from this server';
const far = (address, key = null) => ({ origin: 'network', address, key });

function running() {
  const folder = scratchFolder();
  const table = storingLobby(folder).game();
  const { lobby } = table;
  return { ...table, folder, ban: (name) => ban(lobby, lobby.options.bans, name) };
}

test('the status has the tables and the connections, and nothing that lets anyone into a seat', () => {
  const { lobby, amy, bob, room } = running();
  const { rejoinCode } = bob.run('say', { text: 'between us' }).room;
  amy.run('pause-game', { isPaused: true });
  lobby.disconnect(bob.member);
  const status = serverStatusOf(lobby);
  const code = room.code.toUpperCase();
  expect(status).toMatchObject({
    tables: [
      { code, game: 'monopoly-quick', state: 'paused', seats: [{ name: 'Amy', status: 'host' }, { status: 'away' }] },
    ],
    connections: [{ name: 'Amy', key: 'key of Amy', table: code }, { name: 'Cy' }],
  });
  expect(
    [rejoinCode, room.invitation, 'between us'].filter((secret) => JSON.stringify(status).includes(secret)),
  ).toEqual([]);
});

test('closing a table tells its people, and leaves no file or timer', () => {
  const { lobby, clock, folder, bob, room } = running();
  expect(closeRoom(lobby, 'nope').reason).toBe('no table has the code "nope"');
  unwrap(closeRoom(lobby, room.code.toUpperCase()));
  expect(bob.snapshot).toMatchObject({ room: null, notice: "The server's operator has closed that table." });
  expect([readdirSync(join(folder, 'tables')), readdirSync(join(folder, 'playing')), clock.timers.size]).toEqual([
    [],
    [],
    0,
  ]);
});

test.each(['there', 'away'])(
  'a ban takes the seat of someone who is %s, and lasts through a restart until it is lifted',
  (where) => {
    const { lobby, folder, amy, bob, ban } = running();
    if (where === 'away') lobby.disconnect(bob.member);
    expect(ban('bob').value).toBe(
      'Banned Bob, which keeps out the key key of Bob, and newcomers who use that name and show no ssh key.',
    );
    expect([amy.statuses, amy.lastMessage]).toEqual([
      ['host', 'left'],
      "The server's operator banned Bob, and a bot plays on.",
    ]);
    lobby.stop();
    const next = storingLobby(folder);
    expect([next.logIn('Rob', { key: 'key of Bob' }).reason, next.logIn('bob').reason]).toEqual([BANNED, BANNED]);
    for (const key of [null, 'browser:new'])
      expect(next.logIn('Di', { key }).send('set-name', { name: 'Bob\u200d' }).reason).toBe(
        'that name is banned on this server',
      );
    unwrap(unban(next, next.options.bans, 'Bob'));
    expect(storingLobby(folder).logIn('Bob', { key: 'key of Bob' }).reason).toBeUndefined();
  },
);

test.each([false, true])(
  'from a network, a ban goes by the address and the key, and not by the name (away: %s)',
  (isAway) => {
    const { lobby, ban } = running();
    const eve = lobby.logIn('Eve', far('203.0.113.9', 'key of Eve'));
    eve.run('open', { gameId: 'uno-stack', bots: [], isPrivate: true, start: true });
    if (isAway) lobby.disconnect(eve.member);
    unwrap(ban('Eve'));
    expect(lobby.rooms).toHaveLength(1);
    const logins = [
      ['Ev', far('203.0.113.9')],
      ['Ev', far('203.0.113.10', 'key of Eve')],
      ['Eve', far('203.0.113.10')],
    ];
    expect(logins.map((login) => lobby.logIn(...login).reason)).toEqual([BANNED, BANNED, undefined]);
  },
);

test("a name that several people have is not guessed at, and a ban of one's key spares the other", () => {
  const { lobby, bob, ban } = running();
  lobby.logIn('Bob', { key: 'another key' });
  expect(ban('Zed').reason).toBe('nobody called "Zed" is connected or has a seat');
  expect(ban('Bob').reason).toMatch(
    /several people.*key of Bob \(playing at table \w+\) or another key \(in the lobby\)/,
  );
  unwrap(ban('another key'));
  expect(bob.game.seats).toEqual([1]);
  expect(lobby.logIn('Bob', { key: 'key of Bob' }).reason).toBeUndefined();
});

describe('at a shared address', () => {
  const HOME = '203.0.113.9';

  function housemates() {
    const folder = scratchFolder();
    const lobby = storingLobby(folder);
    const [ann, ben, eve] = [['Ann', 'key of Ann'], ['Ben'], ['Eve', 'key of Eve']].map(([name, key]) =>
      lobby.logIn(name, far(HOME, key)),
    );
    const { code } = ann.run('open', { gameId: 'uno-classic', bots: [], isPrivate: true, start: false }).room;
    for (const other of [ben, eve]) other.run('join-by-code', { code, watch: false });
    ann.run('set-shuffle', { isShuffled: false }).run('start');
    return { folder, lobby, ann, ben, ban: (name) => ban(lobby, lobby.options.bans, name) };
  }

  test('a ban puts out only the person named, and says who stays', () => {
    const { ann, ban } = housemates();
    expect(ban('Eve').value).toBe(
      `Banned Eve, which keeps out the key key of Eve, and newcomers from the address ${HOME}.\nAnn and Ben, at the same address, stay.`,
    );
    expect(ann.statuses).toEqual(['host', 'here', 'left']);
  });

  test('the others come back by their key or their code, even after a restart, and newcomers stay out', () => {
    const { folder, lobby, ben, ban } = housemates();
    const { rejoinCode, code } = ben.room;
    unwrap(ban('Eve'));
    lobby.stop();
    const next = storingLobby(folder);
    const admits = (key, given) => admit(next, { user: 'Zed', ...far(HOME, key) }, given).ok;
    expect([admits('key of Ann'), admits(null, rejoinCode.toUpperCase())]).toEqual([true, true]);
    expect([admits(null), admits('new key'), admits(null, code), admits('key of Eve', rejoinCode)]).toEqual(
      Array(4).fill(false),
    );
  });

  test('a key that was there at the time still works without a seat, but a code leads only to its seat', () => {
    const { lobby, ann, ben, ban } = housemates();
    const { rejoinCode, code } = ben.room;
    unwrap(ban('Eve'));
    ann.run('leave', { keepSeat: false });
    const open = { gameId: 'uno-stack', bots: [], isPrivate: true, start: true };
    expect(lobby.logIn('Ann', far(HOME, 'key of Ann')).send('open', open).ok).toBe(true);
    const member = unwrap(admit(lobby, { user: 'Zed', ...far(HOME, 'new key') }, rejoinCode));
    const zed = new TestClient(createClient(lobby, member), member);
    expect([zed.send('open', open).reason, zed.send('join-by-code', { code, watch: true }).reason]).toEqual(
      Array(2).fill('a ban covers this connection, so it can only go back to its own seat'),
    );
    expect(zed.run('join-by-code', { code: rejoinCode }).game.seats).toEqual([1]);
  });

  test('a ban of the address itself puts out everyone there, and names them', () => {
    const { lobby, ban } = housemates();
    expect([ban(HOME).value.match(/Banned \w+/g), lobby.rooms]).toEqual([
      ['Banned Ann', 'Banned Ben', 'Banned Eve'],
      [],
    ]);
  });
});

test('two people of one name who have no key are told apart', () => {
  const { lobby, room, ban } = running();
  const [first, second] = [0, 1].map(() => lobby.logIn('Di').run('join-by-code', { code: room.code, watch: true }));
  expect(ban('Di').reason).toContain(`Di/${second.member.id} (watching table`);
  unwrap(ban(`Di/${second.member.id}`));
  expect([first.room === null, second.room === null]).toEqual([false, true]);
});

test('a friend who shares the key of someone banned keeps their seat, and comes back by its code', () => {
  const lobby = storingLobby(scratchFolder());
  const { amy, room } = lobby.table();
  const rob = lobby.enter('Rob', { key: 'key of Bob' }).run('join-by-code', { code: room.code, watch: false });
  const { rejoinCode } = rob.room;
  amy.run('start');
  expect(ban(lobby, lobby.options.bans, 'Bob').value).toMatch(/^Banned Bob, .*\nRob, with the same key, stays\.$/);
  const admits = (code) => admit(lobby, { user: 'Rob', ...far('::1', 'key of Bob') }, code).ok;
  expect([amy.statuses, admits(undefined), admits(rejoinCode)]).toEqual([['host', 'left', 'here'], false, true]);
});
