import { range } from '../../source/core/lists.ts';
import { Random, seedState } from '../../source/core/random.ts';
import { Stack } from '../../source/core/stack.ts';
import { otherSide, sortCards } from '../../source/games/uno/card.ts';
import { unoClassic, unoFlip, unoNoMercy } from '../../source/games/uno/classic/game.ts';
import { DECKS } from '../../source/games/uno/classic/model/deck.ts';
import { withBacks } from '../../source/games/uno/classic/model/two-sided-card.ts';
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
 * A game of Uno with seat 0 to play. Cards are named as in `Red 1, Wild`, and `pile` is drawn from its start. A card of
 * Flip may name its back too, as in `Red 1/Teal 4`. `top` lists the discards from the bottom up.
 * The cards not named lie under the `pile`, under the `discards`, or in the `last hand`, as `rest` says.
 */
export function unoTable(hands, settings = {}) {
  const { game = unoClassic, side = 'light', top = 'Red 5', pile = '', rest = 'pile', table = {} } = settings;
  const { house = '', points = '', teams = '' } = settings;
  const [fronts, backs] = [side, otherSide(side)].map((one) => [...DECKS[game.variant][one]]);
  const take = (name, spare) => {
    const index = spare.findIndex((card) => card.name === name);
    if (index < 0) throw new Error(`The deck has no further ${name}`);
    return spare.splice(index, 1)[0];
  };
  const pairsOf = (names) =>
    (names.match(/\w[^,]*/g) ?? []).map((name) =>
      name.split('/').map((face, place) => take(face, [fronts, backs][place])),
    );
  const [held, drawPile, discards] = [hands.map(pairsOf), pairsOf(pile).reverse(), pairsOf(top)];
  ({ pile: drawPile, discards, 'last hand': held.at(-1) })[rest].unshift(...fronts.map((front) => [front]));
  const spareBacks = new Random(seedState('backs')).shuffle(backs);
  const backsOf = (pairs) => pairs.flatMap(([, back]) => back ?? spareBacks.pop() ?? []);
  const frontsOf = (pairs) => pairs.map(([front]) => front);
  const cardsOf = (pairs) => withBacks(frontsOf(pairs), backsOf(pairs));

  const options = { 'house-rules': house, points, teams };
  const stored = throughJson(starterFor(game, { players: hands.length, options })('scene').state);
  Object.assign(stored, {
    hands: held.map((hand) => sortCards(cardsOf(hand))),
    drawPile: cardsOf(drawPile),
    discardBacks: backsOf(discards),
  });
  const { color } = discards.at(-1)[0];
  const opening = { side, discards: frontsOf(discards), color, direction: 1, turn: 0, phase: { kind: 'play' } };
  Object.assign(stored.table, opening, table);
  return new UnoScene(game, unwrap(game.codec.restore(throughJson(stored))));
}

/** Uno Flip, set up as by `unoTable`. */
export const flipTable = (hands, settings) => unoTable(hands, { game: unoFlip, ...settings });

/** Uno No Mercy, set up as by `unoTable`. */
export const noMercyTable = (hands, settings) => unoTable(hands, { game: unoNoMercy, ...settings });

/** The names of some number cards of No Mercy, at most 32 in the two colours given, with no 0 or 7 among them. */
export function numbersOf(count, colors = ['Green', 'Blue']) {
  return range(count)
    .map((place) => `${colors[place % 2]} ${[1, 2, 3, 4, 6, 8, 9, 5][Math.floor(place / 2) % 8]}`)
    .join(', ');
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
