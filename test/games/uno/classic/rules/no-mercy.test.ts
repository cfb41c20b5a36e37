import { describe, expect, test } from 'vitest';
import { range, sum } from '../../../../../source/core/lists.ts';
import { unoNoMercy } from '../../../../../source/games/uno/classic/game.ts';
import { DECKS, pointsOf } from '../../../../../source/games/uno/classic/model/deck.ts';
import { starterFor, unwrap } from '../../../../support/games.ts';
import { noMercyTable, numbersOf } from '../../../../support/uno-scenes.ts';

const SPARE = 'Yellow 1, Yellow 2';

test('the deck has its copies and points', () => {
  const { light } = DECKS['no-mercy'];
  const copies = (card) => sum(light, ({ value }) => Number(value === card.value));
  expect(Object.fromEntries(light.map((card) => [card.valueName, [copies(card), pointsOf(card, 'no-mercy')]]))).toEqual(
    {
      ...Object.fromEntries(range(10).map((number) => [number, [8, number]])),
      ...Object.fromEntries(['Skip', 'Reverse', 'Draw Two', 'Discard All'].map((name) => [name, [12, 20]])),
      'Draw Four': [8, 20],
      'Skip Everyone': [8, 20],
      'Wild Reverse Draw 4': [8, 50],
      'Wild Colour Roulette': [8, 50],
      'Wild Draw 6': [4, 50],
      'Wild Draw 10': [4, 50],
    },
  );
});

test('cards are turned until a number starts the pile, and it does nothing', () => {
  const tables = range(60).map((number) => starterFor(unoNoMercy, { players: 3 })(`first ${number}`).state.table);
  expect(tables.map(({ discards, turn, phase }) => [discards.peek().value.length, turn, phase.kind])).toEqual(
    tables.map(() => [1, 0, 'play']),
  );
  expect(tables.some(({ discards }) => discards.getSize() > 1)).toBe(true);
});

describe('drawing', () => {
  test('is refused to a player who can play', () => {
    const game = noMercyTable([`Red 1, ${SPARE}`, 'Blue 1']);
    expect([game.choices, game.refusal('draw')]).toEqual([['play 1'], 'a card that fits must be played']);
  });

  test('goes on until a card fits, which must be played', () => {
    const game = noMercyTable([SPARE, 'Blue 1'], { pile: 'Blue 2, Green 3, Blue 5, Red 9' }).move('draw');
    expect([game.handSizes[0], game.choices]).toEqual([5, [game.playing('Blue 5')]]);
    expect(game.refusal('pass')).toBe('a card that fits must be played');
  });
});

describe('a penalty', () => {
  const answers = 'Blue Draw Two, Green Draw Four, Wild Colour Roulette, Wild Draw 6, Red 1';

  test('is answered by a card of any colour that draws as many as the last one, or more', () => {
    const game = noMercyTable([`Red Draw Four, ${SPARE}`, answers, 'Yellow Draw Four, Wild Draw 10, Red 2']).play(
      'Red Draw Four',
    );
    expect(
      game.hand(1).filter((name) => game.refusal(game.playing(name, name === 'Wild Draw 6' ? 'red' : '')) === null),
    ).toEqual(['Green Draw Four', 'Wild Draw 6']);
    expect(game.refusal('challenge')).toBe('there is nothing to challenge');
    game.play('Wild Draw 6', 'red');
    expect(game.refusal(game.playing('Yellow Draw Four'))).toBe(
      'only a card that draws 6 or more passes the penalty on',
    );
    game.play('Wild Draw 10', 'red').move('accept');
    expect([game.handSizes, game.toAct]).toEqual([[22, 4, 2], 1]);
  });

  test.each([
    [['Blue 1', 'Blue 2'], 2, 1],
    [['Blue 1'], 0, 1],
  ])('from Wild Reverse Draw 4, with the others holding %j, is for seat %i', (others, victim, next) => {
    const game = noMercyTable([`Wild Reverse Draw 4, ${SPARE}`, ...others]).play('Wild Reverse Draw 4', 'red');
    expect([game.toAct, game.shown.penalty, game.shown.direction]).toEqual([victim, 4, -1]);
    expect(game.move('accept').toAct).toBe(next);
  });

  test('does not come back to a player who has just gone out', () => {
    const game = noMercyTable(['Wild Reverse Draw 4', 'Blue 1']).play('Wild Reverse Draw 4', 'red');
    expect([game.status.winners, game.handSizes]).toEqual([[0], [0, 1]]);
  });
});

describe('Discard All', () => {
  test('sheds its colour, and stays on top', () => {
    const game = noMercyTable([`Red Discard All, Red 7, Red Draw Two, Wild Draw 6, ${SPARE}`, 'Blue 1']).play(
      'Red Discard All',
    );
    expect(game.hand(0)).toEqual(['Yellow 1', 'Yellow 2', 'Wild Draw 6']);
    expect(game.shown).toMatchObject({ top: { value: 'discard-all' }, discardPile: 4, phase: 'play' });
    expect(game.log.at(-1)).toBe('Amy also shed Red 7 and Red Draw Two.');
  });

  test('takes the call of Uno when it leaves one card', () => {
    const game = () => noMercyTable(['Red Discard All, Red 1, Red 2, Blue 2', 'Blue 1']);
    expect(game().choices).toEqual(['play 1', 'play 2', 'play 3 uno', 'play 3']);
    expect(game().play('Red Discard All').choices).toContain('catch');
    expect(game().play('Red Discard All', 'uno').choices).not.toContain('catch');
  });

  test('can go out', () => {
    expect(noMercyTable(['Red Discard All, Red 7, Red 0', 'Blue 1']).play('Red Discard All').status.winners).toEqual([
      0,
    ]);
  });
});

test('a 7 must swap and a 0 passes hands on, unless it is the last card', () => {
  const hands = ['Blue 1', 'Blue 2, Blue 3'];
  expect(noMercyTable([`Red 7, ${SPARE}`, ...hands]).play('Red 7').choices).toEqual(['swap 1', 'swap 2']);
  expect(
    noMercyTable([`Red 0, ${SPARE}`, ...hands])
      .play('Red 0')
      .hand(2),
  ).toEqual(['Blue 1']);
  expect(noMercyTable(['Red 7', ...hands]).play('Red 7').status.winners).toEqual([0]);
});

test('the victim of a Roulette names a colour, turns up cards until it comes, and loses the turn', () => {
  const game = noMercyTable([`Wild Colour Roulette, ${SPARE}`, 'Wild Draw 10', 'Blue 2'], {
    pile: 'Red 1, Wild Draw 6, Green 4, Green 6',
  });
  expect(game.refusal('play 3 red')).toBe('the next player names the colour of Wild Colour Roulette');
  game.play('Wild Colour Roulette');
  expect([game.toAct, game.choices]).toEqual([1, ['color red', 'color yellow', 'color green', 'color blue']]);
  game.move('color green');
  expect([game.toAct, game.handSizes[1], game.shown.color]).toEqual([2, 4, 'green']);
  expect(game.log).toContain('The roulette turned up Red 1, Wild Draw 6 and Green 4.');
});

describe('a player who reaches 25 cards', () => {
  const hit = (others, settings) =>
    noMercyTable([`Wild Draw 10, ${SPARE}`, numbersOf(20), ...others], settings)
      .play('Wild Draw 10', 'red')
      .move('accept');

  test('is out at once, with their cards set aside', () => {
    const game = hit(['Red 1, Red 2']);
    expect([game.handSizes, game.shown.setAside, game.toAct]).toEqual([[2, 0, 2], 25, 2]);
    expect(game.log.at(-1)).toBe('John was knocked out with 25 cards.');
    expect(game.refusal('catch', 1)).toBe('you are out of the game');
    expect(unoNoMercy.rules.standings(game.view).at(-1)).toMatchObject({ seat: 1, text: 'knocked out' });
  });

  test('is out even if the 25th card fits', () => {
    const game = noMercyTable([numbersOf(24), 'Red 1', 'Red 2'], { top: 'Red Skip', pile: 'Red 3' }).move('draw');
    expect([game.handSizes[0], game.toAct, game.shown.drawnCard]).toEqual([0, 1, null]);
  });

  test('leaves two players, between whom a Reverse skips and a 7 needs no choice', () => {
    expect(hit(['Red Reverse, Red 1, Red 2']).play('Red Reverse').toAct).toBe(2);
    expect(hit(['Red 7, Red 1, Red 2']).play('Red 7').hand(0)).toEqual(['Red 1', 'Red 2']);
  });

  test('gives their cards back at the next reshuffle', () => {
    const game = hit(['Blue Skip, Blue Skip'], { pile: numbersOf(5, ['Red', 'Yellow']), rest: 'discards' }).move(
      'draw',
    );
    expect([game.eventsOf('reshuffled').length, game.shown.setAside]).toEqual([1, 0]);
  });

  test('leaves the last one in as the winner', () => {
    const game = hit([]);
    expect([game.status.winners, game.log.slice(-2)]).toEqual([[0], ['Amy was the last one in.', 'Amy won the game.']]);
  });

  test('is worth 250 in a game for points, and is back for the next hand', () => {
    const game = hit(['Red 9'], { points: '1000' });
    expect([unoNoMercy.multiplayer.isOut(game.view, 1), game.refusal('catch', 1)]).toEqual([
      false,
      'you are out until the next hand',
    ]);
    expect(unoNoMercy.multiplayer.reshuffle(game.state, 'new', [0, 1]).state.hands[1]).toEqual([]);
    game.play('Red 9');
    expect([game.eventsOf('scored')[0].points, game.handSizes, game.shown.setAside]).toEqual([253, [7, 7, 7], 0]);
  });

  test('plays the next hand against the last one in, if the third player resigns', () => {
    const game = hit(['Red 9'], { points: '1000' }).move('resign');
    expect([game.eventsOf('scored'), game.handSizes]).toMatchObject([
      [{ seat: 0, points: 250, lastIn: true }],
      [7, 7, 0],
    ]);
  });
});

test.each([
  ['red +4', 'Red Draw Four'],
  ['red draw four', 'Red Draw Four'],
  ['red discard all', 'Red Discard All'],
  ['red skip everyone', 'Red Skip Everyone'],
  ['roulette', 'Wild Colour Roulette'],
  ['wild color roulette', 'Wild Colour Roulette'],
  ['wild reverse draw four blue', 'Wild Reverse Draw 4'],
  ['+10 green', 'Wild Draw 10'],
  ['wild draw six red', 'Wild Draw 6'],
])('in plain lines, %j plays %s', (typed, name) => {
  const game = noMercyTable([
    'Red Draw Four, Red Discard All, Red Skip Everyone, Wild Colour Roulette, Wild Reverse Draw 4, Wild Draw 6, Wild Draw 10',
    'Blue 1',
  ]);
  game.move(unwrap(unoNoMercy.text.plain.toMove(game.view, typed)));
  expect(game.eventsOf('played')[0].card.name).toBe(name);
});
