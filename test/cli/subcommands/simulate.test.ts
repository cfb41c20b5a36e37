import { expect, onTestFinished, test } from 'vitest';
import { Histogram, wilsonInterval } from '../../../source/simulator/statistics.ts';
import { Tally } from '../../../source/simulator/tally.ts';
import { run } from '../../support/piped.ts';
import { Program } from '../../support/program.ts';
import { skipWithoutUnixTerminal } from '../../support/systems.ts';

const simulate = (call) => run(['simulate', ...call.split(' '), '--seed', 'fair']);
const report = async (call) => JSON.parse((await simulate(`${call} --json`)).stdout);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test.each(['monopoly', 'monopoly --rules classic --rounds 10', 'uno --rules classic'])(
  '%s shares out every game among the bots, in their order',
  async (game) => {
    const { games, moves, seconds, unfinished, bots } = await report(`${game} --bots normal,easy,easy --games 12`);
    expect([games, unfinished, bots.map(({ level }) => level)]).toEqual([12, 0, ['normal', 'easy', 'easy']]);
    expect(sum(bots.map(({ wins }) => wins))).toBeCloseTo(12);
    expect(Math.min(moves, seconds)).toBeGreaterThan(0);
  },
);

test('a seed gives the same figures, and wins follow a bot from seat to seat', async () => {
  const call = 'monopoly --bots easy,normal --games 200';
  const [first, again] = [await report(call), await report(call)];
  expect({ ...again, seconds: 0 }).toEqual({ ...first, seconds: 0 });
  expect(first.bots[1].interval[0]).toBeGreaterThan(0.55);
  expect(first.roundsPerGame).toMatchObject({ least: 10, most: 10 });
  expect(sum(first.landings.map(({ share }) => share))).toBeCloseTo(1);
});

test.each([
  'monopoly --bots easy,easy,easy --rounds 1 --score worth --games 300',
  'uno --rules classic --bots hard,easy --games 40',
  'uno --bots easy --games 40',
])('%s gives the same figures on any number of threads', async (call) => {
  const [one, three] = [await report(`${call} --jobs 1`), await report(`${call} --jobs 3`)];
  expect({ ...three, seconds: 0 }).toEqual({ ...one, seconds: 0 });
});

test('wins that are split in thirds add up exactly, in any order', () => {
  const [tally, other] = [new Tally(3), new Tally(3)];
  for (let game = 0; game < 30; game++) (game < 7 ? tally : other).addWin([0, 1, 2]);
  tally.merge(structuredClone(other));
  expect(tally.wins).toEqual([10, 10, 10]);
});

test('Uno Stack reports draws against par', async () => {
  const { draws, par, overPar } = await report('uno --bots easy --games 10');
  expect(overPar.least).toBeGreaterThanOrEqual(0);
  expect(overPar.mean).toBeCloseTo(draws.mean - par.mean);
});

test('the text has wins with intervals, lengths and the shaded board, in ASCII if asked', async () => {
  const { status, stdout, stderr } = await simulate('monopoly --bots hard,easy --games 10 --ascii');
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/10 games.*1 hard +[\d.]+ +[\d.]+% +[\d.]+% to [\d.]+%.*Moves +mean.*Share of landings/s);
  expect(stdout).toMatch(/^[ -~\n]+$/);
});

test('it shows progress, and Ctrl+C prints the results so far', async () => {
  skipWithoutUnixTerminal();
  const program = new Program(['simulate', 'uno', '--rules', 'classic', '--bots', '2', '--games', '1000000000']);
  onTestFinished(() => program.stop());
  await program.until(/[1-9][\d,]* of 1,000,000,000 games/);
  program.press('ctrlC');
  expect((await program.exited).exitCode).toBe(0);
  expect(program.text).toMatch(/Uno: [1-9][\d,]* games?,.*95% interval/s);
});

test.each([
  [0, 0, 0, 1],
  [0, 10, 0, 0.2775],
  [50, 100, 0.4038, 0.5962],
  [10, 10, 0.7225, 1],
])("%i wins in %i have Wilson's interval", (wins, games, low, high) => {
  expect(wilsonInterval(wins, games)).toEqual([expect.closeTo(low, 3), expect.closeTo(high, 3)]);
});

test('a histogram gives its summary and shares', () => {
  const histogram = new Histogram();
  expect([histogram.summary(), histogram.shareOf(1)]).toEqual([null, 0]);
  for (const value of [10, 2, 2, 9, 7]) histogram.add(value);
  expect([histogram.summary(), histogram.shareOf(2)]).toEqual([{ mean: 6, least: 2, median: 7, most: 10 }, 0.4]);
});
