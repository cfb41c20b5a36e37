import { describe, expect, test } from 'vitest';
import { runToEnd } from '../../../source/bots/task.ts';
import { unoClassicAdvisor } from '../../../source/bots/uno/classic/advisor.ts';
import { HandModel } from '../../../source/bots/uno/classic/hand-model.ts';
import { LEVELS } from '../../../source/core/game/rivals.ts';
import { range } from '../../../source/core/lists.ts';
import { Random, seedState } from '../../../source/core/random.ts';
import { Stack } from '../../../source/core/stack.ts';
import { Card } from '../../../source/games/uno/card.ts';
import { unoClassic } from '../../../source/games/uno/classic/game.ts';
import { botOf } from '../../../source/match/bot-loop.ts';
import { playOut, starterFor } from '../../support/games.ts';

const HOUSE_RULES = ['stacking', 'seven-zero', 'draw-to-match', 'no-challenge'];
const EVERY_MIX = range(2 ** HOUSE_RULES.length).map((mix) =>
  HOUSE_RULES.filter((_rule, bit) => mix & (1 << bit)).join(),
);
const SHORT_LINE = /^(?=[ -~]{1,75}$)[A-Z].*: .+\.$/;

function play(levels, seed, options = {}) {
  const advice = [];
  const bots = levels.map((level) => ({
    ...botOf(unoClassic, level),
    *choose(view, random) {
      advice.push(yield* unoClassicAdvisor.choose(level, view, random));
      return advice.at(-1);
    },
  }));
  const { state } = starterFor(unoClassic, { players: levels, options })(seed);
  const steps = [...playOut(unoClassic, state, seed, bots)];
  return {
    steps,
    words: advice.map((one) => one.explain()),
    winner: unoClassic.rules.status(steps.at(-1).state).winners[0],
  };
}

function card(text) {
  const [value, color = null] = text.split(' ').reverse();
  return new Card(color, value);
}

/** Returns the first seat's view of a two-player Uno game, with a Red 5 on the discard pile by default. */
function viewWith(hand, { opponentHolds = 5, top = 'red 5', house = '', ...table } = {}) {
  const view = unoClassic.rules.view(starterFor(unoClassic, { options: { 'house-rules': house } })('scene').state, 0);
  const discards = Stack.of([card(top)]);
  return {
    ...view,
    hand: hand.map(card),
    handSizes: [hand.length, opponentHolds],
    table: { ...view.table, discards, color: 'red', turn: 0, phase: { kind: 'play' }, sightings: [], ...table },
  };
}

const choose = (level, view) => runToEnd(unoClassicAdvisor.choose(level, view, new Random(seedState('bot'))));
const move = (level, view) => unoClassic.codec.formatAction(choose(level, view).action);
const drewOn = (color) => ({ kind: 'drew', seat: 1, count: 1, top: card(`${color} 9`), color });
const played = (seat, text, color) => ({ kind: 'played', seat, card: card(text), color });

describe('whole games', () => {
  test.each(EVERY_MIX)('are legal and explained at every table with the house rules "%s"', (house) => {
    for (const seats of [2, 3, 4, 7, 10]) {
      const tables = [...LEVELS.map((level) => Array(seats).fill(level)), range(seats).map((seat) => LEVELS[seat % 3])];
      for (const levels of tables) {
        const { words, steps } = play(levels, `${house} ${levels}`, { 'house-rules': house });
        expect(words.filter((line) => !SHORT_LINE.test(line))).toEqual([]);
        expect(steps.filter(({ state }) => levels[state.table.exposed] === 'hard')).toEqual([]);
      }
    }
  });

  test('follow from their seed', () => {
    const words = (seed) => play(LEVELS, seed, { points: '200' }).words;
    expect(words('same')).toEqual(words('same'));
    expect(words('same')).not.toEqual(words('other'));
  });

  test.each([
    ['normal', 'easy'],
    ['hard', 'normal'],
  ])('are won more often by %s than by %s', (level, opponent) => {
    const wins = range(1000).filter((number) => {
      const seat = number % 2;
      return play([opponent].toSpliced(seat, 0, level), `match-${number}`).winner === seat;
    });
    expect(wins.length).toBeGreaterThan(520);
  });
});

describe.each([
  ['easy', 1 / 3],
  ['normal', 1 / 10],
  ['hard', 0],
])('%s, in a share of its chances of about %f,', (level, share) => {
  const bot = botOf(unoClassic, level);
  const inTurn = (view) => (random) => runToEnd(bot.choose(view, random)).action;
  const outOfTurn = (view) => (random) => bot.react(view, random);
  const exposed = { opponentHolds: 1, exposed: 1 };

  test.each([
    ['forgets to call Uno', inTurn(viewWith(['red 1', 'blue 2'])), 'play 1 uno'],
    ['misses a catch in turn', inTurn(viewWith(['red 1', 'red 2'], exposed)), 'catch'],
    ['misses a catch out of turn', outOfTurn(viewWith(['red 1'], { ...exposed, turn: 1 })), 'catch'],
    ['misses a jump-in', outOfTurn(viewWith(['red 1', 'red 5', 'red 6'], { house: 'jump-in', turn: 1 })), 'play 2'],
  ])('%s', (_name, act, right) => {
    const moves = range(2000).map((number) => act(new Random(seedState(`chance ${number}`))));
    const missed = moves.filter((action) => action === null || unoClassic.codec.formatAction(action) !== right);
    expect(missed.length / moves.length).toBeCloseTo(share, share === 0 ? 9 : 1.3);
  });
});

test('bots catch and jump in out of turn in whole games', () => {
  const events = range(20).flatMap((number) => {
    const { steps } = play(['easy', 'easy', 'normal', 'hard'], `loud ${number}`, { 'house-rules': 'jump-in' });
    return steps.flatMap(({ state, events }) => events.filter(({ seat }) => seat !== state.table.turn));
  });
  expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(['caught', 'jumped']));
});

describe.each(['normal', 'hard'])('%s', (level) => {
  test('saves a wild while a plain card fits', () => {
    expect(move(level, viewWith(['red 1', 'blue 2', 'wild']))).toBe('play 1');
  });

  test('names a colour that it holds', () => {
    expect(move(level, viewWith(['blue 1', 'blue 2', 'wild']))).toBe('play 3 blue');
  });

  test('makes a player with one card draw', () => {
    expect(move(level, viewWith(['red 1', 'red 2', 'red draw2'], { opponentHolds: 1 }))).toBe('play 3');
  });

  test('trades for a smaller hand, and not for a far larger one', () => {
    const house = 'seven-zero';
    expect(move(level, viewWith(['red 1', 'red 7', 'blue 2', 'blue 3'], { house, opponentHolds: 1 }))).toBe('play 2');
    expect(move(level, viewWith(['red 7', 'blue 2'], { house, opponentHolds: 9 }))).toBe('draw');
    expect(move(level, viewWith(['red 7'], { house, opponentHolds: 9 }))).toBe('play 1');
  });
});

describe('hard', () => {
  test('names the colour that the next player lacked', () => {
    const hand = ['green 1', 'blue 2', 'wild'];
    expect(move('hard', viewWith(hand, { sightings: [drewOn('blue')] }))).toBe('play 3 blue');
    expect(move('hard', viewWith(hand, { sightings: [drewOn('green')] }))).toBe('play 3 green');
  });

  test('sees a run of action cards that goes out', () => {
    const view = viewWith(['red skip', 'red reverse', 'blue 2', 'blue skip']);
    expect(choose('hard', view).explain()).toBe('Play Red Reverse: you can go out this turn.');
  });

  test('challenges a large hand, unless it was seen to lack the colour', () => {
    const facing = (...before) =>
      viewWith(['blue 1'], {
        top: 'wild4',
        opponentHolds: 8,
        phase: { kind: 'penalty', cards: 4, challengeable: 1 },
        sightings: [...before, played(0, 'green 3', 'green'), played(1, 'wild4', 'red')],
      });
    expect(move('hard', facing())).toBe('challenge');
    expect(move('hard', facing(drewOn('green')))).toBe('accept');
  });

  test('forgets what a player lacked once hands have moved', () => {
    const lacksBlue = (...sightings) =>
      new HandModel(viewWith(['red 1'], { sightings }), 1).chanceOfHoldingNone(({ color }) => color === 'blue');
    expect(lacksBlue(drewOn('blue'))).toBeGreaterThan(0.9);
    expect(lacksBlue(drewOn('blue'), { kind: 'moved-hands', seat: 0 })).toBe(lacksBlue());
  });
});

test('a hint gives no reason that did not decide the choice', () => {
  const { state } = starterFor(unoClassic, { players: 3 })('reasons');
  const hintWith = (hand, handSizes) => {
    const table = { ...state.table, turn: 0, direction: 1, color: 'yellow', phase: { kind: 'play' }, sightings: [] };
    const view = { ...unoClassic.rules.view(state, 0), table, hand: hand.map(card), handSizes };
    return runToEnd(unoClassicAdvisor.choose('hard', view, new Random(seedState('hint')))).explain();
  };
  const hand = ['yellow 3', 'yellow skip', 'red 6', 'blue 4'];
  expect(hintWith(hand, [4, 1, 7])).toBe("Play Yellow Skip: it puts off an opponent's turn.");
  expect(hintWith(hand, [4, 12, 13])).not.toContain('opponent');
});
