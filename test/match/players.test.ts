import { expect, test } from 'vitest';
import { gameById } from '../../source/games/catalog.ts';
import { checkName, newPerson, seatPlayers, uniqueName } from '../../source/match/players.ts';
import { unwrap } from '../support/games.ts';

const quick = gameById('monopoly-quick');
const people = (...names) => names.map((name) => ({ name, bot: null }));

test.each([
  ['  Mary   Ann ', 'Mary Ann'],
  ['Zoe\u0308', 'Zo\u00eb'],
  ['山田太郎山田太郎', '山田太郎山田太郎'],
  ['👩‍🎨', '👩‍🎨'],
  ['A\x1b\x07\x9b\u202eB', 'AB'],
  ['x'.repeat(16), 'x'.repeat(16)],
])('the name %j is kept as %j', (text, name) => {
  expect(unwrap(checkName(text, []))).toBe(name);
});

test.each([
  ['', /empty/],
  [' \x1b\u200d', /empty/],
  ['x'.repeat(17), /too long/],
  ['山田太郎山田太郎山', /too long/],
  [`a${'\u0301'.repeat(100)}`, /too long/],
  [' AMY', /two players are called "AMY"/],
  ['Zoe\u0308', /two players/],
  ...['\u200d', '\u200c', '\ufe0f', '\u034f', '\u3164', '\u2800', '\u{1d159}', '\u{e0041}', ' \u200d'].map((blank) => [
    `Amy${blank}`,
    /two players/,
  ]),
  ['A\u200dmy', /two players/],
  ['Zoe\u034f\u0308', /two players/],
  ['\u3164', /empty/],
])('the name %j is refused', (text, reason) => {
  expect(checkName(text, people('Amy', 'Zo\u00eb')).reason).toMatch(reason);
});

test('people sit first, and no bot takes the name of one', () => {
  expect(unwrap(seatPlayers({ game: quick, options: {} }, ['bolt', 'Amy'], ['hard', 'easy']))).toEqual([
    ...people('bolt', 'Amy'),
    { name: 'Cog', bot: 'hard' },
    { name: 'Dynamo', bot: 'easy' },
  ]);
});

test('one player and six are refused', () => {
  expect(seatPlayers({ game: quick, options: {} }, ['Amy'], []).reason).toBe(
    'Quick Monopoly is for 2 to 5 players, not 1',
  );
  expect(seatPlayers({ game: quick, options: {} }, ['Amy'], Array(5).fill('easy')).reason).toMatch(/not 6$/);
});

test('made-up names are free and fit', () => {
  const long = 'x'.repeat(16);
  expect(newPerson(people('Player 2')).name).toBe('Player 3');
  expect(uniqueName('amy', people('Amy', 'Amy 2'))).toBe('amy 3');
  expect(checkName(uniqueName(long, people(long)), people(long)).ok).toBe(true);
});
