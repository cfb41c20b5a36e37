import { expect, onTestFinished, test, vi } from 'vitest';
import { openLocalLobby } from '../../../source/lobby/local.ts';
import { LocalApp } from '../../../source/tui/local-app.tsx';
import { FakeClock } from '../../support/clock.ts';
import { TestClient } from '../../support/lobby.ts';
import { advance, matchOf } from '../../support/matches.ts';
import { scratchFolder } from '../../support/program.ts';
import { savedGame } from '../../support/saves.ts';
import { Mounted } from '../../tui/support.tsx';

function home(count, rules = 'monopoly-quick', moves = 2) {
  const folder = scratchFolder();
  for (let seed = 0; seed < count; seed++) savedGame(rules, { folder, moves, seed: `${seed}` }).autosave.close();
  const clock = new FakeClock({ time: Date.now() });
  const local = openLocalLobby(folder, { clock, saving: 'from-deal', preferences: {} });
  onTestFinished(local.close);
  const amy = new TestClient(local.client);
  const read = (request) => amy.run('read-archive', { request }).snapshot.archive;
  return { ...local, amy, clock, read };
}

test('files are read only when a page is asked for, and the menu reads only the latest save', () => {
  const { amy, saves, lobby, read } = home(3);
  const spies = [vi.spyOn(saves, 'read'), vi.spyOn(lobby.options.roomFiles, 'readAll')];
  const reads = () => spies.map(({ mock }) => mock.calls.length);
  expect([amy.snapshot.archive, reads()]).toEqual([null, [0, 0]]);
  const menu = read({ page: 'menu' });
  expect(menu.latest.id).toBe(saves.ids('playing')[0]);
  expect(amy.run('set-notice').snapshot.archive).toBe(menu);
  expect(reads()).toEqual([1, 1]);
});

test("a bot's solitaire is not compared with par", () => {
  const { clock, read, amy, lobby } = home(0);
  lobby.options.records.addGame('a', advance(matchOf('uno-stack', { players: ['normal'] })));
  read({ page: 'records' });
  clock.advance(1000);
  expect(amy.snapshot.archive.solo.par.other.games).toBe(0);
});

test('the records come at once as plain data, and par follows unless the player has gone', () => {
  const { amy, clock, read, close, lobby } = home(1, 'uno-stack', 5000);
  expect(read({ page: 'records' }).solo.par).toBeNull();
  clock.advance(1000);
  expect(amy.snapshot.archive.solo.par.other.games).toBe(1);
  expect(JSON.parse(JSON.stringify(amy.snapshot.archive))).toEqual(amy.snapshot.archive);
  read({ page: 'records' });
  const [member] = lobby.members;
  close();
  clock.advance(1000);
  expect(member.archive.page).toBeNull();
});

test('a history that cannot be read leaves the list in place', () => {
  const { amy, read } = home(1);
  const list = read({ page: 'playing', count: 40 });
  const request = { page: 'history', saveId: list.saves[0].id };
  expect(amy.send('read-archive', { request }).reason).toContain('is not finished');
  expect(amy.snapshot.archive).toBe(list);
});

test('the list of saves shows 40 at a time, and follows a deletion', () => {
  const { client, amy } = home(42);
  const screen = new Mounted(<LocalApp client={client} />).choose('Saved games');
  expect(amy.snapshot.archive.saves).toHaveLength(40);
  expect(screen.press('end', 'up', 'up').words).toContain('Show older games (2)');
  screen.press('enter');
  expect(amy.snapshot.archive.saves).toHaveLength(42);
  screen.press('end', 'up', 'enter', 'home', 'enter').choose('Yes, delete it');
  expect(screen.words).toContain('41 games. Choose one to delete.');
  expect(screen.press('escape').words).toContain('❯ Saved games');
});

test.each([
  ['has just begun', 2, 0, true],
  ['had hardly begun two days ago', 2, 2, false],
  ['was under way last week', 20, 7, true],
  ['was under way two months ago', 20, 60, false],
])('whether a game that %s is offered to continue', (_name, moves, days, isOffered) => {
  const { clock, read } = home(1, 'monopoly-classic', moves);
  clock.advance(days * 86_400_000);
  expect(read({ page: 'menu' }).latest !== null).toBe(isOffered);
});

test('a game in which only bots are left gives way to an older one', () => {
  const { read, saves } = home(1, 'monopoly-classic', 20);
  const [older] = saves.ids('playing');
  const match = matchOf('monopoly-classic', { players: [null, 'easy', 'easy'] });
  const autosave = saves.startSaving(match);
  match.submit(0, 0, 'resign');
  autosave.close();
  expect(read({ page: 'menu' }).latest.id).toBe(older);
});
