import { expect, test } from 'vitest';
import { runToEnd } from '../../source/bots/task.ts';
import { findPar } from '../../source/match/par.ts';
import { DailyRecord } from '../../source/records/daily.ts';
import { parRecordOf } from '../../source/records/par.ts';
import { shareOf } from '../../source/records/share.ts';
import { gameEntry } from '../support/entries.ts';
import { matchOf } from '../support/matches.ts';

const SEED = 'daily-2026-12-25-3';
const PAR = runToEnd(findPar(matchOf('uno-stack', { seed: SEED }))).atMost;

const answer = (daily, isSolved = true) => ({ type: 'puzzle', id: daily, daily, isSolved });
const deal = (daily, points, marks = {}) =>
  gameEntry(['Amy'], { game: 'uno-stack', seed: SEED, daily, marks, standings: [{ seat: 0, points }] });

test.each([
  [[], 0, 0],
  [['2028-03-01'], 1, 1],
  [['2028-02-28', '2028-02-29', '2028-03-01'], 3, 3],
  [['2028-02-29', '2028-02-28'], 2, 2],
  [['2028-02-27', '2028-02-28', '2028-03-01'], 1, 2],
  [['2028-02-28'], 0, 1],
])('the days %j are a streak of %i on 1 March 2028, and of %i at best', (days, streak, longest) => {
  const record = new DailyRecord(days.map((day, place) => (place % 2 ? deal(day, PAR) : answer(day, false))));
  expect([record.streakOn('2028-03-01'), record.bestStreak]).toEqual([streak, longest]);
});

test('of the games of one date that an earlier release left unmarked, the first counts', () => {
  const [first, later] = [9, 8].map((draws) => deal('2026-12-20', draws));
  expect([...new DailyRecord([first, later]).deals.values()]).toEqual([first]);
});

test('draws over par leave out a game that was helped', () => {
  const games = [deal(null, PAR), deal(null, PAR + 3), deal(null, PAR, { hinted: true })];
  expect(runToEnd(parRecordOf(games))).toEqual({ games: 2, atPar: 1, overPar: 3 });
});

test.each([
  [0, {}, '(perfect)', ''],
  [2, { hinted: true }, '(+2), with hints', ' □ □'],
  [36, {}, '(+36)', `${' □'.repeat(16 - PAR)} …`],
])('a deal of %i draws over par is shared as a picture, with its streak', (over, marks, words, more) => {
  const record = new DailyRecord([answer('2027-12-27'), answer('2027-12-31'), deal('2028-01-01', PAR + over, marks)]);
  const par = Array(PAR).fill('■').join(' ');
  expect(runToEnd(shareOf(record, '2028-01-01')).split('\n')).toEqual([
    `Uno Stack 2028-01-01: ${PAR + over} draws, par ${PAR} ${words}. Streak 2.`,
    `Par   ${par}`,
    `Draws ${par}${more}`,
    'Week  · ● · · · ● ●',
  ]);
});

test("the puzzle is shared alone or with the deal, and only as the first answer's success", () => {
  const share = (...entries) => runToEnd(shareOf(new DailyRecord(entries), '2028-01-01'));
  const [missed, solved] = [false, true].map((isSolved) => answer('2028-01-01', isSolved));
  expect(share()).toBeNull();
  expect(share(missed, solved)).toBe('Monopoly puzzle 2028-01-01: missed. Streak 1.\nWeek  · · · · · · ●');
  expect(share(solved, deal('2028-01-01', PAR))).toMatch(/^Uno Stack .*\nMonopoly puzzle: solved\nWeek/s);
});
