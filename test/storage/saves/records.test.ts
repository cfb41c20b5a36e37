import { utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runToEnd } from '../../../source/bots/task.ts';
import { gameById } from '../../../source/games/catalog.ts';
import { shareText } from '../../../source/lobby/session/daily-share.ts';
import { findPar } from '../../../source/match/par.ts';
import { countedDailies, longestStreak, streakOn } from '../../../source/storage/saves/daily.ts';
import { finishedGames, matchRecordsOf, parRecordOf } from '../../../source/storage/saves/records.ts';
import { Saves } from '../../../source/storage/saves/saves.ts';
import { advance } from '../../support/matches.ts';
import { scratchFolder } from '../../support/program.ts';
import { rewrite, savedGame } from '../../support/saves.ts';

const finish = (folder, id, settings) => savedGame(id, { folder, moves: 5000, ...settings });

/** Builds finished games of classic Uno, latest first, from one letter for each win or loss in the order played. */
function games(bots, results, marks = {}, options = {}) {
  const players = [null, ...bots].map((bot) => ({ bot }));
  return [...results].reverse().map((result) => ({
    game: gameById('uno-classic'),
    players,
    options,
    marks,
    result: { winners: [result === 'w' ? 0 : 1] },
  }));
}

test('games, wins and streaks are counted by the strongest bot, and hold no score', () => {
  const finished = [
    ...games(['easy'], 'wwwlww'),
    ...games(['easy', 'hard'], 'wl', { hinted: true }),
    ...games([null, 'hard'], 'w'),
  ];
  expect(matchRecordsOf(finished).map(({ gameId, ...record }) => record)).toEqual([
    { opponents: 'easy', games: 6, helped: 0, wins: { total: 5, streak: 2, bestStreak: 3 } },
    { opponents: 'hard', games: 2, helped: 2, wins: { total: 1, streak: 0, bestStreak: 1 } },
    { opponents: 'friends', games: 1, helped: 0, wins: null },
  ]);
});

test('a partner is not counted among the opponents', () => {
  expect(matchRecordsOf(games(['easy', 'hard', 'easy'], 'w', {}, { teams: 'on' }))).toMatchObject([
    { opponents: 'easy', wins: { total: 1 } },
  ]);
});

test('games that are unfinished, damaged or of bots alone do not count', () => {
  const folder = scratchFolder();
  finish(folder, 'uno-classic', { players: [null, 'easy'] });
  finish(folder, 'uno-classic', { players: ['easy', 'easy'] });
  savedGame('uno-classic', { folder });
  const { snapshot, journal } = finish(folder, 'uno-classic');
  for (const path of [snapshot, journal]) rewrite(path, () => '{');
  expect(matchRecordsOf(finishedGames(new Saves(folder)))).toMatchObject([{ opponents: 'easy', games: 1 }]);
});

test('draws over par leave out a game that was helped', () => {
  const folder = scratchFolder();
  const overs = [...'abcd'].map((seed) => {
    const { match } = finish(folder, 'uno-stack', { seed });
    return match.view(0).drawn - runToEnd(findPar(match)).atMost;
  });
  const { match } = savedGame('uno-stack', { folder, moves: 1 });
  match.noteHelp({ retried: true });
  advance(match);
  expect(runToEnd(parRecordOf(finishedGames(new Saves(folder))))).toEqual({
    games: 4,
    atPar: overs.filter((over) => over === 0).length,
    overPar: overs.reduce((a, b) => a + b) / 4,
  });
});

test.each([
  [[], 0, 0],
  [['2028-03-01'], 1, 1],
  [['2028-02-28', '2028-02-29', '2028-03-01'], 3, 3],
  [['2028-02-29', '2028-02-28'], 2, 2],
  [['2028-02-27', '2028-02-28', '2028-03-01'], 1, 2],
  [['2028-02-28'], 0, 1],
])('the days %j are a streak of %i on 1 March 2028, and of %i at best', (days, streak, longest) => {
  expect([streakOn('2028-03-01', days), longestStreak(days)]).toEqual([streak, longest]);
});

test('of the games of one date that an earlier release left unmarked, the first counts', () => {
  const [later, first] = [1, 2].map((moves) => ({ daily: '2026-12-20', moves, marks: {} }));
  expect([...countedDailies([later, first]).values()]).toEqual([first]);
});

test.each([
  [4, '', '4 draws, par 4 (perfect)', '■ ■ ■ ■'],
  [6, 'hints', '6 draws, par 4 (+2), with hints', '■ ■ ■ ■ □ □'],
  [40, '', '40 draws, par 4 (+36)', `■ ■ ■ ■${' □'.repeat(12)} …`],
])('a daily result of %i draws is shared as a picture, with its streak', (draws, help, words, marks) => {
  const result = { title: 'Uno Stack', daily: '2028-01-01', par: 4, draws, help };
  expect(shareText(result, ['2027-12-27', '2027-12-31', '2028-01-01']).split('\n')).toEqual([
    `Uno Stack 2028-01-01: ${words}. Streak 2.`,
    'Par   ■ ■ ■ ■',
    `Draws ${marks}`,
    'Week  · ● · · · ● ●',
  ]);
});

test('a finished game is read once, until it changes or is deleted', () => {
  const { saves, folder, id, snapshot } = finish(scratchFolder(), 'uno-classic');
  const [first] = finishedGames(saves);
  expect(finishedGames(saves)[0]).toBe(first);
  rewrite(snapshot, (text) => JSON.stringify({ ...JSON.parse(text), seed: 'edited' }, null, 2));
  utimesSync(snapshot, 1000, 1000);
  finish(folder, 'uno-stack', { seed: 'later' });
  expect(finishedGames(saves).map(({ seed }) => seed)).toEqual(['later', 'edited']);
  saves.remove(id);
  expect(finishedGames(saves).map(({ seed }) => seed)).toEqual(['later']);
});
