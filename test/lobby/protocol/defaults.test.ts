import { expect, test } from 'vitest';
import { defaultPerson, withName } from '../../../source/lobby/protocol/defaults.ts';
import { DEFAULT_SETTINGS } from '../../../source/storage/settings.ts';

test.each([
  [['Player 1', 'Player 2'], 'Player 1'],
  [['Player 1', 'Amy'], 'Amy'],
])('after a game of %j, a lone player is called %s', (names, name) => {
  const players = names.map((given) => ({ name: given, bot: null }));
  expect(defaultPerson({ ...DEFAULT_SETTINGS, setups: { 'monopoly-quick': { players, options: {} } } }).name).toBe(
    name,
  );
});

test.each([
  ['Zoë', ['Zoë', 'John']],
  ['John', ['Amy', 'John']],
])('after Amy takes the name %s, her remembered game is of %j', (name, names) => {
  const players = ['Amy', 'John'].map((given) => ({ name: given, bot: null }));
  const settings = withName({ ...DEFAULT_SETTINGS, setups: { 'monopoly-quick': { players, options: {} } } }, name);
  expect(defaultPerson(settings).name).toBe(name);
  expect(settings.setups['monopoly-quick'].players.map((player) => player.name)).toEqual(names);
});

test('a stored name that could not be used is passed over', () => {
  expect(defaultPerson({ ...DEFAULT_SETTINGS, name: 'x'.repeat(99) }).name).toBe('Player 1');
});
