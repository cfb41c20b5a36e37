import { expect, onTestFinished, test, vi } from 'vitest';
import { ReplayScreen } from '../../../source/tui/play/replay-screen.tsx';
import { TestLobby } from '../../support/lobby.ts';
import { advance, matchOf } from '../../support/matches.ts';
import { unoTable } from '../../support/uno-scenes.ts';
import { atTable, InRoom, Mounted } from '../support.tsx';

function mount(match) {
  const lobby = new TestLobby();
  return { clock: lobby.clock, screen: new Mounted(<InRoom client={lobby.seat(match, { pace: 'normal' }).client} />) };
}

test.each([
  ['monopoly-quick', ['?']],
  ['monopoly-quick', ['tab']],
  ['monopoly-quick', ['o']],
  ['monopoly-quick', ['escape']],
  ['monopoly-quick', ['escape', '?']],
  ['uno-classic', ['?']],
  ['uno-classic', ['s']],
])('the bots of %s wait behind the page that %j opens, and go on afterwards', (id, keys) => {
  const match = matchOf(id, { players: ['easy', 'easy', 'easy', null] });
  const { clock, screen } = mount(match);
  screen.press(...keys);
  clock.advance(60_000);
  expect(match.moveNumber).toBe(0);
  screen.press(...keys.map(() => 'escape'));
  clock.advance(60_000);
  expect(match.moveNumber).toBeGreaterThan(0);
});

test('a replay that is playing waits behind the help', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const screen = new Mounted(<ReplayScreen history={advance(matchOf('uno-stack'))} startsPlaying isAnimated={false} />);
  screen.press('?');
  vi.advanceTimersByTime(5000);
  expect(screen.press('escape').text).toContain('move 0 of');
  vi.advanceTimersByTime(1000);
  expect(screen.refresh().text).toContain('move 1 of');
});

test('"Watch the best line" says that the solver is at work, and plays once it is done', () => {
  const { clock, screen } = mount(advance(matchOf('uno-stack')));
  expect(screen.choose('Watch the best line').text).toContain('Working out the best line…');
  expect(screen.press('escape').text).toContain('Working out par…');
  screen.press('enter');
  clock.advance();
  expect(screen.refresh().text).toMatch(/move 0 of \d+.*pause/);
});

test('a hint shows once it is worked out, and again after another message', () => {
  const { clock, screen } = mount(matchOf('uno-stack'));
  screen.press('i');
  clock.advance();
  expect(screen.refresh().words).toContain('the best line needs');
  expect(screen.press('u').words).not.toContain('the best line needs');
  expect(screen.press('i').words).toContain('the best line needs');
});

test('the menu offers no hint while the keyboard is being passed, since a hint would name a covered card', () => {
  const screen = atTable(unoTable(['Red 1, Red 2', 'Green 1']));
  expect(screen.press('escape').words).toMatch(/Back to the game(?!.*Hint)/);
  expect(screen.press('escape', 'enter', 'escape').words).toMatch(/Back to the game.*Hint/);
});
