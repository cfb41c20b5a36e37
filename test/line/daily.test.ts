import { beforeEach, expect, test } from 'vitest';
import { runToEnd } from '../../source/bots/task.ts';
import { range } from '../../source/core/lists.ts';
import { unoStack } from '../../source/games/uno/stack/game.ts';
import { botOf } from '../../source/match/bot-loop.ts';
import { dailySeed } from '../../source/match/daily-deal.ts';
import { findPar } from '../../source/match/par.ts';
import { utcDate } from '../../source/match/seeds.ts';
import { Records } from '../../source/storage/records/records.ts';
import { Saves } from '../../source/storage/saves/saves.ts';
import { FIXED_DATE, fixDate } from '../support/date.ts';
import { configFor, playOut, unwrap } from '../support/games.ts';
import { matchOf } from '../support/matches.ts';
import { dataIn, expectRefusal, Piped, run } from '../support/piped.ts';
import { scratchFolder } from '../support/program.ts';

let env = {};
beforeEach(() => {
  env = fixDate();
});

const seedOn = (date) => unwrap(dailySeed(unoStack, configFor(unoStack), date));

test('every deal of a year has a par of 2 to 8, which the normal bot misses', () => {
  for (const day of range(366)) {
    const match = matchOf('uno-stack', { seed: seedOn(utcDate(Date.parse('2026-12-25') + day * 86_400_000)) });
    const { atLeast, atMost } = runToEnd(findPar(match));
    const { drawn } = [...playOut(unoStack, match.state, match.seed, [botOf(unoStack, 'normal')])].at(-1).state;
    expect([atLeast >= 2, atLeast === atMost, atMost <= 8, drawn > atMost], match.seed).toEqual([
      true,
      true,
      true,
      true,
    ]);
  }
});

// Players on different releases compare their daily results, so any change to the deals must start from a set date.
test('the deals stay as they were released', () => {
  expect(['2026-12-25', '2026-12-28', '2026-12-29', '2027-06-01'].map(seedOn)).toEqual([
    'daily-2026-12-25-3',
    'daily-2026-12-28-1',
    'daily-2026-12-29-4',
    'daily-2027-06-01-4',
  ]);
});

async function playDaily(home, opening = []) {
  const program = new Piped(['uno', '--daily', '--json', '--save'], { home, env });
  let line = await program.read();
  for (const move of opening) line = await program.send(move);
  return (await program.play(line)).at(-1);
}

test('a retry shares the result of the first attempt', async () => {
  const home = scratchFolder();
  const first = await playDaily(home, Array(30).fill('draw'));
  const second = await playDaily(home);
  expect(second.view.drawn).not.toBe(first.view.drawn);
  expect(second.share).toBe(first.share);
});

test('a deal that was left goes on where it was, cannot be deleted, and makes any other attempt a retry', async () => {
  const home = scratchFolder();
  await run(['uno', '--daily'], { home, env, input: '0\n0\n' });
  expect((await run(['uno', '--daily'], { home, env, input: '' })).stdout).toContain('Drawn so far: 2.');
  const saves = new Saves(dataIn(home));
  expect(saves.remove(saves.latest().id).reason).toMatch(/only the first attempt counts/);
  expect((await playDaily(home)).share).toMatch(/, with a known deal\. Streak 0\./);
});

test('a deal that was only looked at is no attempt', async () => {
  const home = scratchFolder();
  await run(['uno', '--daily'], { home, env, input: '' });
  expect((await playDaily(home)).share).toMatch(/\)\. Streak 1\./);
});

test.each([
  ['a hint', ['--daily'], 'hint\n'],
  ['a game of its seed', ['--seed', seedOn(FIXED_DATE)], '0\n'],
])('a deal that is known from %s is marked', async (_how, flags, input) => {
  const home = scratchFolder();
  await run(['uno', ...flags], { home, env, input });
  expect((await playDaily(home)).share).toContain('with a known deal');
});

test.each([
  ['as the daily deal', ['--daily']],
  ['by its seed', ['--seed', seedOn(FIXED_DATE)]],
])(
  'a look through the deck in JSON lines, %s, is remembered without --save and cannot be deleted',
  async (_how, flags) => {
    const home = scratchFolder();
    await run(['uno', '--json', ...flags], { home, env, input: 'draw\n'.repeat(5) });
    const saves = new Saves(dataIn(home));
    expect(saves.remove(saves.latest().id).reason).toMatch(/only the first attempt counts/);
    expect((await playDaily(home)).share).toMatch(/, with a known deal\. Streak 0\./);
  },
);

test('a first attempt does not count if the deck was looked through before it was finished', async () => {
  const home = scratchFolder();
  const first = new Piped(['uno', '--daily', '--json'], { home, env });
  await first.read();
  const line = await first.send('draw');
  expectRefusal(await run(['continue', '--json'], { home, env }), 'the daily deal is open in another window');
  await run(['uno', '--daily', '--json'], { home, env, input: 'draw\n'.repeat(5) });
  expect((await first.play(line)).at(-1).share).toMatch(/, with a known deal\. Streak 0\./);
  expect(new Records(dataIn(home), null).daily().bestStreak).toBe(0);
});

test('a deal that a bot finishes does not count towards the streak', async () => {
  const home = scratchFolder();
  const { stdout } = await run(['uno', '--daily'], { home, env, input: '0\nautoplay\n' });
  expect(stdout).toMatch(/draws, par \d.*, with a bot's moves\. Streak 0\./);
  expect(new Records(dataIn(home), null).daily().bestStreak).toBe(0);
});

test('an external bot is not shown daily deals', async () => {
  const call = ['simulate', 'uno', '--seed', 'daily-2026-12', '--bots', 'external', '--external', 'true'];
  expectRefusal(await run(call), 'would show a daily deal');
});
