import { describe, expect, test } from 'vitest';
import { classicMonopolyAdvisor } from '../../../source/bots/monopoly/advisor.ts';
import { chancesOf } from '../../../source/bots/monopoly/evaluator/evaluator.ts';
import { describeMoveGroup } from '../../../source/bots/monopoly/review/describe.ts';
import { luckOfRoll } from '../../../source/bots/monopoly/review/luck.ts';
import { MoveGroup } from '../../../source/bots/monopoly/review/move-group.ts';
import { runToEnd } from '../../../source/bots/task.ts';
import { range, sum } from '../../../source/core/lists.ts';
import { Random, seedState } from '../../../source/core/random.ts';
import { Match } from '../../../source/match/match.ts';
import { reviewOf } from '../../../source/match/review.ts';
import { Timeline } from '../../../source/match/timeline.ts';
import { unwrap } from '../../support/games.ts';
import { matchOf } from '../../support/matches.ts';
import { ring } from '../../support/monopoly-boards.ts';
import { classic, owned } from '../../support/monopoly-scenes.ts';
import { autoplay, blunderedGame, reviewed } from '../../support/reviews.ts';

const total = (figures) => sum(figures, (figure) => figure);
const ORANGE = [16, 18, 19];

const momentsOf = (...args) => reviewOfMoves(...args).moments;

/** Returns the review of the given moves. Amy is human and the others are bots. */
function reviewOfMoves(settings, moves, prepare = (scene) => scene) {
  const seats = { 1: { bot: true }, 2: { bot: true }, ...settings.seats };
  const { game, state: first } = prepare(classic({ players: 3, ...settings, seats }));
  const reviewer = classicMonopolyAdvisor.reviewer(game.rules.view(first, null));
  moves.reduce((state, [seat, move], place) => {
    const action = unwrap(game.codec.parseAction(move));
    const { state: next, events } = unwrap(game.rules.apply(state, seat, action));
    const [before, after] = [state, next].map((one) => game.rules.view(one, null));
    reviewer.add({ number: place + 1, seat, action, events, before, after });
    return next;
  }, first);
  return runToEnd(reviewer.finish());
}

describe.each([
  ['to its end', {}],
  ['to a limit', { options: { rounds: '12' } }],
])('the review of a game played %s', (_name, settings) => {
  const match = blunderedGame(settings);
  const { chances, decisions, moments, luck, stages, lastTry } = reviewed(match);

  test('has a row for the start and for each round, from what was known then, and ends with the winner', () => {
    const timeline = unwrap(Timeline.of(match));
    const starts = [...match.moves.keys()].filter((number) =>
      match.moves[number].events.some(({ type }) => type === 'round'),
    );
    expect(chances.slice(0, -1)).toEqual(starts.map((number) => chancesOf(timeline.stateAfter(number).table)));
    expect(chances).toHaveLength(match.state.table.round + 1);
    for (const row of chances) expect(total(row)).toBeCloseTo(1, 9);
    expect(chances.at(-1)[match.status.winners[0]]).toBe(1);
  });

  test('has three to five moments in order, the blunder among them', () => {
    const numbers = moments.map(({ number }) => number);
    expect(numbers).toEqual([...new Set(numbers)].sort((a, b) => a - b));
    expect([3, 4, 5]).toContain(moments.length);
    expect(moments.find(({ from }) => from === match.beforeBlunder)).toMatchObject({
      ...{ seat: 0, round: 8, number: match.beforeBlunder + 2 },
      text: expect.stringMatching(/^Amy gave John .* for nothing\.$/),
      better: 'make no such offer',
    });
  });

  test("leads with the person's worst and best decisions, each of which can be tried again", () => {
    expect(decisions.slice(0, 2)).toMatchObject([
      { seat: 0, from: match.beforeBlunder, better: 'make no such offer' },
      { seat: 0, better: null },
    ]);
    expect(decisions.slice(0, 2).map(({ change }) => Math.sign(change))).toEqual([-1, 1]);
    for (const { from } of decisions) expect(Match.secondTry(match, from).reason).toBeUndefined();
  });

  test('lets every round in which the person played be tried again, and no later move', () => {
    expect(stages.map(({ when }) => when)).toEqual(stages.map((_stage, place) => `Round ${place + 1}`));
    const rounds = stages.map(({ from }) => unwrap(Match.secondTry(match, from)).state.table.round);
    expect(rounds).toEqual(range(stages.length).map((place) => place + 1));
    expect([lastTry, lastTry + 1].map((from) => Match.secondTry(match, from).ok)).toEqual([true, false]);
  });

  test('shares out luck that adds up to nothing, and is the same each time', () => {
    expect(total(luck)).toBeCloseTo(0, 9);
    expect(Math.max(...luck)).toBeGreaterThan(0);
    expect(reviewed(match).luck).toEqual(luck);
  });
});

test('over all 36 throws, luck comes to nothing, and a hotel is bad luck', () => {
  // The test board has no cards to draw at random, so the mean luck over all rolls is exactly zero.
  const streets = { 4: '2,Low,Red,100,8,40,120,300,450', 6: '2,High,Red,100,8,40,120,300,450', 10: '1,Jail' };
  const own = { 13: '2,Far,Blue,100,8,40,120,300,450', 15: '2,Last,Blue,100,8,40,120,300,450' };
  const files = { 'squares.txt': ring(16, { ...streets, ...own }) };
  const deeds = { ...owned(0, [13, 15], { houses: 4 }), ...owned(1, [4, 6], { houses: 4 }) };
  const scene = () => classic({ files, seats: { 0: { cash: 600 } }, deeds });
  const luckOf = (first, second) =>
    luckOfRoll(scene().state.table, scene().roll(first, second).state.table, new Random(seedState('luck')))[0];
  expect(sum(range(36), (place) => luckOf(1 + (place % 6), 1 + Math.floor(place / 6)))).toBeCloseTo(0, 9);
  expect(luckOf(2, 4)).toBeLessThan(0);
});

test('taking the Bus to a hotel is a mistake, but a bad card on the way is not', () => {
  const settings = {
    options: { 'house-rules': 'speed-die' },
    seats: { 0: { position: 19, cash: 1200, hasSpeedDie: true } },
    deeds: { ...owned(0, ORANGE, { houses: 3 }), ...owned(1, [21, 23, 24], { houses: 5 }) },
    chance: ['advance to Illinois Avenue'],
  };
  const after = (square, dice) => momentsOf(settings, [[0, `go ${square}`]], (scene) => scene.roll(...dice, 'bus'));
  expect(after(24, [1, 4])).toMatchObject([
    { text: 'Amy took the Bus and hit Illinois Avenue for $1,100.', better: 'go to Free Parking' },
  ]);
  expect(after(22, [2, 3])).toMatchObject([{ seat: 0, better: null }]);
});

test('advice to build names the mortgages that would have paid for it, and is not given where nothing could', () => {
  const adviceWith = (loose) => {
    const seats = {
      0: { cash: 10 },
      1: { bot: true, position: 10, cash: 300 },
      2: { bot: true, position: 11, cash: 300 },
    };
    const deeds = { ...owned(0, ORANGE, { houses: 2 }), ...owned(0, loose), ...owned(1, [26, 27, 29], { houses: 3 }) };
    return reviewOfMoves({ seats, deeds, table: { mayRoll: false } }, [[0, 'end']]).decisions.map(
      ({ better }) => better,
    );
  };
  expect(adviceWith([5, 15, 31, 37])).toEqual([
    expect.stringMatching(/^mortgage \d deeds?, and build \d houses? on Orange$/),
  ]);
  expect(adviceWith([])).toEqual([]);
});

describe('a mistake', () => {
  const lacksOne = { deeds: owned(0, [16, 18]) };
  const split = { deeds: { ...owned(0, [16, 18]), ...owned(1, [19]) } };
  const mistakesOf = (...args) => momentsOf(...args).filter(({ better }) => better !== null);
  const onLastOrange = (scene) => scene.landOn(19);

  test.each([
    [
      'passing on the last street of a set',
      [
        lacksOne,
        [
          [0, 'pass'],
          [0, 'pass'],
          [1, 'bid 100'],
          [2, 'pass'],
        ],
        onLastOrange,
      ],
      'Amy passed on New York Avenue, and John got it for $100.',
      /^buy it at its price$/,
    ],
    [
      'turning down a bargain',
      [
        split,
        [
          [1, 'offer 0 give 19 get $200'],
          [0, 'reject 1'],
        ],
      ],
      "Amy turned down John's New York Avenue for $200.",
      /^accept$/,
    ],
    [
      'selling a set cheaply',
      [
        split,
        [
          [1, 'offer 0 give $400 get 16 18'],
          [0, 'accept 1'],
        ],
      ],
      'Amy sold St. James Place and Tennessee Avenue to John for $400.',
      /^turn the trade down$/,
    ],
    ['resigning', [lacksOne, [[0, 'resign']]], 'Amy resigned.', /^play on$/],
    [
      'selling houses for nothing',
      [
        { deeds: owned(0, ORANGE, { houses: 3 }), seats: { 0: { cash: 0 } } },
        range(9).map((step) => [0, `sell ${ORANGE[step % 3]}`]),
      ],
      'Amy sold 9 buildings and kept $450.',
      /^leave the deeds as they were$/,
    ],
  ])('is found in %s', (_name, args, text, better) => {
    expect(mistakesOf(...args)).toMatchObject([{ seat: 0, text, better: expect.stringMatching(better) }]);
    expect(mistakesOf(...args)[0].change).toBeLessThan(-0.05);
  });

  test('is not made up when talk of a trade interrupts a sale', () => {
    const sale = [
      [0, 'pass'],
      [0, 'ask 1 get 12'],
      [0, 'bid 100'],
      [1, 'pass'],
      [2, 'pass'],
    ];
    expect(mistakesOf({ deeds: { ...lacksOne.deeds, ...owned(1, [12]) } }, sale, onLastOrange)).toEqual([]);
  });

  test("is not found in a sound choice, in a small slip, or in a bot's choice", () => {
    expect(mistakesOf(lacksOne, [[0, 'buy']], onLastOrange)).toEqual([]);
    expect(
      mistakesOf({ deeds: owned(0, [12]) }, [
        [1, 'offer 0 give $140 get 12'],
        [0, 'accept 1'],
      ]),
    ).toEqual([]);
    expect(
      mistakesOf(split, [
        [0, 'offer 1 give $1 get 19'],
        [1, 'accept 0'],
      ]),
    ).toEqual([]);
  });
});

test('a rent and the bankruptcy that it brings are one moment', () => {
  const settings = {
    seats: { 0: { cash: 900, position: 36 }, 1: { bot: true, cash: 0 } },
    deeds: owned(1, [37, 39], { houses: 3 }),
  };
  expect(
    momentsOf(
      settings,
      [
        [0, 'roll'],
        [0, 'bankrupt'],
      ],
      (scene) => scene.load(1, 2),
    ),
  ).toMatchObject([{ number: 1, from: 0, text: 'Amy hit Boardwalk for $1,400, and went out.' }]);
});

test('a roll is told by what it cost, and a fine is not taken for rent', () => {
  const textOf = (settings, dice) => {
    const scene = classic({ players: 3, ...settings });
    const before = scene.game.rules.view(scene.state, null);
    const { state, events } = unwrap(scene.game.rules.apply(scene.load(...dice).state, 0, { type: 'roll' }));
    const after = scene.game.rules.view(state, null);
    return describeMoveGroup(
      new MoveGroup({ number: 1, seat: 0, action: { type: 'roll' }, events, before, after }),
      0,
      -0.1,
    );
  };
  expect(textOf({ seats: { 0: { position: 4 } }, chance: ['pay each player $50'] }, [1, 2])).toBe(
    'Amy drew a card that cost $100.',
  );
  expect(textOf({ seats: { 0: { position: 10, jailed: true, jailRolls: 2 } } }, [4, 6])).toBe(
    'Amy landed on Free Parking.',
  );
});

test('the end of a game that is stopped is no turning point', () => {
  const match = autoplay(matchOf('monopoly-classic', { players: 3 }), ({ moveNumber }) => moveNumber === 60);
  unwrap(match.submitRoomMove('stop'));
  const { chances, moments } = reviewed(match);
  expect([Math.max(...chances.at(-1)), moments.filter(({ number }) => number > 60)]).toEqual([1, []]);
});

test('progress rises to 100, and a game that is unfinished or of other rules is refused', () => {
  const percents = [];
  runToEnd(reviewOf(blunderedGame({ options: { rounds: '12' } }), (percent) => percents.push(percent)));
  expect(percents).toEqual(range(100).map((percent) => percent + 1));
  const reasonFor = (match) => runToEnd(reviewOf(match, () => undefined)).reason;
  expect(reasonFor(matchOf('monopoly-classic'))).toBe('its journal stops before the end of the game');
  expect(reasonFor(autoplay(matchOf('monopoly-quick')))).toMatch(/Quick Monopoly, which has no review/);
});
