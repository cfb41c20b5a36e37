import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../../source/core/lists.ts';
import { RemoteApp } from '../../../source/tui/remote/remote-app.tsx';
import { storingLobby, TestLobby } from '../../support/lobby.ts';
import { scratchFolder } from '../../support/program.ts';
import { overWire } from '../../support/wire.ts';
import { Mounted } from '../../tui/support.tsx';

const recordsOf = (client) => client.run('read-archive', { request: { page: 'records' } }).snapshot.archive;
const leadersFor = (client) => recordsOf(client).leaders.lists.flatMap(({ people }) => people.map(({ name }) => name));
const resign = (client) => client.run('move', { move: 'resign', moveNumber: client.game.moveNumber });

/** A server on which Bob has resigned some games against Amy, and both are back in the lobby. */
function played(games) {
  const folder = scratchFolder();
  const lobby = storingLobby(folder);
  const { amy, bob, cy } = lobby.game({ gameId: 'uno-classic' });
  for (const game of range(games)) {
    lobby.clock.advance(60_000);
    if (game > 0) amy.run('rematch', { sameDeal: false });
    resign(bob);
  }
  const news = [amy, bob, cy].map(({ game }) => game.news);
  for (const client of [cy, bob, amy]) client.run('leave', { keepSeat: false });
  return { folder, lobby, amy, bob, cy, news };
}

test('each player is told their own rating, and has it by their key after a restart', () => {
  const { folder, news } = played(1);
  expect(news).toEqual([[expect.stringContaining('Amy is rated')], [expect.stringContaining('Bob is rated')], []]);
  const lobby = storingLobby(folder);
  expect(recordsOf(lobby.enter('Zoe', { key: 'key of Amy' })).people).toMatchObject([{ games: 1, wins: 1 }]);
  expect(recordsOf(lobby.enter('Amy', { key: 'another key' })).people).toEqual([]);
  expect(recordsOf(lobby.enter('Amy')).problem).toContain('your ssh has offered none');
});

test('a player can stay off the leaders for good, and no page has a key', () => {
  const { folder, bob, cy } = played(5);
  expect(leadersFor(cy)).toEqual(['Amy', 'Bob']);
  expect(JSON.stringify(recordsOf(bob))).not.toContain('key of');
  bob.run('set-listed', { isListed: false });
  expect(leadersFor(storingLobby(folder).enter('Cy'))).toEqual(['Amy']);
  writeFileSync(join(folder, 'unlisted.json'), '{');
  expect(leadersFor(cy)).toEqual([]);
  expect(recordsOf(cy).problem).toContain('unlisted.json cannot be read');
});

test('a banned player is not among the leaders', () => {
  const { lobby, cy } = played(5);
  lobby.options.bans.set([{ name: 'Amy', key: 'key of Amy', address: null, spared: [] }]);
  expect(leadersFor(cy)).toEqual(['Bob']);
});

test('a player who leaves once they are out still has the loss', () => {
  const lobby = storingLobby(scratchFolder());
  const { amy, bob } = lobby.game({ gameId: 'uno-classic', bots: ['easy'] });
  resign(bob).run('leave', { keepSeat: false });
  resign(amy);
  expect(recordsOf(bob).people[0].ruleSets[0].history[0].change).toBeLessThan(0);
});

test('a loser cannot take a win away by leaving the game to a bot', () => {
  const lobby = storingLobby(scratchFolder());
  const { amy, bob } = lobby.game({ gameId: 'uno-classic' });
  resign(bob.run('autoplay', { isOn: true }).run('autoplay', { isOn: false }));
  expect(amy.game.news).toEqual([expect.stringMatching(/Amy is rated \d+ \(\+/)]);
});

test('a game in which a bot stood in for the winner is not rated', () => {
  const lobby = storingLobby(scratchFolder());
  const { amy, bob } = lobby.game({ gameId: 'monopoly-classic' });
  amy.run('play-turn', { seat: 0 });
  lobby.clock.advance(1000);
  expect(resign(bob).game.news).toEqual(["Not rated: the game was played with a bot's moves."]);
});

test("a guest at a player's own machine cannot read its records", () => {
  const guest = new TestLobby({ place: 'home' }).enter('Bob', { key: 'key of Bob' });
  expect(guest.send('read-archive', { request: { page: 'records' } }).ok).toBe(false);
});

test('the records cross the wire, and their screen has the switch for the leaders', () => {
  const { lobby, bob, cy } = played(5);
  const screen = new Mounted(<RemoteApp client={overWire(lobby, bob).remote} />);
  screen.choose('Records and leaders').refresh();
  expect(screen.reach('Leaders').words).toMatch(/1\. Amy \d+.*2\. Bob \d+/);
  screen.choose('Be listed');
  expect(leadersFor(cy)).toEqual(['Amy']);
});
