import { expect, onTestFinished, test, vi } from 'vitest';
import { openLocalLobby } from '../../../source/lobby/local.ts';
import { LocalApp } from '../../../source/tui/local-app.tsx';
import { FakeClock } from '../../support/clock.ts';
import { TestClient } from '../../support/lobby.ts';
import { scratchFolder } from '../../support/program.ts';
import { savedGame } from '../../support/saves.ts';
import { Mounted } from '../../tui/support.tsx';

function home(count, rules = 'monopoly-quick', moves = 2) {
  const folder = scratchFolder();
  for (let seed = 0; seed < count; seed++) savedGame(rules, { folder, moves, seed: `${seed}` }).autosave.close();
  const clock = new FakeClock();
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

test('the records come at once as plain data, and par follows unless the player has gone', () => {
  const { amy, clock, read, close, lobby } = home(1, 'uno-stack', 5000);
  expect(read({ page: 'records' }).puzzles.other).toEqual({ games: 1, helped: 0, par: null });
  clock.advance(1000);
  expect(amy.snapshot.archive.puzzles.other.par).not.toBeNull();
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
