import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ban, closeTable, statusOf, unban } from '../../source/lobby/operator.ts';
import { unwrap } from '../support/games.ts';
import { storingLobby } from '../support/lobby.ts';
import { scratchFolder } from '../support/program.ts';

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
  const status = statusOf(lobby);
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
  expect(closeTable(lobby, 'nope').reason).toBe('no table has the code "nope"');
  unwrap(closeTable(lobby, room.code.toUpperCase()));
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
    expect(ban('bob').value).toBe('Banned Bob, by the key key of Bob and that name.');
    expect(amy.statuses).toEqual(['host', 'left']);
    lobby.stop();
    const next = storingLobby(folder);
    expect([next.logIn('Rob', { key: 'key of Bob' }).reason, next.logIn('bob').reason]).toEqual([BANNED, BANNED]);
    expect(next.logIn('Di').send('set-name', { name: 'Bob' }).reason).toBe(BANNED);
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
  expect(ban('Bob').reason).toMatch(/several people.*key of Bob or another key/);
  unwrap(ban('another key'));
  expect(bob.game.seats).toEqual([1]);
  expect(lobby.logIn('Bob', { key: 'key of Bob' }).reason).toBeUndefined();
});
