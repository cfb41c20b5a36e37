import { expect, test } from 'vitest';
import { openLocalLobby } from '../../../../source/lobby/local.ts';
import { describeTeams } from '../../../../source/lobby/protocol/wording/describe.ts';
import { describeGame } from '../../../../source/lobby/protocol/wording/ways.ts';
import { LocalApp } from '../../../../source/tui/local-app.tsx';
import { RemoteApp } from '../../../../source/tui/remote/remote-app.tsx';
import { FakeClock } from '../../../support/clock.ts';
import { TestLobby } from '../../../support/lobby.ts';
import { scratchFolder } from '../../../support/program.ts';
import { InRoom, Mounted, PANE } from '../../support.tsx';

function home(folder = scratchFolder()) {
  const { client } = openLocalLobby(folder, { clock: new FakeClock(), saving: 'from-first-move', preferences: {} });
  const screen = new Mounted(<LocalApp client={client} hosting={{}} />);
  return { screen, room: () => client.snapshot().room };
}

test('three presses of Enter start the way that was played last', () => {
  const folder = scratchFolder();
  home(folder).screen.choose('Monopoly', 'down').choose('Family rules', 'down').press('Amy', 'enter', 'enter');
  const { screen, room } = home(folder);
  screen.reach('Monopoly', 'down').press('enter', 'enter', 'enter');
  expect([describeGame(room()), room().isPlaying]).toEqual(['Classic Monopoly (Family rules)', true]);
});

test('Uno Stack starts at once, and Esc leads back to the entry that was chosen', () => {
  const { screen, room } = home();
  expect(screen.choose('Uno', 'down').press('escape').words).toContain('❯ Uno also Uno Stack');
  screen.press('enter').choose('Uno Stack', 'down');
  expect(room().game.gameId).toBe('uno-stack');
});

test('a house rule is switched by its name, and no arrow then discards it', () => {
  const { screen, room } = home();
  screen.choose('Monopoly', 'down').choose('Official', 'down').press('Amy', 'enter');
  screen.choose('House rules', 'down').choose('[ ] No rent from jail', 'down').press('escape');
  expect(screen.words).toMatch(/Way to play Custom.*❯ House rules No rent from jail/);
  expect(screen.reach('Way to play', 'up').press('right').words).toContain('❯ Custom Classic Monopoly');
  expect(room().options['house-rules']).toBe('no-jail-rent');
});

test('the arrows reach each of the three pairings', () => {
  const { screen, room } = home();
  screen.choose('Uno', 'down').choose('Teams', 'down').press('Amy', 'enter').reach('Partners', 'down');
  const partners = [1, 2, 3].map(() => screen.press('right') && describeTeams(room()).split(' against ')[0]);
  expect(partners).toEqual(['Amy and Rusty', 'Amy and Bruno', 'Amy and Mags']);
});

test('a host has the same ways, less those for too few, and a guest reads the rules but cannot change them', () => {
  const { amy, bob } = new TestLobby().table();
  const host = new Mounted(<InRoom client={amy.client} />);
  host.reach('Game', 'down').press('right').choose('Way to play', 'down');
  expect(host.choose('(Uno Stack)', 'down').words).toContain('Uno Stack is for one player, not 2.');
  host.choose('Family rules', 'up');
  const guest = new Mounted(<InRoom client={bob.client} />);
  expect(guest.words).toContain('Way to play Family rules');
  expect(guest.choose('House rules', 'down').choose('[x] Jumping in', 'down').words).toContain('Only Amy can do that.');
});

test("a server's lobby has the ways, which scroll in a small window", () => {
  const amy = new TestLobby().enter('Amy');
  const screen = new Mounted(<RemoteApp client={amy.client} />, PANE);
  expect(screen.choose('Uno', 'down').words).toMatch(/▼ \d more/);
  screen.choose('Teams', 'down');
  expect(describeTeams(amy.room)).toBe('Amy and Mags against Rusty and Bruno');
});
