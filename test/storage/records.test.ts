import { expect, test } from 'vitest';
import { finishedGames, recordsOf, shareText, streakOn } from '../../source/storage/records.ts';
import { Saves } from '../../source/storage/saves.ts';
import { advance } from '../support/matches.ts';
import { scratchFolder } from '../support/program.ts';
import { rewrite, savedGame } from '../support/saves.ts';

const finish = (folder, id, settings) => savedGame(id, { folder, moves: 5000, ...settings });
const recordOf = (folder, id) => recordsOf(finishedGames(new Saves(folder))).find(({ game }) => game.id === id);

test("games, wins and the best result are a person's own", () => {
  const folder = scratchFolder();
  const options = { rounds: '3' };
  const games = [...'abcdef'].map((seed) =>
    finish(folder, 'monopoly-quick', { seed, options, players: [null, 'easy'] }),
  );
  finish(folder, 'monopoly-quick', { players: ['easy', 'easy'], options: { ...options, cash: '9000' } });
  savedGame('monopoly-quick', { folder });
  const cash = games.map(({ match }) => match.view(null).table.players.map((player) => player.cash));
  expect(recordOf(folder, 'monopoly-quick')).toMatchObject({
    games: 6,
    wins: cash.filter(([own, bot]) => own >= bot).length,
    helped: 0,
    best: `$${Math.max(...cash.map(([own]) => own)).toLocaleString('en-US')}, Amy`,
  });
  expect(recordOf(folder, 'uno-classic')).toMatchObject({ games: 0, wins: 0, best: null });
});

test('the best Uno Stack is the lowest, and a damaged game is passed over', () => {
  const folder = scratchFolder();
  const draws = [...'abc'].map((seed) => finish(folder, 'uno-stack', { seed }).match.view(0).drawn);
  rewrite(finish(folder, 'uno-stack').snapshot, () => '{');
  expect(recordOf(folder, 'uno-stack')).toMatchObject({
    games: 3,
    best: expect.stringMatching(`^${Math.min(...draws)} draw`),
  });
});

test('help is marked, and an equal result without it takes its place', () => {
  const { folder, match } = savedGame('uno-stack', { moves: 1 });
  match.undo([0]);
  match.noteHelp({ hinted: true });
  advance(match);
  expect(recordOf(folder, 'uno-stack').best).toMatch(/, Amy, with undo and hints$/);
  finish(folder, 'uno-stack');
  expect(recordOf(folder, 'uno-stack')).toMatchObject({ games: 2, helped: 1, best: expect.stringMatching(/, Amy$/) });
});

test.each([
  [[], 0],
  [['2028-03-01'], 1],
  [['2028-03-01', '2028-03-01', null], 1],
  [['2028-02-28', '2028-02-29', '2028-03-01'], 3],
  [['2028-02-28', '2028-02-29'], 2],
  [['2028-02-28', '2028-03-01'], 1],
  [['2028-02-28'], 0],
])('the days %j are a streak of %i on 1 March 2028', (days, streak) => {
  expect(
    streakOn(
      '2028-03-01',
      days.map((daily) => ({ daily })),
    ),
  ).toBe(streak);
});

test.each([
  [4, 4, false, '4 draws, par 4 (perfect)'],
  [1, 1, true, '4 draws, par 1 (+3), with hints'],
  [2, 9, false, '4 draws, par at least 2'],
])('a daily result with par from %i to %i is shared with its streak', (atLeast, atMost, hinted, words) => {
  const { saves } = finish(scratchFolder(), 'uno-stack', { daily: '2027-12-31' });
  const result = { title: 'Uno Stack', daily: '2028-01-01', draws: 4, helpUsed: { undone: false, hinted } };
  expect(shareText(result, { atLeast, atMost }, saves)).toBe(`Uno Stack 2028-01-01: ${words}. Streak 2.`);
});
