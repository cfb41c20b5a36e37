import { expect, test, vi } from 'vitest';
import { QUIPS } from '../../source/bots/quips.ts';
import { TestLobby } from '../support/lobby.ts';
import { matchOf } from '../support/matches.ts';
import { InRoom, Mounted } from './support.tsx';

function against(id) {
  const { client } = new TestLobby().seat(matchOf(id, { players: [null, 'olive'] }), { seats: [0] });
  return new Mounted(<InRoom client={client} />);
}

const isGreeting = ({ words }) => QUIPS.olive.hello.some((line) => words.includes(line.slice(0, 14)));

test.each(['monopoly-classic', 'uno-classic'])('a rival greets the table in %s, unless it is silenced', (id) => {
  const screen = against(id);
  expect(isGreeting(screen)).toBe(true);
  screen.press('escape').choose('Rivals talk').press('escape');
  expect(isGreeting(screen)).toBe(false);
});

test('a quip goes after a few seconds', () => {
  vi.useFakeTimers();
  const screen = against('monopoly-classic');
  vi.advanceTimersByTime(9000);
  vi.useRealTimers();
  expect(isGreeting(screen.refresh())).toBe(false);
});
