import { describe, expect, test } from 'vitest';
import { range } from '../../../../source/core/lists.ts';
import { Stack } from '../../../../source/core/stack.ts';
import { unoStack } from '../../../../source/games/uno/stack/game.ts';
import { DECK } from '../../../../source/games/uno/stack/rules.ts';
import { UnoGame } from '../../../../source/games/uno/stack/uno-game.ts';
import { randomPlay } from '../../../support/test-game.ts';
import { UnoScene } from '../../../support/uno-scenes.ts';

const cardsOf = (names) => names.split(', ').map((name) => DECK.find((card) => card.name === name));
const namesOf = (cards) => cards.map(({ name }) => name).join(', ');

function table(hand, stack) {
  const game = new UnoGame({ ...UnoGame.deal('scene').state, hand: cardsOf(hand), stack: Stack.of(cardsOf(stack)) });
  return new UnoScene(unoStack, game);
}

function deckOf(game, count) {
  let current = game;
  return range(count).map(() => {
    const next = current.getNewCard();
    current = next.game;
    return next.card;
  });
}

describe('the deal', () => {
  test('is five cards and a stack of one, which may be any card and has no effect', () => {
    const games = range(300).map((seed) => UnoGame.deal(String(seed)).state);
    expect(new Set(games.map(({ hand, stack, drawn }) => `${hand.length} ${stack.getSize()} ${drawn}`))).toEqual(
      new Set(['5 1 0']),
    );
    expect(new Set(games.map(({ stack }) => stack.peek().name)).size).toBe(27);
  });

  test('the deck holds three colours of nine values, all equally likely', () => {
    const drawn = deckOf(UnoGame.deal('deck').state, 2700).map(({ color, value }) => color + value);
    const kinds = ['red', 'blue', 'yellow'].flatMap((color) => [...'123456BRW'].map((value) => color + value));
    expect(new Set(drawn)).toEqual(new Set(kinds));
    for (const kind of kinds) expect(Math.abs(drawn.filter((card) => card === kind).length - 100)).toBeLessThan(40);
  });

  test.each(['a', 'b', 'c'])('seed %s fixes the order of the deck, whatever is played', (seed) => {
    const { state } = table('Blue 1, Blue 2, Blue 3, Yellow 4', 'Red 5');
    const drawn = [...randomPlay(unoStack, state, { seed, moves: 40 })]
      .flatMap(({ events }) => events)
      .flatMap((event) => (event.type === 'drew' ? [event.card] : []));
    expect(drawn.length).toBeGreaterThan(2);
    expect(drawn).toEqual(deckOf(state, drawn.length));
  });
});

describe('a move', () => {
  test.each([
    ['Red 1', 'Red 5', 'Red 5, Red 1'],
    ['Blue 5', 'Red 5', 'Red 5, Blue 5'],
    ['Blue Wild', 'Red 5', 'Red 5, Blue Wild'],
    ['Blue 2', 'Red 5, Blue Wild', 'Red 5, Blue Wild, Blue 2'],
    ['Blue Remove', 'Red 5, Red 2, Blue 2', 'Red 5, Red 2'],
    ['Blue Bottom', 'Red 5, Red 2, Blue 2', 'Red 5'],
    ['Red Bottom', 'Red 5', 'Red 5'],
    ['Blue Bottom', 'Red Bottom', 'Red Bottom'],
  ])('%s on %s leaves %s', (card, stack, after) => {
    const { state } = table(`${card}, Yellow 6`, stack).play(card);
    expect([namesOf(state.stack.toArray()), namesOf(state.hand), state.drawn]).toEqual([after, 'Yellow 6', 0]);
  });

  test.each([
    ['Blue 1', 'Red 5', 'matches neither'],
    ['Red 1', 'Red 5, Blue Wild', 'matches neither'],
    ['Blue Remove', 'Red 5, Red 2', 'matches neither'],
    ['Blue Bottom', 'Red 5, Red 2', 'matches neither'],
    ['Red Remove', 'Red 5', 'only card'],
    ['Blue Remove', 'Red Remove', 'only card'],
  ])('%s on %s is refused', (card, stack, reason) => {
    const scene = table(card, stack);
    expect(scene.refusal('play 1')).toContain(reason);
    expect(scene.state.checkMove({ type: 'play', index: 0 }).reason).toContain(reason);
    expect(scene.choices).toEqual(['draw']);
  });

  test.each([0, 2])('there is no card %i in a hand of one', (number) => {
    expect(table('Red 1', 'Red 5').refusal(`play ${number}`)).toBe(`there is no card ${number}: the hand holds 1 card`);
  });

  test.each(['', 'play', 'play x', 'play -1', 'play 1 2', 'draw 2'])('%j is no move', (text) => {
    expect(unoStack.codec.parseAction(text).reason).toContain('is not a move');
  });

  test('drawing is allowed even when a card fits, and is what the score counts', () => {
    const scene = table('Red 1', 'Red 5').move('draw', 'draw');
    expect(scene.hand(0)).toHaveLength(3);
    expect(scene.shown).toMatchObject({ drawn: 2, stack: [{ color: 'red', value: '5' }] });
    expect(unoStack.rules.standings(scene.view)).toEqual([{ seat: 0, points: 2, text: '2 draws' }]);
  });

  test.each(['Red 1', 'Red Remove', 'Red Bottom', 'Blue Wild'])('%s as the last card ends the game', (card) => {
    const scene = table(card, 'Red 5, Red 2').play(card);
    expect(scene.status).toMatchObject({ toAct: null, winners: [0] });
    expect(scene.refusal('draw')).toBe('the game is over');
  });

  test('in plain lines, 0 draws and another number plays', () => {
    const { view } = table('Red 1', 'Red 5');
    expect(['0', '1', 'draw'].map((answer) => unoStack.text.plain.toMove(view, answer).value)).toEqual([
      'draw',
      'play 1',
      'draw',
    ]);
  });
});
