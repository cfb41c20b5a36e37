import { expect, onTestFinished, test, vi } from 'vitest';
import { unoStackAdvisor } from '../../source/bots/par/advisor.ts';
import { Monopoly } from '../../source/games/monopoly/monopoly.ts';
import { Sitting } from '../../source/match/sitting.ts';
import { matchOf } from '../support/matches.ts';

test('a held hint key thinks only once', async () => {
  const task = vi.spyOn(unoStackAdvisor, 'hint');
  onTestFinished(() => task.mockRestore());
  const sitting = new Sitting(matchOf('uno-stack'), null, [0], true);
  const hints = await Promise.all([sitting.hint(), sitting.hint(), sitting.hint()]);
  expect(hints).toEqual(Array(3).fill(expect.stringContaining('best line')));
  expect(task).toHaveBeenCalledTimes(1);
});

test.each([
  { out: [], seats: [0], maySkip: false },
  { out: [0], seats: [0], maySkip: false },
  { out: [0, 1], seats: [0], maySkip: true },
  { out: [0, 1], seats: [], maySkip: false },
])('at a shared table, a player may skip the bots once every person is out: %j', ({ out, seats, maySkip }) => {
  const match = matchOf('monopoly-classic', { players: [null, null, 'easy', 'easy'] });
  const players = match.state.table.players.map((player, seat) => (out.includes(seat) ? player.goBankrupt() : player));
  match.state = new Monopoly({ ...match.state, table: { ...match.state.table, players } });
  expect(new Sitting(match, null, seats, false).maySkip).toBe(maySkip);
});
