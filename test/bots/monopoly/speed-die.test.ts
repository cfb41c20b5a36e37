import { describe, expect, test } from 'vitest';
import { luckOfGoing, luckOfRoll } from '../../../source/bots/monopoly/review/luck.ts';
import { nextLandings } from '../../../source/bots/monopoly/shared/forecast.ts';
import { range, sum } from '../../../source/core/lists.ts';
import { Random, seedState } from '../../../source/core/random.ts';
import { SPEED_FACES } from '../../../source/games/monopoly/model/dice.ts';
import { deedsAmong } from '../../../source/games/monopoly/squares/buyable-square.ts';
import { ring } from '../../support/monopoly-boards.ts';
import { classic, owned, speedy } from '../../support/monopoly-scenes.ts';
import { adviceAt } from './support.ts';

const DEEDS = deedsAmong(classic().state.table.squares).map(({ index }) => index);
const THROWS = range(216).map((one) => [
  1 + (one % 6),
  1 + (Math.floor(one / 6) % 6),
  SPEED_FACES[Math.floor(one / 36)],
]);
const STREETS = { 4: '2,Low,Red,100,8,40,120,300,450', 6: '2,High,Red,100,8,40,120,300,450', 10: '1,Jail' };
const FILES = { 'squares.txt': ring(16, STREETS) };

describe.each(['normal', 'hard'])('%s', (level) => {
  test('takes the Bus past hotels', () => {
    const scene = speedy({ position: 17, deeds: owned(1, [21, 23, 24], { houses: 5 }) }).roll(3, 4, 'bus');
    expect(adviceAt(scene, level).move).toBe('go 20');
  });

  test('pays what it can, whatever comes next, sooner than go bankrupt', () => {
    const deeds = { ...owned(1, [6, 8, 9], { houses: 4 }), ...owned(1, [11, 13, 14, 16, 18, 19], { houses: 5 }) };
    const scene = speedy({ position: 3, seats: { 0: { cash: 420 } }, deeds }).roll(5, 5, 'bus');
    expect(adviceAt(scene, level).move).toBe('go 8');
  });

  test('goes to the last street of its set with three of a kind', () => {
    expect(adviceAt(speedy({ deeds: owned(0, [16, 18]) }).roll(1, 1, 1), level).move).toBe('go 19');
  });
});

test.each([
  [
    { deeds: owned(0, [16, 18]) },
    [1, 1, 1],
    /^Go to New York Avenue: it costs \$200, and is worth about \$[\d,]+ to you\.$/,
  ],
  [
    { position: 36, deeds: owned(0, DEEDS) },
    [3, 2, 'bus'],
    /^Go to Mediterranean Avenue: you gain \$200, then risk no rent\.$/,
  ],
  [
    { position: 20, deeds: owned(1, DEEDS) },
    [3, 1, 'bus'],
    /^Go to \w+ Avenue: you pay \$\d\d, .* about \$\d+ in rent\.$/,
  ],
])('a hint for a square gives its reason', (settings, dice, hint) => {
  expect(adviceAt(speedy(settings).roll(...dice), 'hard').hint).toMatch(hint);
});

test('in the short game, no hint is to stay in jail', () => {
  const jailed = { 0: { position: 10, jailed: true } };
  const scene = classic({
    options: { 'house-rules': 'short-game' },
    seats: jailed,
    deeds: owned(1, [21, 23, 24], { houses: 5 }),
  });
  expect(adviceAt(scene, 'hard')).toEqual({
    move: 'roll',
    hint: 'Roll: a double saves the $50, which you must otherwise pay anyway.',
  });
});

test('the forecast of a roll lands on rent as often as the 216 throws do', () => {
  const scene = () => speedy({ files: FILES, deeds: owned(1, [4, 6]) });
  const visits = THROWS.flatMap((dice) => {
    const rolled = scene().roll(...dice);
    if (rolled.shown.phase.kind === 'destination') rolled.move(adviceAt(rolled, 'normal').move);
    return rolled.eventsOf('moved').map(({ square }) => square);
  });
  const forecast = nextLandings(scene().state.table, 0);
  // The forecast allows for third doubles, which a first roll cannot be.
  for (const square of [4, 6])
    expect(forecast[square]).toBeCloseTo(visits.filter((one) => one === square).length / 216, 2);
});

test('over all 216 throws, luck comes to nothing, and an Advance past one hotel to another is the worst', () => {
  const scene = () => speedy({ files: FILES, seats: { 0: { cash: 1000 } }, deeds: owned(1, [4, 6], { houses: 4 }) });
  const luckOf = (dice) =>
    luckOfRoll(scene().state.table, scene().roll(...dice).state.table, new Random(seedState('luck')))[0];
  expect(sum(THROWS, luckOf)).toBeCloseTo(0, 9);
  expect(luckOf([1, 3, 'advance'])).toBeLessThan(luckOf([1, 2, 1]));
  expect(luckOf([1, 3, 'bus'])).toBeGreaterThan(0);
});

test('a card that the Bus leads to is luck, and the square itself is not', () => {
  const luckOf = (square, card) => {
    const scene = speedy({ chance: [card] }).roll(3, 4, 'bus');
    return luckOfGoing(scene.state.table, scene.move(`go ${square}`).state.table, square)[0];
  };
  expect(luckOf(4, 'collect $150')).toBe(0);
  expect(luckOf(7, 'collect $150')).toBeGreaterThan(luckOf(7, 'go to jail'));
});
