import { describe, expect, test } from 'vitest';
import { exactPar } from '../../../../source/bots/advisor.ts';
import { runToEnd } from '../../../../source/bots/task.ts';
import { hintFrom, unoStackAdvisor } from '../../../../source/bots/uno/stack/par/advisor.ts';
import { solvePar } from '../../../../source/bots/uno/stack/par/solver.ts';
import { range } from '../../../../source/core/lists.ts';
import { Random, seedState } from '../../../../source/core/random.ts';
import { Stack } from '../../../../source/core/stack.ts';
import { Card, COLORS } from '../../../../source/games/uno/card.ts';
import { canPlay, DECK, stackAfter } from '../../../../source/games/uno/stack/rules.ts';
import { UnoGame } from '../../../../source/games/uno/stack/uno-game.ts';
import { unwrap } from '../../../support/games.ts';

const deal = (seed) => UnoGame.deal(seed).state;
const solve = (game, steps?) => runToEnd(solvePar(game, steps));
const replay = (game, actions) => actions.reduce((state, move) => unwrap(state.makeMove(move)).state, game);

/** Parses a list of Uno Stack cards written as `r3 bR yW`. */
const cards = (text) =>
  text.split(' ').map(
    ([initial, value]) =>
      new Card(
        COLORS.find((color) => color.startsWith(initial)),
        value,
      ),
  );

function position(hand, stack, seed = 'deck') {
  const sorted = hand.toSorted((a, b) => a.sortKey - b.sortKey);
  return new UnoGame({ hand: sorted, stack: Stack.of(stack), deck: seedState(seed), drawn: 0, played: 0 });
}

function randomPosition(seed, handSize, stackSize, deck = DECK) {
  const random = new Random(seedState(seed));
  const stackable = deck.filter(({ value }) => value !== 'R' && value !== 'B');
  const stack = [random.pick(deck), ...range(stackSize - 1).map(() => random.pick(stackable))];
  const hand = range(handSize).map(() => random.pick(deck));
  return position(hand, stack, `deck ${seed}`);
}

function canPlayOut(hand, stack) {
  if (hand.length === 0) return true;
  return hand.some(
    (card, index) => canPlay(card, stack) && canPlayOut(hand.toSpliced(index, 1), stackAfter(card, stack)),
  );
}

function expectFinish(game, par) {
  expect(replay(game, par.actions)).toMatchObject({ hand: [], drawn: par.atMost });
}

describe('par', () => {
  const AWKWARD = DECK.filter(({ value }) => '123RB'.includes(value));

  test.each([
    ['the whole deck', DECK],
    ['a deck thick with Removes and Bottoms', AWKWARD],
  ])('agrees with brute force on small hands from %s', (_name, deck) => {
    for (const number of range(1500)) {
      const game = randomPosition(`small-${number}`, 1 + (number % 7), 1 + (number % 4), deck);
      const par = solve(game);
      expect(exactPar(par)).not.toBeNull();
      expectFinish(game, par);
      for (let ahead = game; ahead.drawn < par.atMost && ahead.hand.length <= 8; ahead = ahead.getNewCard().game) {
        expect(canPlayOut(ahead.hand, ahead.stack), `small-${number}`).toBe(false);
      }
    }
  });

  test.each([
    ['a Remove uncovers another colour', 'rR b5', 'b1 r2'],
    ['a colour is visited and removed again', 'b3 bR r4', 'r3'],
    ['a colour is only passed through', 'b3 y3 y5', 'r3'],
    ['any Bottom fits a Bottom that was turned first', 'bB yB r1', 'rB'],
    ['each Bottom needs a trip of its own', 'b3 bB bW bB', 'r3'],
  ])('is 0 where %s', (_name, hand, stack) => {
    expect(exactPar(solve(position(cards(hand), cards(stack))))).toBe(0);
  });

  test('settles 99% of deals, with a line that the game accepts', () => {
    const settled = range(300).filter((number) => {
      const game = deal(`deal-${number}`);
      const par = solve(game);
      expectFinish(game, par);
      return exactPar(par) !== null;
    });
    expect(settled.length).toBeGreaterThanOrEqual(297);
  });

  test('counts the draws already made', () => {
    const game = replay(deal('drawn'), Array(30).fill({ type: 'draw' }));
    const par = solve(game);
    expect(par.atLeast).toBeGreaterThanOrEqual(30);
    expectFinish(game, par);
  });

  test('of a finished game is its score', () => {
    const { actions, atMost } = solve(deal('over'));
    expect(solve(replay(deal('over'), actions))).toEqual({ atLeast: atMost, atMost, actions: [] });
  });

  test('plays the cards in hand before it draws for the rest', () => {
    const { actions, atMost } = solve(position(cards('r1 rB b5'), cards('r2')));
    expect(atMost).toBeGreaterThan(0);
    expect(actions[0].type).toBe('play');
  });

  test('gives true bounds and a real line when it gives up', () => {
    let givenUp = 0;
    for (const number of range(200)) {
      const game = deal(`hurried-${number}`);
      const hurried = solve(game, number % 40);
      const { atMost: par } = solve(game);
      expect(hurried.atLeast).toBeLessThanOrEqual(par);
      expect(hurried.atMost).toBeGreaterThanOrEqual(par);
      expectFinish(game, hurried);
      if (exactPar(hurried) === null) givenUp++;
    }
    expect(givenUp).toBeGreaterThan(20);
  });

  test('settles a hand of thousands on a stack of hundreds', () => {
    const game = randomPosition('huge', 3000, 500);
    const par = solve(game);
    expect(exactPar(par)).toBe(0);
    expectFinish(game, par);
  });

  test('finishes a large hand of nothing but Removes and Bottoms', () => {
    const game = position(
      range(50).flatMap(() => cards('rR bR yR rB bB yB')),
      cards('r1'),
    );
    expectFinish(game, solve(game, 5000));
  });
});

describe('hints', () => {
  test('lead to par, in one short line each', () => {
    for (const number of range(100)) {
      let game = deal(`hinted-${number}`);
      const { atMost } = solve(game);
      while (game.hand.length > 0) {
        const hint = runToEnd(unoStackAdvisor.hint(game));
        expect(hint.explain()).toMatch(/^(?=[ -~]{1,75}$)(Draw|Play .+): the best line needs .+\.$/);
        game = replay(game, [hint.action]);
      }
      expect(game.drawn).toBe(atMost);
    }
  });

  test('say when their line is not proven best', () => {
    const game = position(cards('yR'), cards('y1 y2'));
    const words = hintFrom(game, { atLeast: 0, atMost: 1200, actions: [{ type: 'play', index: 0 }] }).explain();
    expect(words).toContain('not proven best');
    expect(words.length).toBeLessThanOrEqual(75);
  });
});
