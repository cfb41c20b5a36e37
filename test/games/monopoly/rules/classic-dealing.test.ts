import { describe, expect, test } from 'vitest';
import { monopolyClassic } from '../../../../source/games/monopoly/game.ts';
import { classic, owned } from '../../../support/monopoly-scenes.ts';

const MORTGAGED = { mortgaged: true };
const BLUES = [6, 8, 9];

/** Sets up a game where seat 0 has the light blue set with the given buildings, and the bank has `inBank` houses. */
function blues(buildings, inBank) {
  const deeds = Object.fromEntries(BLUES.map((square, place) => [square, { owner: 0, houses: buildings[place] }]));
  let taken = inBank === undefined ? 0 : buildings.reduce((left, houses) => left - (houses % 5), 32 - inBank);
  for (const square of [11, 13, 14, 16, 18, 19, 21, 23]) {
    deeds[square] = { owner: 1, houses: Math.min(4, taken) };
    taken -= deeds[square].houses;
  }
  return classic({ deeds });
}

describe('buildings', () => {
  test.each([
    [[0, 0, 0], undefined, 'build 6', [1, 0, 0], 1450],
    [[4, 4, 4], 0, 'build 8', [4, 5, 4], 1450],
    [[1, 1, 0], undefined, 'sell 6', [0, 1, 0], 1525],
    [[5, 5, 5], 4, 'sell 6', [4, 5, 5], 1525],
    [[5, 5, 5], 3, 'sell 6', [1, 1, 1], 1800],
    [[5, 5, 5], 0, 'sell 6', [0, 0, 0], 1875],
    [[5, 4, 4], 2, 'sell 6', [3, 4, 3], 1575],
  ])('%j with %s houses in the bank, then %s', (before, inBank, move, after, cash) => {
    const scene = blues(before, inBank).move(move);
    expect([scene.each('houses', BLUES), scene.cash[0]]).toEqual([after, cash]);
  });

  test('a hotel returns four houses to the bank', () => {
    expect(blues([4, 4, 4], 0).move('build 6').shown.bank).toEqual({ houses: 4, hotels: 11 });
  });

  test.each([
    [[1, 0, 0], undefined, 'build 6', 'build evenly'],
    [[4, 4, 3], undefined, 'build 6', 'build evenly'],
    [[5, 5, 5], undefined, 'build 6', 'fully built'],
    [[1, 1, 1], 0, 'build 6', 'no houses left'],
    [[2, 1, 1], undefined, 'sell 8', 'sell evenly'],
    [[0, 0, 0], undefined, 'sell 8', 'has no houses'],
    [[1, 0, 0], undefined, 'mortgage 8', 'buildings first'],
    [[1, 0, 0], undefined, 'trade 1 give 8', 'has buildings'],
  ])('%j with %s houses in the bank refuses %s', (buildings, inBank, move, reason) => {
    expect(blues(buildings, inBank).refusal(move)).toContain(reason);
  });

  test.each([
    ['the whole Dark Blue set', owned(0, [39])],
    ['mortgages first', { ...owned(0, [39]), ...owned(0, [37], MORTGAGED) }],
    [
      'no hotels left',
      {
        ...owned(0, [37, 39], { houses: 4 }),
        ...owned(1, [...BLUES, 11, 13, 14, 16, 18, 19, 21, 23, 24], { houses: 5 }),
      },
    ],
  ])('building is refused: %s', (reason, deeds) => {
    expect(classic({ deeds }).refusal('build 39')).toContain(reason);
  });
});

describe('mortgages', () => {
  test.each([
    [39, 200, 220],
    [37, 175, 193],
    [12, 75, 83],
  ])('square %i brings $%i and is lifted for $%i', (square, loan, cost) => {
    const scene = classic({ deeds: owned(0, [square]) }).move(`mortgage ${square}`);
    expect([scene.cash[0], scene.choices]).toEqual([1500 + loan, ['roll', `unmortgage ${square}`]]);
    expect([scene.move(`unmortgage ${square}`).cash[0], scene.each('mortgaged', [square])]).toEqual([
      1500 + loan - cost,
      [false],
    ]);
  });

  test.each([
    ['on their own turn', 0, 0, 200],
    ['on their own turn', 0, 2, 200],
    ['on their own turn', 0, 4, 220],
    ["on another's turn", 1, 1, 200],
    ["on another's turn", 1, 3, 220],
  ])('whoever receives one %s (seat %i) pays 10%%, and %i turns on lifts it for $%i', (_when, seat, turns, cost) => {
    const scene = classic({ deeds: owned(1 - seat, [39], MORTGAGED) }).move(
      `trade 1 ${seat === 0 ? 'get' : 'give'} 39`,
      'accept',
    );
    expect(scene.cash[seat]).toBe(1480);
    for (let turn = 0; turn < turns; turn++) scene.landOn(10).move('end');
    expect(scene.move('unmortgage 39').cash[seat]).toBe(1480 - cost);
  });
});

describe('trades', () => {
  const table = () =>
    classic({ players: 3, deeds: { ...owned(0, [5]), ...owned(1, [39]) }, seats: { 1: { jailCards: ['chance'] } } });

  test.each([
    [['accept'], [1, 0], [500, 2500], [1, 0]],
    [['reject'], [0, 1], [1500, 1500], [0, 1]],
    [
      ['trade 0 give card get $60', 'accept'],
      [0, 1],
      [1440, 1560],
      [1, 0],
    ],
  ])('an offer answered by %j', (moves, owners, cash, cards) => {
    const scene = table().move('trade 1 give 5 $1,000 get 39 card');
    expect([scene.toAct, scene.choices]).toEqual([1, ['accept', 'reject']]);
    scene.move(...moves);
    expect([scene.each('owner', [5, 39]), scene.cash.slice(0, 2)]).toEqual([owners, cash]);
    expect([0, 1].map((seat) => scene.player(seat).jailCards)).toEqual(cards);
    expect([scene.toAct, scene.shown.phase.kind]).toEqual([0, 'roll']);
  });

  test.each([
    ['trade 0 give 5', 'another player'],
    ['trade 3 give 5', 'another player'],
    ['trade 1', 'empty'],
    ['trade 1 give 39', 'Amy does not own Boardwalk'],
    ['trade 2 get 39', 'Mia does not own Boardwalk'],
    ['trade 1 get 99', 'does not own square 99'],
    ['trade 1 get $1501', 'John has only $1,500'],
    ['trade 1 get card card', 'jail cards'],
  ])('%s is refused', (move, reason) => {
    expect(table().refusal(move)).toContain(reason);
  });

  test.each(['', 'fly', 'roll 2', 'bid', 'bid -5', 'build x', 'trade', 'trade 1 give $-5', 'trade 1 give Boardwalk'])(
    '%j is no move',
    (text) => {
      expect(monopolyClassic.codec.parseAction(text).ok).toBe(false);
    },
  );
});

describe('debts', () => {
  const owing = (cash, deeds, settings = {}) =>
    classic({
      players: 3,
      seats: { 0: { cash, jailCards: ['chance'] } },
      deeds: { ...owned(1, [39], { houses: 1 }), ...deeds },
      ...settings,
    });

  test('a debtor may only sell, mortgage and trade, and pays as soon as they can', () => {
    const scene = owing(75, { ...owned(0, [1, 3], { houses: 1 }), ...owned(0, [5]) }).landOn(39);
    expect(scene.choices).toEqual(['sell 1', 'sell 3', 'mortgage 5']);
    expect(scene.move('sell 1').cash).toEqual([100, 1500, 1500]);
    expect([scene.move('mortgage 5').cash, scene.shown.phase.kind]).toEqual([[0, 1700, 1500], 'end']);
  });

  test('a trade can cover a debt', () => {
    expect(
      owing(0, owned(0, [5]))
        .landOn(39)
        .move('trade 2 give 5 get $250', 'accept').cash,
    ).toEqual([50, 1700, 1250]);
  });

  test.each([
    [90, 'selling and mortgaging would cover the debt'],
    [89, null],
  ])('with $%i and $110 to raise towards $200, the answer to bankrupt is %s', (cash, reason) => {
    expect(
      owing(cash, owned(0, [1, 3], { houses: 1 }))
        .landOn(39)
        .refusal('bankrupt'),
    ).toBe(reason);
  });

  test('a creditor gets everything, once the buildings are sold to the bank', () => {
    const scene = owing(10, owned(0, [1, 3], { houses: 1 }))
      .landOn(39)
      .move('bankrupt');
    expect([scene.cash, scene.each('owner', [1, 3]), scene.each('houses', [1, 3])]).toEqual([
      [0, 1560, 1500],
      [1, 1],
      [0, 0],
    ]);
    expect(scene.shown.players).toMatchObject([{ bankrupt: true, jailCards: 0 }, { jailCards: 1 }, {}]);
  });

  test('the bank auctions the deeds unmortgaged, and takes back jail cards', () => {
    const scene = owing(10, owned(0, [5, 15], MORTGAGED));
    scene.landOn(4).move('bankrupt', 'pass', 'bid 5', 'pass', 'pass');
    expect([scene.each('owner', [5, 15]), scene.each('mortgaged', [5, 15])]).toEqual([
      [2, null],
      [false, false],
    ]);
    expect([scene.state.chance.length, scene.toAct, scene.choices[0]]).toEqual([16, 1, 'roll']);
  });

  test('bankruptcy in the middle of doubles passes the turn on, and the seat is skipped from then on', () => {
    const scene = owing(0, {}, { table: { doubles: 1 } })
      .roll(2, 2)
      .move('bankrupt')
      .roll(5, 5);
    expect(scene.player(1)).toMatchObject({ position: 10, jailed: false });
    expect(scene.landOn(10).move('end').landOn(10).move('end').toAct).toBe(1);
  });

  test('bankruptcy while paying every player favours the first who is not paid', () => {
    const scene = owing(60, owned(0, [1]), { players: 4, chance: ['pay each player $50'] })
      .landOn(7)
      .move('bankrupt');
    expect([scene.cash, scene.each('owner', [1]), scene.toAct]).toEqual([[0, 1550, 1510, 1500], [2], 1]);
  });

  test('each debt of a series is told once, when it holds the game up', () => {
    const scene = owing(0, owned(0, [1, 3, 5]), { chance: ['pay each player $50'] }).landOn(7);
    scene.move('trade 1 get $5', 'reject', 'mortgage 1', 'mortgage 3', 'mortgage 5');
    expect(scene.eventsOf('owes').map(({ to }) => to)).toEqual([1, 2]);
  });

  test("a player may go bankrupt on another's turn, which then goes on", () => {
    const scene = classic({
      players: 3,
      seats: { 1: { cash: 9 } },
      community: ['collect $10 from each player'],
    }).landOn(17);
    expect([scene.toAct, scene.choices]).toEqual([1, ['bankrupt']]);
    expect([scene.move('bankrupt').cash, scene.toAct, scene.choices]).toEqual([[1519, 0, 1490], 0, ['end']]);
  });

  test.each([
    [['mortgage 39'], { toAct: 1, winners: [] }, 190, {}],
    [
      ['bankrupt'],
      { toAct: null, winners: [2] },
      0,
      owned(0, [15, 25, 35, 21, 23, 24, 26, 27, 29, 31, 32, 34, 16, 18, 19, 37], MORTGAGED),
    ],
  ])('an heir without the cash for the interest may %j', (moves, status, cash, more) => {
    const deeds = { ...owned(0, [5], MORTGAGED), ...owned(1, [39]), ...more };
    const scene = classic({ players: 3, seats: { 0: { cash: 0 }, 1: { cash: 0 } }, deeds })
      .landOn(39)
      .move('bankrupt');
    expect([scene.toAct, scene.shown.phase]).toMatchObject([1, { kind: 'debt', to: null, amount: 10 }]);
    if (moves[0] === 'bankrupt') scene.move('mortgage 39');
    expect([scene.move(...moves).status, scene.cash[1]]).toMatchObject([status, cash]);
  });

  test.each([
    ['mortgage 5', owned(0, [5]), { position: 20, jailed: false, cash: 99 }],
    ['bankrupt', {}, { position: 10, bankrupt: true, cash: 0 }],
  ])('after a third failed roll in jail with $49, a player must %s', (move, deeds, player) => {
    const scene = classic({
      players: 3,
      deeds,
      seats: { 0: { cash: 49, position: 10, jailed: true, jailRolls: 2 } },
    }).roll(4, 6);
    expect([scene.choices, scene.player(0).position]).toEqual([[move], 10]);
    expect(scene.move(move).player(0)).toMatchObject(player);
  });

  test('the last player left wins and leads the standings, even with nothing', () => {
    const scene = classic({ options: { cash: '0' } })
      .landOn(4)
      .move('bankrupt');
    expect(scene.status).toEqual({ toAct: null, winners: [1], calledOff: false });
    expect(monopolyClassic.rules.standings(scene.view).map(({ text }) => text)).toEqual(['$0', 'bankrupt']);
  });
});
