import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { monopolyAdvisor } from '../../../source/bots/monopoly/advisor.ts';
import { Timeline } from '../../../source/match/timeline.ts';
import { unwrap } from '../../support/games.ts';
import { logIn } from '../../support/lobby.ts';
import { scratchFolder } from '../../support/program.ts';
import { connect, gameForTwo, move, newKeyPair, playToTheEnd, startServer, untilAll } from '../../support/ssh.ts';

const TABLE = join('tables', 'fixture1.json');

/** A copy of the version 1 folder, with some fields of its table changed. */
function storedFolder(changes = {}) {
  const folder = scratchFolder();
  cpSync(new URL('../../fixtures/server/v1', import.meta.url), folder, { recursive: true });
  const path = join(folder, TABLE);
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), ...changes }));
  return folder;
}

test('a table stored in version 1 opens, and its game goes on', async () => {
  const server = await startServer({ folder: storedFolder() });
  const amy = await connect(server, 'Amy', { command: 'join amyamyamy2' });
  const bob = await connect(server, 'Bob', { command: 'join bbbbbbbbb2' });
  await untilAll([amy, bob], 'Bob is back.');
  expect(amy.text).toContain('Amy: played Yellow 9 · 6 cards');
  expect(bob.text).toContain('Amy played Yellow 9.');
  const [room] = server.lobby.rooms;
  expect(room).toMatchObject({ code: 'tab23', setup: { settings: { isPrivate: true, turnSeconds: 120 } } });
  await move(bob, room.session.match, '0');
  await (await connect(server, room.invitation)).until('What is your name?');
  expect(JSON.parse(readFileSync(join(server.folder, TABLE), 'utf8')).invitation).toBe(room.invitation);
});

test('a table stored in version 2 opens with its order of play, its piece and its minutes', async () => {
  const folder = scratchFolder();
  cpSync(new URL('../../fixtures/server/v2', import.meta.url), folder, { recursive: true });
  const server = await startServer({ folder });
  const bob = await connect(server, 'Bob', { command: 'join kk2d8psgzu' });
  await bob.until('10 min');
  const [{ setup, session }] = server.lobby.rooms;
  expect(setup.seats).toMatchObject([{ name: 'Bob', piece: 'Thimble' }, { name: 'Amy' }, { name: 'Bolt' }]);
  expect([setup.settings.isShuffled, session.match.notice]).toEqual([true, null]);
});

test("an evening stored in version 2 opens with its invitation, chat, score and removals, and the server's names and bans", async () => {
  const folder = scratchFolder();
  cpSync(new URL('../../fixtures/server/v2', import.meta.url), folder, { recursive: true });
  const { lobby } = await startServer({ folder });
  const invite = (key) => logIn(lobby, 'join-fixture3abc', { key });
  expect(invite('SHA256:di').run('arrive').room).toMatchObject({
    chat: [{ speaker: 'Di', text: 'Same again?' }, { text: 'Di is back.' }],
    score: {
      games: 3,
      winners: [
        { name: 'Di', wins: 2 },
        { name: 'Bolt', wins: 1 },
      ],
    },
  });
  expect(invite('SHA256:removed').run('arrive').snapshot.notice).toMatch(/removed/);
  expect([invite('SHA256:known').snapshot.name, invite('SHA256:banned').reason]).toEqual([
    'Zoë',
    'you are banned from this server',
  ]);
});

test('seats that version 2 had lent go back to their owners with new codes, and the others keep theirs', async () => {
  const folder = scratchFolder();
  cpSync(new URL('../../fixtures/server/v2-lent', import.meta.url), folder, { recursive: true });
  const { lobby } = await startServer({ folder });
  const seatsBy = (key, code) => {
    const client = logIn(lobby, 'root', { key });
    client.send(code === undefined ? 'arrive' : 'join-by-code', { code });
    const seats = client.room?.game.seats ?? [];
    lobby.disconnect(client.member);
    return seats;
  };
  const borrowers = [seatsBy('key of Cy'), seatsBy('key of Cy', 'mjv26haath'), seatsBy('key of Fay', '3a73947t7k')];
  const owners = [seatsBy(null, 'kqczscs6w9'), seatsBy('key of Bob'), seatsBy('key of Di'), seatsBy('key of Ed')];
  expect([borrowers.flat(), owners.flat(), seatsBy(null, 'tkayszvwb3')]).toEqual([[], [0, 1, 2, 3], [3]]);
});

test('a table stored in version 3 opens with its former holder and its seen hands, and its game replays', async () => {
  const folder = scratchFolder();
  cpSync(new URL('../../fixtures/server/v3', import.meta.url), folder, { recursive: true });
  const { lobby } = await startServer({ folder });
  const [{ session, seenHands }] = lobby.rooms;
  expect(logIn(lobby, 'root', { key: 'key of Bob' }).run('arrive').lastMessage).toMatch(/^Bob is watching: their seat/);
  expect([seenHands.changes.given, session.match.notice]).toEqual([[2, 1], null]);
  expect(unwrap(Timeline.of(session.match)).last.hands).toEqual(session.match.state.hands);
});

test('a version 3 ban that lists no spared keys is still in force', async () => {
  const folder = scratchFolder();
  const items = [{ name: 'Eve', key: 'key of Eve', address: null }];
  writeFileSync(join(folder, 'bans.json'), JSON.stringify({ version: 3, items }));
  const { lobby } = await startServer({ folder });
  expect(logIn(lobby, 'root', { key: 'key of Eve' }).reason).toBe('you are banned from this server');
});

test('a table stored in version 4 opens with its seats, and its game replays', async () => {
  const folder = scratchFolder();
  cpSync(new URL('../../fixtures/server/v4', import.meta.url), folder, { recursive: true });
  const [{ setup, session }] = (await startServer({ folder })).lobby.rooms;
  expect([setup.seats.map(({ name }) => name), session.match.notice]).toEqual([['Amy', 'Bob'], null]);
  expect(session.match.state.table.players[0].position).toBe(6);
  expect(unwrap(Timeline.of(session.match)).last).toEqual(session.match.state);
});

test.for([
  [{ version: 999 }, 'is from a newer version of the program'],
  [{ game: 'chess' }, 'is from a newer version of the program'],
  [{ chairs: 'none' }, 'is damaged'],
  [{ options: { points: 'many' } }, 'its options are damaged'],
])('a table with %j is logged and kept, and the server starts', async ([changes, message]) => {
  const server = await startServer({ folder: storedFolder(changes) });
  expect(server.log.join()).toContain(message);
  expect(server.lobby.rooms.length).toBe(0);
  expect(existsSync(join(server.folder, TABLE))).toBe(true);
});

test('a table that expired while the server was down is gone at the start', async () => {
  const server = await startServer({ folder: storedFolder({ emptySince: 0 }) });
  expect(server.log.join()).toContain('closed, expired');
  expect(existsSync(join(server.folder, TABLE))).toBe(false);
});

test('a table whose game was over is open again after a restart', async () => {
  const first = await startServer();
  const key = newKeyPair();
  const { amy, bob, match } = await gameForTwo(first, { amy: { key }, options: { rounds: '1' } });
  await playToTheEnd([amy, bob], match);
  for (const player of [amy, bob]) player.drop();
  await first.stop();
  const back = await connect(await startServer({ folder: first.folder }), 'Amy', { key });
  await back.until('Start the game');
  expect(back.text).toContain('Bob, away');
});

test('a table follows its game to a new save, when the old one is deleted under it', async () => {
  const server = await startServer();
  const { amy, bob, match, room } = await gameForTwo(server);
  await move(amy, match, 'enter');
  const { autosave } = room.session;
  const lost = autosave.id;
  rmSync(join(server.folder, 'games', 'playing', lost), { recursive: true });
  await move([amy, bob][match.status.toAct], match, 'enter');
  expect(autosave.id).not.toBe(lost);
  expect(JSON.parse(readFileSync(join(server.folder, 'tables', `${room.id}.json`), 'utf8')).save).toBe(autosave.id);
});

test('a game that a bot fails in is kept, and its table opens again', async () => {
  const choose = vi.spyOn(monopolyAdvisor, 'choose').mockImplementation(() => {
    throw new Error('out of ideas');
  });
  onTestFinished(() => choose.mockRestore());
  const server = await startServer();
  const { amy, bob, room } = await gameForTwo(server, { settings: { turnSeconds: 15 } });
  const { id } = room.session.autosave;
  server.clock.advance(15_000);
  await untilAll([amy, bob], 'The game had to stop, after an error on the server.');
  expect(server.log.join()).toContain(`error: out of ideas; game ${id} is kept`);
  expect(existsSync(join(server.folder, 'games', 'playing', id, 'game.json'))).toBe(true);
});
