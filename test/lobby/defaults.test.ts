import { expect, test } from 'vitest';
import { defaultPerson } from '../../source/lobby/defaults.ts';

test.each([
  [['Player 1', 'Player 2'], 'Player 1'],
  [['Player 1', 'Amy'], 'Amy'],
])('after a game of %j, a lone player is called %s', (names, name) => {
  const players = names.map((given) => ({ name: given, bot: null }));
  expect(defaultPerson({ setups: { 'monopoly-quick': { players, options: {} } } }).name).toBe(name);
});
