import { expect, test } from 'vitest';
import { printed, run } from '../../support/piped.ts';

const call = (line) => run(line.split(' '), { input: '' });
const namesIn = async (line) =>
  JSON.parse((await call(`${line} --json`)).stdout.split('\n')[0]).view.players.map(({ name }) => name);

test.each([
  ['uno --teams --players Amy,John,Mia', 3],
  ['uno --teams --players Amy --bots 1', 2],
  ['uno --teams --players Amy --bots 4', 5],
  ['uno --rules flip --teams --players Amy,John --bots 3', 5],
  ['simulate uno --teams --bots hard,easy', 2],
])('%s is refused', async (line, count) => {
  expect(await call(line)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`eams are for 4 players, not ${count}`),
  });
});

test.each([
  ['uno --rules stack --teams', '--teams needs --rules classic or flip'],
  ['uno --rules no-mercy --teams', '--teams needs --rules classic or flip'],
  ['uno --points 5', '--points needs --rules classic, flip or no-mercy'],
  ['uno --rules no-mercy --house-rules stack-any', '--house-rules needs --rules classic or flip'],
  ['uno --house-rules speed-die', '--house-rules must be stacking, '],
  ['monopoly --teams', '--teams does not go with monopoly'],
  ['monopoly --rules classic --score cash', '--score cash needs --rules quick'],
])('%s names the rules that it needs', async (line, message) => {
  expect((await call(line)).stderr).toContain(message);
});

test('bots fill the teams around one person, and a shuffle keeps her partner', async () => {
  expect(await namesIn('uno --teams --players Amy')).toEqual(['Amy', 'Bolt', 'Cog', 'Dynamo']);
  for (const seed of 'abc') {
    const names = await namesIn(`uno --teams --players Amy --shuffle --seed ${seed}`);
    expect(Math.abs(names.indexOf('Amy') - names.indexOf('Cog'))).toBe(2);
  }
});

test('without names, plain lines ask how many people play', async () => {
  expect(await printed('uno --teams', ['5', '2', 'Amy', 'John'])).toMatch(/1 to 4.*Name of player 2.*Cog/s);
});

test('a simulation reports the wins of each team', async () => {
  const line = 'simulate uno --teams --bots hard,easy,hard,easy --games 200 --seed fair';
  const { teams } = JSON.parse((await call(`${line} --json`)).stdout);
  expect(teams.map(({ bots }) => bots)).toEqual([
    [0, 2],
    [1, 3],
  ]);
  expect([teams[0].wins + teams[1].wins, teams[0].wins > teams[1].wins]).toEqual([200, true]);
  expect((await call(line)).stdout).toMatch(new RegExp(`^1 hard and 3 hard +${teams[0].wins}\\.0 `, 'm'));
});

test('--help lists each house rule once', async () => {
  const { stdout } = await call('--help');
  expect([stdout.match(/stack-any/g).length, Math.max(...stdout.split('\n').map(({ length }) => length))]).toEqual([
    1,
    expect.toSatisfy((columns) => columns <= 80),
  ]);
});
