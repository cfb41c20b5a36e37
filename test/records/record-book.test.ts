import { expect, test } from 'vitest';
import { isSolitaire } from '../../source/bots/catalog.ts';
import { BOT_IDS } from '../../source/core/game/rivals.ts';
import { range, sum } from '../../source/core/lists.ts';
import { Random, seedState } from '../../source/core/random.ts';
import { CATALOG } from '../../source/games/catalog.ts';
import BOT_RATINGS from '../../source/records/bot-ratings.json' with { type: 'json' };
import { newsOf } from '../../source/records/news.ts';
import { RecordBook } from '../../source/records/record-book.ts';
import { leadersAmong, summarize } from '../../source/records/summary.ts';
import { gameEntry } from '../support/entries.ts';

function bookOf(...entries) {
  const book = new RecordBook();
  for (const entry of entries) book.add(entry);
  return book;
}

const historyOf = (book, name) => summarize(book.named(name)).ruleSets[0].history;
const changeAfter = (names, changes) => historyOf(bookOf(gameEntry(names, changes)), 'Amy')[0]?.change;

test('every bot has a measured rating in every rule set with opponents, and the levels are in order', () => {
  for (const { id } of CATALOG.filter((game) => !isSolitaire(game))) {
    const { easy, normal, hard } = BOT_RATINGS[id];
    expect([Object.keys(BOT_RATINGS[id]), easy < normal && normal < hard]).toEqual([BOT_IDS, true]);
  }
});

test('a win is worth more against a stronger rival or more of them, and a loss to a weaker one costs more', () => {
  const wins = [['pip'], ['normal'], ['hard'], ['hard', 'vix']].map((bots) => changeAfter(['Amy', ...bots]));
  const losses = ['pip', 'normal', 'hard'].map((bot) => changeAfter([bot, 'Amy']));
  expect([...losses, ...wins]).toEqual([...new Set([...losses, ...wins])].sort((a, b) => a - b));
  expect([losses.at(-1) < 0, wins[0] > 0]).toEqual([true, true]);
});

test.each([2, 4])('at tables of %i, a rating settles where its odds say', (size) => {
  // Amy is twice as likely to win as a normal bot is, which is 120 points.
  const random = new Random(seedState(`settling ${size}`));
  const names = ['Amy', ...Array(size - 1).fill('normal')];
  const games = range(4000).map(() => gameEntry(names, { winners: [Math.max(0, random.below(size + 1) - 1)] }));
  const { history } = bookOf(...games)
    .named('Amy')
    .recordIn('uno-classic');
  expect(Math.abs(sum(history.slice(1000), ({ rating }) => rating) / 3000 - 1120)).toBeLessThan(20);
});

test.each([
  [{ marks: { hinted: true } }, 'was played with hints'],
  [{ marks: { undone: true } }, 'was played with undo'],
  [{ marks: { botPlayed: true } }, "was played with a bot's moves"],
  [{ marks: { retried: true } }, 'was played with a known deal'],
  [{ marks: { botPlayed: true, botPlayedFor: [0] } }, "was played with a bot's moves"],
  [{ marks: { seatGiven: true } }, 'was played with a change of player'],
  [{ isCutShort: true }, 'was ended early'],
  [{ isPrepared: true }, 'was a prepared game'],
])('a game with %j is counted but not rated', (changes, reason) => {
  const entry = gameEntry(['Amy', 'vix'], changes);
  const book = bookOf(entry);
  expect(summarize(book.named('Amy'))).toMatchObject({ games: 1, wins: 1, ruleSets: [{ history: [] }], bests: [] });
  expect(book.whyUnrated(entry)).toBe(reason);
});

test('a stored deal that was played before is a known one, marked or not', () => {
  const book = bookOf(...range(3).map(() => gameEntry(['Amy', 'vix'], { seed: 'same' })));
  expect(historyOf(book, 'Amy')).toHaveLength(1);
});

test('people go by name in any case, and have scores against one another and each rival', () => {
  const book = bookOf(
    gameEntry(['Amy', 'Bob', 'vix']),
    gameEntry(['bob', 'AMY']),
    gameEntry(['Amy', 'Bob', 'easy', 'easy']),
  );
  expect(book.people.map(({ name }) => name)).toEqual(['Amy', 'Bob']);
  expect(summarize(book.named('amy')).opponents).toEqual([
    { name: 'Bob', wins: 2, losses: 1 },
    { name: 'Vix', wins: 1, losses: 0 },
    { name: 'Easy bots', wins: 1, losses: 0 },
  ]);
  expect(summarize(book.named('Bob')).opponents).toEqual([{ name: 'Amy', wins: 1, losses: 2 }]);
});

test('partners gain alike, and are no opponents', () => {
  const book = bookOf(gameEntry(['Amy', 'vix', 'Bob', 'pip'], { options: { teams: 'on' }, winners: [0, 2] }));
  expect(historyOf(book, 'Amy')).toEqual(historyOf(book, 'Bob'));
  expect(summarize(book.named('Amy')).opponents.map(({ name }) => name)).toEqual(['Vix', 'Pip']);
});

test('personal bests are the longest run, the highest rating, and the best score of a named way', () => {
  const scoring = (points, options = {}) =>
    gameEntry(['Amy', 'pip'], { options, standings: [{ seat: 0, points, text: `${points} points` }] });
  const book = bookOf(scoring(40), scoring(90), scoring(700, { points: '600' }), gameEntry(['pip', 'Amy']), scoring(5));
  expect(summarize(book.named('Amy')).bests).toEqual([
    { label: 'Longest run', text: '3 wins' },
    { label: 'Classic Uno', text: `rated ${historyOf(book, 'Amy')[2].rating}` },
    { label: 'Uno: Classic', text: 'won with 90 points' },
  ]);
});

test('a table of the Tour keeps its most stars', () => {
  const book = bookOf(
    ...[1, 3, 0].map((stars) => gameEntry(['Amy', 'pip'], { tour: 'bluff', isPrepared: true, stars })),
  );
  expect([...book.named('Amy').stars]).toEqual([['bluff', 3]]);
});

test('the news gives each person their change, and both the same score', () => {
  const last = gameEntry(['Amy', 'Bob']);
  expect(newsOf(bookOf(gameEntry(['Amy', 'Bob']), last), last)).toEqual([
    [expect.stringMatching(/^Amy is rated 10\d\d \(\+\d+\), a new best\.$/), 'Head to head: Amy 2, Bob 0.'],
    [expect.stringMatching(/^Bob is rated 9\d\d \(-\d+\)\.$/), 'Head to head: Amy 2, Bob 0.'],
  ]);
});

test('on a server a name proves nothing, and seats with no key or with one key are nobody', () => {
  const book = bookOf(
    gameEntry(['Amy', 'Bob'], { keys: ['a', null] }),
    gameEntry(['Ann', 'Amy'], { keys: ['a', 'b'] }),
    gameEntry(['Ann', 'Amy'], { keys: ['a', 'a'] }),
  );
  expect(book.people.map(summarize)).toMatchObject([
    { name: 'Ann', games: 2, wins: 2 },
    { name: 'Amy', games: 1, wins: 0 },
  ]);
  expect(book.withKey('a').recordIn('uno-classic').history).toHaveLength(1);
});

test('a leader needs five rated games', () => {
  const games = (name, count) => range(count).map(() => gameEntry([name, 'vix']));
  const { people } = bookOf(...games('Amy', 5), ...games('Bob', 4), ...games('Cy', 6));
  expect(leadersAmong(people, 'uno-classic').map(({ name }) => name)).toEqual(['Cy', 'Amy']);
});
