import { describe, expect, test } from 'vitest';
import { range } from '../../../../source/core/lists.ts';
import { monopolyQuick } from '../../../../source/games/monopoly/game.ts';
import { starterFor } from '../../../support/games.ts';
import { owned, quick } from '../../../support/monopoly-scenes.ts';
import { randomPlay } from '../../../support/test-game.ts';

describe('the start', () => {
  test('five players get the five pieces in a random order, and $1,500 on GO', () => {
    const start = starterFor(monopolyQuick, { players: 5 });
    const [first, second] = ['a', 'b'].map((seed) => start(seed).state.table.players);
    const piecesOf = (players) => players.map(({ piece }) => piece);
    expect(piecesOf(first).sort()).toEqual(['Battleship', 'Boot', 'Racecar', 'Thimble', 'Top Hat']);
    expect(piecesOf(first)).not.toEqual(piecesOf(second));
    expect(first).toMatchObject(Array(5).fill({ cash: 1500, position: 0, jailed: false }));
  });
});

describe('landing', () => {
  test.each([
    ['GO', 0, {}, [1700, 1500]],
    ['a square past GO', 1, owned(0, [1]), [1700, 1500]],
    ['Income Tax', 4, {}, [1300, 1500]],
    ['Luxury Tax', 38, {}, [1425, 1500]],
    ['Just Visiting', 10, {}, [1500, 1500]],
    ['Free Parking', 20, {}, [1520, 1500]],
    ['their own street', 39, owned(0, [39]), [1500, 1500]],
  ])('on %s', (_name, square, deeds, cash) => {
    const scene = quick({ deeds }).landOn(square);
    expect([scene.cash, scene.toAct]).toEqual([cash, 1]);
    expect(scene.player(0)).toMatchObject({ position: square, jailed: false });
  });

  test.each([
    ['a street of a whole set', 39, owned(1, [37, 39]), 50],
    ...[200, 600, 1400, 1700].map((rent, less) => [
      `${less + 1} houses`,
      39,
      owned(1, [39], { houses: less + 1 }),
      rent,
    ]),
    ...[25, 50, 100, 200].map((rent, less) => [
      `${less + 1} railroads`,
      5,
      owned(1, [5, 15, 25, 35].slice(0, less + 1)),
      rent,
    ]),
    ['a railroad when the visitor has the rest', 5, { ...owned(0, [15, 25, 35]), ...owned(1, [5]) }, 25],
    ['Electric Company', 12, owned(1, [12, 28]), 12],
    ['Water Works', 28, owned(1, [12, 28]), 15],
  ])('the rent for %s', (_name, square, deeds, rent) => {
    expect(quick({ deeds }).landOn(square).cash).toEqual([1500 - rent, 1500 + rent]);
  });

  test.each([
    [39, 'buy', 400, 0, 0],
    [5, 'buy', 400, 200, 0],
    [12, 'buy', 400, 250, 0],
    [39, 'pass', 400, 400, null],
  ])('on unowned square %i, then %s', (square, answer, cash, left, owner) => {
    const scene = quick({ seats: { 0: { cash } } }).landOn(square);
    expect(scene.choices).toEqual(['buy', 'pass']);
    expect([scene.move(answer).cash[0], scene.each('owner', [square]), scene.toAct]).toEqual([left, [owner], 1]);
  });

  test('a player who cannot pay is told so and not asked', () => {
    const scene = quick({ seats: { 0: { cash: 399 } } }).landOn(39);
    expect([scene.toAct, scene.log.at(-1)]).toEqual([1, 'Amy cannot afford Boardwalk at $400.']);
  });

  test('a debt is paid in full, and the player stays in the game', () => {
    const scene = quick({ deeds: owned(1, [39], { houses: 4 }) })
      .landOn(39)
      .landOn(10);
    expect([scene.cash, scene.toAct]).toEqual([[-200, 3200], 0]);
  });

  test('doubles mean nothing', () => {
    expect(quick().roll(5, 5).toAct).toBe(1);
  });

  test('Go to Jail costs the next turn but not the rent', () => {
    const scene = quick({ deeds: owned(0, [39]) }).landOn(30);
    expect(scene.player(0)).toMatchObject({ position: 10, jailed: true, cash: 1500 });
    scene.landOn(39);
    expect([scene.toAct, scene.shown.round, scene.cash]).toEqual([1, 2, [1550, 1450]]);
    expect([scene.landOn(10).toAct, scene.shown.round, scene.player(0).jailed]).toEqual([0, 3, false]);
  });
});

describe('cards', () => {
  test.each([
    ['Take A Walk On The Boardwalk', 7, 39, 1450],
    ['Advance to Illinois Ave.', 22, 24, 1480],
    ['Advance to Illinois Ave.', 36, 24, 1680],
    ['Advance to Nearest Utility', 7, 12, 1488],
    ['Advance to Nearest Utility', 22, 28, 1485],
    ['Advance to Nearest Utility', 36, 12, 1688],
    ['Advance to Nearest Railroad', 7, 15, 1450],
    ['Advance to Nearest Railroad', 36, 5, 1650],
    ['You Won The Lottery', 7, 7, 2500],
    ['Advance to Go', 33, 0, 1700],
    ['Doctors Fees', 33, 33, 1400],
    ['School Fees', 33, 33, 1300],
    ['PFD', 33, 33, 1850],
    ['Go to Jail', 33, 10, 1500],
  ])('%s drawn on square %i', (card, square, position, cash) => {
    const deck = square === 33 ? 'community' : 'chance';
    const scene = quick({ [deck]: [card], deeds: owned(1, [5, 12, 15, 24, 28, 39]) }).landOn(square);
    expect(scene.player(0)).toMatchObject({ position, cash, jailed: card === 'Go to Jail' });
    expect(scene.eventsOf('drew')).toMatchObject([{ seat: 0, card }]);
  });

  test('a card may lead to a purchase', () => {
    expect(
      quick({ chance: ['Take A Walk On The Boardwalk'] })
        .landOn(7)
        .move('buy')
        .each('owner', [39]),
    ).toEqual([0]);
  });

  test('cards are drawn with replacement', () => {
    const { state } = starterFor(monopolyQuick, { options: { rounds: '400' } })('cards');
    const cards = [...randomPlay(monopolyQuick, state, { seed: 'cards', moves: 800 })]
      .flatMap(({ events }) => events)
      .flatMap(({ deck, card }) => (deck === 'chance' ? [card] : []));
    expect(new Set(cards).size).toBe(5);
    expect(cards.some((card, place) => card === cards[place + 1])).toBe(true);
  });
});

describe('building', () => {
  test('a house costs $50 on any own street, up to four', () => {
    const scene = quick({ deeds: owned(0, [5, 39]) });
    expect(scene.choices).toEqual(['roll', 'build 39']);
    scene.move(...Array(4).fill('build 39'));
    expect([scene.cash[0], scene.each('houses', [39]), scene.choices]).toEqual([1300, [4], ['roll']]);
  });

  test('houses never run out', () => {
    const deeds = { ...owned(1, [1, 3, 6, 8, 9, 11, 13, 14], { houses: 4 }), ...owned(0, [39]) };
    expect(quick({ deeds }).refusal('build 39')).toBeNull();
  });

  test.each([
    ['build 39', 'that costs $50, and you have $49'],
    ['build 5', 'only streets have houses'],
    ['build 37', 'you do not own Park Place'],
    ['build 40', 'there is no square 40'],
    ...['sell 39', 'mortgage 5', 'trade 1 give 5'].map((move) => [
      move,
      'these rules have no sales, mortgages or trades',
    ]),
  ])('%s is refused: %s', (move, reason) => {
    expect(quick({ deeds: owned(0, [5, 39], { houses: 0 }), seats: { 0: { cash: 49 } } }).refusal(move)).toBe(reason);
  });

  test('there is no building after the roll', () => {
    expect(quick({ deeds: owned(0, [39]) }).landOn(5).choices).toEqual(['buy', 'pass']);
  });
});

describe('the end', () => {
  test.each([
    [{}, 10],
    [{ rounds: '3' }, 3],
  ])('with %j everyone has %i turns, and a tie is shared', (options, rounds) => {
    const scene = quick({ options });
    for (const _turn of range(2 * rounds)) scene.landOn(10);
    expect(scene.status).toMatchObject({ toAct: null, winners: [0, 1] });
  });

  test('a missed turn may be the last of the game', () => {
    const scene = quick({ options: { rounds: '2' } })
      .landOn(10)
      .landOn(30)
      .landOn(20);
    expect(scene.status).toMatchObject({ toAct: null, winners: [0] });
  });

  test.each([
    ['cash', [1], [1500, 1200]],
    ['worth', [0], [1700, 1500]],
  ])('scored by %s', (score, winners, points) => {
    const deeds = owned(0, [39], { houses: 2 });
    const scene = quick({ options: { rounds: '1', score }, deeds, seats: { 0: { cash: 1200 } } })
      .landOn(10)
      .landOn(10);
    expect(scene.status.winners).toEqual(winners);
    expect(monopolyQuick.rules.standings(scene.view).map((standing) => standing.points)).toEqual(points);
  });
});
