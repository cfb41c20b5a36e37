import { describe, expect, test } from 'vitest';
import { runToEnd } from '../../../source/bots/task.ts';
import { unoClassicAdvisor } from '../../../source/bots/uno/classic/advisor.ts';
import { HandModel } from '../../../source/bots/uno/classic/hand-model.ts';
import { LEVELS } from '../../../source/core/game/rivals.ts';
import { range } from '../../../source/core/lists.ts';
import { Random, seedState } from '../../../source/core/random.ts';
import { unoClassic, unoFlip, unoNoMercy } from '../../../source/games/uno/classic/game.ts';
import { playableIndices } from '../../../source/games/uno/classic/rules/checks.ts';
import { botOf } from '../../../source/match/bot-loop.ts';
import { playOut, starterFor, unwrap } from '../../support/games.ts';
import { flipTable, noMercyTable, numbersOf, unoTable } from '../../support/uno-scenes.ts';

const advise = (level, view, seed = 'bot') =>
  runToEnd(unoClassicAdvisor.choose(level, view, new Random(seedState(seed))));
const hint = ({ view }) => advise('hard', view).explain();
const isStrong = ({ name }) => /Wild|Draw/.test(name);
const draws = ({ name }) => /Draw|Roulette/.test(name);

/** Every position of some games between bots in which a seat is to act. */
function* positionsOf(game, levels, options, games) {
  const start = starterFor(game, { players: levels, options });
  for (const seed of range(games).map((number) => `${levels} ${number}`)) {
    const bots = levels.map((level) => botOf(game, level));
    for (const { state, events } of playOut(game, start(seed).state, seed, bots)) {
      const { toAct } = game.rules.status(state);
      yield { state, events, view: toAct === null ? null : game.rules.view(state, toAct) };
    }
  }
}

const ABOUT_THE_HAND = /saves your|in hand|you hold|for later|you keep/;

/** What must hold for each reason that a hint gives for a card, checked against what the move really does. */
const CLAIMS = {
  'it saves your wild for later': ({ card, others }) => !card.isWild && others.some(({ isWild }) => isWild),
  'it needs no bluff': ({ others }) => others.some((other) => other.isWild && draws(other)),
  'it makes an opponent draw': ({ card }) => draws(card),
  'it makes them draw more': ({ card }) => draws(card),
  'it keeps a draw card in hand': ({ others }) => others.some(draws),
  'it brings the turn back to you': ({ card }) => card.value.length > 1,
  'you hold more of that colour': ({ rest, color }) => rest.some((held) => held.color === color),
  'it clears a colour for free': ({ rest, color }) => rest.every((held) => held.color !== color),
  'it keeps this side in play': ({ card }) => card.value !== 'flip',
  'a Flip would hide your strong cards': ({ card, view }) => card.value !== 'flip' && view.hand.some(isStrong),
  'a Flip would arm an opponent': ({ card, view }) => card.value !== 'flip' && view.backs.flat().some(isStrong),
  "the next player's backs are weak": ({ card, view, after }) =>
    card.value === 'flip' && (after.table.phase.kind === 'color' || !view.backs[after.table.turn].some(isStrong)),
  'it sheds more cards': ({ view, rest }) => rest.length < view.hand.length - 1,
  'it keeps Discard All for later': ({ card, others }) =>
    card.value !== 'discard-all' && others.some(({ value }) => value === 'discard-all'),
  'it can knock an opponent out': ({ after }) => after.handSizes[after.table.turn] + after.table.phase.cards >= 25,
  'you keep a draw card for defence': ({ rest }) => rest.some(draws),
  'you can answer if it comes back': ({ card, rest }) => draws(card) && rest.some(draws),
  'you can add to it and pass it on': ({ view, after }) =>
    after.table.turn === view.seat && playableIndices(after).length > 0,
  'you keep your hand': ({ card }) => !['7', '0'].includes(card.value),
  'it gives your partner the turn': ({ view, after }) =>
    after.table.phase.kind !== 'play' || after.table.turn === (view.seat + 2) % 4,
};

describe.each([
  { game: unoFlip, seats: 2, options: {} },
  { game: unoFlip, seats: 5, options: { 'house-rules': 'stack-any,seven-zero,jump-in' } },
  { game: unoFlip, seats: 4, options: { teams: 'on' } },
  { game: unoClassic, seats: 4, options: { teams: 'on', 'house-rules': 'stack-any' } },
  { game: unoNoMercy, seats: 2, options: {} },
  { game: unoNoMercy, seats: 6, options: { points: '500' } },
])('$game.id for $seats with $options', ({ game, seats, options }) => {
  const levels = range(seats).map((seat) => LEVELS[(seat + 2) % 3]);
  const positions = [...positionsOf(game, levels, options, 12)].filter(({ view }) => view !== null);

  test('has a legal move at every level, and a hint of one sentence', () => {
    for (const { state, view } of positions.filter((_position, place) => place % 3 === 0)) {
      for (const advice of LEVELS.map((level) => advise(level, view))) {
        expect(game.rules.apply(state, view.seat, advice.action).reason).toBeUndefined();
        expect(advice.explain()).toMatch(/^(?=[ -~]{1,85}$)[A-Z].*: .+\.$/);
      }
    }
  });

  test('gives true reasons for the cards that it hints', () => {
    const checked = positions.flatMap(({ state, view }) => {
      const { action, explain } = advise('hard', view);
      const claim = CLAIMS[explain().split(': ')[1].slice(0, -1)];
      if (claim === undefined) return [];
      const card = view.hand[action.index];
      const after = game.rules.view(unwrap(game.rules.apply(state, view.seat, action)).state, view.seat);
      const rest = view.hand
        .toSpliced(action.index, 1)
        .filter(({ color }) => card.value !== 'discard-all' || color !== card.color);
      const others = playableIndices(view).flatMap((index) => (index === action.index ? [] : view.hand[index]));
      const keepsHand = rest.every((held) => after.hand.includes(held)) && after.table.phase.kind !== 'swap';
      const isOver = after.table.sheet.length > view.table.sheet.length;
      return {
        text: explain(),
        isTrue:
          (keepsHand || isOver || !ABOUT_THE_HAND.test(explain())) &&
          claim({ view, card, color: card.color ?? action.color, rest, others, after }),
      };
    });
    expect(checked.filter(({ isTrue }) => !isTrue)).toEqual([]);
    expect(checked.length).toBeGreaterThan(20);
  });
});

describe.each(LEVELS)('%s, with a partner,', (level) => {
  const movesIn = ({ view }) =>
    new Set(range(30).map((seed) => unoClassic.codec.formatAction(advise(level, view, `${seed}`).action)));
  const table = (hand, settings) =>
    unoTable([hand, 'Blue 1, Blue 2', 'Blue 3', 'Blue 4, Blue 6'], { teams: 'on', ...settings });

  test('does not hit them when they play next', () => {
    expect(movesIn(table('Red Skip, Red Draw Two, Wild Draw Four').moveBy(1, 'resign'))).toEqual(new Set(['draw']));
  });

  test('does not take their hand', () => {
    expect(movesIn(table('Red 7, Red 1, Red 2', { house: 'seven-zero' }).play('Red 7'))).not.toContain('swap 2');
  });

  test('does not catch them', () => {
    expect(movesIn(table('Red 1', { table: { exposed: 2 } }))).toEqual(new Set(['play 1']));
  });
});

test.each([
  ['easy', 1 / 3],
  ['normal', 0],
  ['hard', 0],
])('%s takes a penalty that it could pass on in a share of about %f', (level, share) => {
  const { view } = noMercyTable(['Red Draw Two, Red 1, Red 2', 'Wild Draw 6, Blue 1, Blue 2']).play('Red Draw Two');
  const taken = range(600).filter((seed) => advise(level, view, `${seed}`).action.type === 'accept');
  expect(taken.length / 600).toBeCloseTo(share, share === 0 ? 9 : 1);
});

describe('hard', () => {
  test('flips by the backs that it reads', () => {
    const against = (backs) => flipTable(['Red 1, Red Flip, Blue 2, Green 4', backs]);
    expect(hint(against('Blue 1/Teal 1, Blue 3/Pink 2'))).toMatch(/^Play Red Flip/);
    expect(hint(against('Blue 1/Wild, Blue 3/Pink Draw Five'))).toBe('Play Red 1: a Flip would arm an opponent.');
  });

  test('takes a penalty rather than add to it with a card that comes back', () => {
    const game = noMercyTable(['Red Draw Two, Red 1, Red 2', 'Wild Reverse Draw 4, Blue 1']).play('Red Draw Two');
    expect(hint(game)).toBe('Draw 2 cards: your Wild Reverse Draw 4 would hit you.');
  });

  test('remembers the hand that it has swapped away', () => {
    const game = noMercyTable(['Red 7, Red 1, Blue 2', 'Green 1, Green 2, Wild Draw 6']).play('Red 7').play('Red 1');
    const model = new HandModel(game.view, 1);
    expect(['blue', 'red'].map((held) => model.chanceOfHoldingNone(({ color }) => color === held))).toEqual([0, 1]);
  });

  test('goes for a knockout', () => {
    expect(hint(noMercyTable(['Red 1, Red 2, Red 3, Wild Draw 6', numbersOf(20)]))).toMatch(/^Play Wild Draw 6/);
  });

  test('names the colour for a Roulette of which it has seen the fewest cards', () => {
    const game = noMercyTable(['Wild Colour Roulette, Red 1, Red 2', 'Blue 1, Green 1, Red 3']).play(
      'Wild Colour Roulette',
    );
    expect(hint(game)).toBe('Name Yellow: no colour has more cards unseen.');
  });
});
