import { range } from '../../source/core/lists.ts';
import { Stack } from '../../source/core/stack.ts';
import { unoClassic } from '../../source/games/uno/classic/game.ts';
import { FULL_DECK } from '../../source/games/uno/classic/model/deck.ts';
import { unoStack } from '../../source/games/uno/stack/game.ts';
import { DECK } from '../../source/games/uno/stack/rules.ts';
import { UnoGame } from '../../source/games/uno/stack/uno-game.ts';
import { starterFor, unwrap } from './games.ts';
import { TestGame, throughJson } from './test-game.ts';

/** A game of Uno in which cards are played by name. */
export class UnoScene extends TestGame {
  /** The move that plays a card of the hand, with any further words such as a colour. */
  playing(name, words = '') {
    return `play ${this.view.hand.findLastIndex((card) => card.name === name) + 1} ${words}`.trim();
  }

  play(name, words) {
    return this.move(this.playing(name, words));
  }

  hand(seat) {
    return this.game.rules.view(this.state, seat).hand.map(({ name }) => name);
  }

  get handSizes() {
    return this.shown.players.map(({ cards }) => cards);
  }
}

/**
 * Classic Uno with seat 0 to play. Cards are named as in `Red 1, Wild`, and `pile` is drawn from its start.
 * The cards not named lie under the `pile`, under the `discards`, or in the `last hand`, as `rest` says.
 */
export function unoTable(hands, { top = 'Red 5', pile = '', rest = 'pile', house = '', points = '', table = {} } = {}) {
  const spare = [...FULL_DECK];
  const take = (names) =>
    (names.match(/\w[^,]*/g) ?? []).map((name) => {
      const index = spare.findIndex((card) => card.name === name);
      if (index < 0) throw new Error(`The deck has no further ${name}`);
      return spare.splice(index, 1)[0];
    });
  const held = hands.map(take);
  const drawPile = take(pile).reverse();
  const discards = take(top);
  const { color } = discards[0];
  ({ pile: drawPile, discards, 'last hand': held.at(-1) })[rest].unshift(...spare);

  const options = { 'house-rules': house, points };
  const stored = throughJson(starterFor(unoClassic, { players: hands.length, options })('scene').state);
  Object.assign(stored, { hands: held.map((hand) => hand.sort((a, b) => a.sortKey - b.sortKey)), drawPile });
  Object.assign(stored.table, { discards, color, direction: 1, turn: 0, phase: { kind: 'play' }, ...table });
  return new UnoScene(unoClassic, unwrap(unoClassic.codec.restore(throughJson(stored))));
}

/** Uno Stack with a hand and a stack, bottom first, whose cards are named as in `Red 1, Blue Remove`. */
export function stackTable(hand, stack) {
  const cards = (names) => names.split(', ').map((name) => DECK.find((card) => card.name === name));
  const fields = { hand: cards(hand).sort((a, b) => a.sortKey - b.sortKey), stack: Stack.of(cards(stack)) };
  return new TestGame(unoStack, new UnoGame({ ...UnoGame.deal('scene').state, ...fields }));
}

/** The names of this many of Uno Stack's cards, going round its deck. */
export function manyOf(count) {
  return range(count)
    .map((place) => DECK[place % DECK.length].name)
    .join(', ');
}
