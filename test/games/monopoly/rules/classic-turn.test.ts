import { describe, expect, test } from 'vitest';
import { classic, owned } from '../../../support/monopoly-scenes.ts';

const house = (rule) => ({ 'house-rules': rule });

describe('a turn', () => {
  test('allows dealing before and after the move, and is ended by the player', () => {
    const scene = classic({ deeds: owned(0, [5]) });
    expect(scene.choices).toEqual(['roll', 'mortgage 5']);
    expect(scene.landOn(20).choices).toEqual(['end', 'mortgage 5']);
    expect([scene.move('end').toAct, scene.cash]).toEqual([1, [1500, 1500]]);
  });

  test('doubles roll again, and the third goes to jail without moving', () => {
    const scene = classic().roll(5, 5).roll(5, 5);
    expect(scene.choices).toEqual(['roll']);
    expect([scene.roll(2, 2).choices, scene.eventsOf('moved').length]).toEqual([['end'], 2]);
    expect(scene.player(0)).toMatchObject({ position: 10, jailed: true });
  });

  test('doubles are counted afresh for each player', () => {
    const scene = classic().roll(5, 5).roll(5, 5).landOn(10).move('end').roll(5, 5);
    expect([scene.player(1).jailed, scene.choices]).toEqual([false, ['roll']]);
  });

  test('a double that ends in jail does not roll again', () => {
    expect(classic({ seats: { 0: { position: 20 } } }).roll(5, 5).choices).toEqual(['end']);
  });

  test('eight players have different pieces and the cash that was set', () => {
    const scene = classic({ players: 8, options: { cash: '700' } });
    expect([new Set(scene.shown.players.map(({ piece }) => piece)).size, scene.cash]).toEqual([8, Array(8).fill(700)]);
  });
});

describe('rent', () => {
  const mortgaged = (square) => owned(1, [square], { mortgaged: true });

  test.each([
    ['a lone street', 39, owned(1, [39]), 50],
    ['a whole set', 39, owned(1, [37, 39]), 100],
    ['a bare street beside a house', 39, { ...owned(1, [37], { houses: 1 }), ...owned(1, [39]) }, 100],
    ['a house', 39, owned(1, [37, 39], { houses: 1 }), 200],
    ['a mortgaged street', 39, mortgaged(39), 0],
    ['a set with a mortgage elsewhere', 39, { ...mortgaged(37), ...owned(1, [39]) }, 100],
    ['a railroad with a mortgaged second', 5, { ...mortgaged(15), ...owned(1, [5]) }, 50],
    ['one utility', 28, owned(1, [28]), 12],
    ['a utility with a mortgaged second', 28, { ...mortgaged(12), ...owned(1, [28]) }, 30],
  ])('for %s', (_name, square, deeds, rent) => {
    expect(classic({ deeds }).landOn(square).cash).toEqual([1500 - rent, 1500 + rent]);
  });

  test('hotel rents and house costs are as published', () => {
    const streets = [...classic().shown.squares.entries()].filter(([, { kind }]) => kind === 'street');
    const rents = streets.map(([square]) => {
      const scene = classic({ options: { cash: '5000' }, deeds: owned(1, [square], { houses: 5 }) });
      return scene.landOn(square).cash[1] - 5000;
    });
    expect(rents.join(' ')).toBe(
      '250 450 550 550 600 750 750 900 950 950 1000 1050 1050 1100 1150 1150 1200 1275 1275 1400 1500 2000',
    );
    expect(streets.map(([, { houseCost }]) => houseCost)).toEqual(
      streets.map(([square]) => 50 * Math.ceil(square / 10)),
    );
  });
});

describe('an auction', () => {
  const declined = (settings) =>
    classic({ players: 3, table: { turn: 1 }, ...settings })
      .landOn(39)
      .move('pass');

  test('goes in seat order from the player who declined, and passing is final', () => {
    const scene = declined();
    const speakers = ['bid 1', 'pass', 'bid 2', 'bid 30', 'bid 31', 'pass'].map((move) => {
      const seat = scene.toAct;
      scene.move(move);
      return seat;
    });
    expect(speakers).toEqual([1, 2, 0, 1, 0, 1]);
    expect([scene.each('owner', [39]), scene.cash, scene.toAct]).toEqual([[0], [1469, 1500, 1500], 1]);
  });

  test.each([
    [[], 'bid 0', 'bid at least $1'],
    [['bid 10'], 'bid 10', 'bid at least $11'],
    [[], 'bid 1501', 'that costs $1,501, and you have $1,500'],
    [[], 'bid 1500', null],
    [[], 'trade 0 give $1', 'bid or pass first'],
  ])('after %j, the answer to %s is %s', (moves, move, reason) => {
    expect(
      declined()
        .move(...moves)
        .refusal(move),
    ).toBe(reason);
  });

  test.each([
    ['pass', null],
    ['bid 1', 0],
  ])('the last bidder left may still %s', (move, owner) => {
    const scene = declined().move('pass', 'pass', move);
    expect([scene.each('owner', [39]), scene.shown.phase.kind]).toEqual([[owner], 'end']);
  });

  test.each([[['mortgage 5', 'buy']], [['pass', 'mortgage 5', 'bid 400', 'pass']]])(
    'a player short of cash may %j',
    (moves) => {
      const scene = classic({ seats: { 0: { cash: 300 } }, deeds: owned(0, [5]) }).landOn(39);
      expect(scene.choices).toEqual(['pass', 'mortgage 5']);
      expect([scene.move(...moves).each('owner', [39]), scene.cash[0]]).toEqual([[0], 0]);
    },
  );
});

describe('jail', () => {
  const jailed = (fields = {}) => classic({ seats: { 0: { position: 10, jailed: true, ...fields } } });

  test.each([
    ['pay', 1450, 1],
    ['card', 1500, 0],
  ])('%s is followed by a normal turn', (move, cash, jailCards) => {
    const scene = jailed({ jailCards: ['chance'] })
      .move(move)
      .roll(5, 5);
    expect(scene.player(0)).toMatchObject({ jailed: false, position: 20, cash, jailCards });
    expect(scene.choices).toEqual(['roll']);
  });

  test('without a card or $50 a player can only roll', () => {
    expect(jailed({ cash: 49 }).choices).toEqual(['roll']);
  });

  test('a double frees and moves the player, with no second roll', () => {
    const scene = jailed().roll(5, 5);
    expect([scene.player(0), scene.choices]).toMatchObject([{ jailed: false, position: 20, cash: 1500 }, ['end']]);
  });

  test('the third failure costs $50 and moves by that roll, and a later stay has three rolls again', () => {
    const fail = (scene) => scene.roll(4, 6).move('end').landOn(10).move('end');
    const scene = fail(fail(jailed()));
    expect(scene.player(0)).toMatchObject({ jailed: true, position: 10, cash: 1500 });
    expect(fail(scene).player(0)).toMatchObject({ jailed: false, position: 20, cash: 1450 });
    scene.landOn(30).move('end').landOn(10).move('end');
    expect(fail(fail(scene)).player(0).jailed).toBe(true);
  });
});

describe('cards', () => {
  test.each([
    [
      'chance',
      'advance to GO|advance to Illinois Avenue|advance to St. Charles Place|advance to Reading Railroad|advance to Boardwalk',
      'advance to the nearest railroad at double rent|advance to the nearest railroad at double rent',
      'advance to the nearest utility at ten times a roll|go back 3|go to jail|keep this card to leave jail',
      'collect $50|collect $150|pay $15|pay each player $50|pay $25 a house and $100 a hotel',
    ],
    [
      'community',
      'advance to GO|go to jail|keep this card to leave jail|collect $200|collect $100|collect $100|collect $100',
      'collect $50|collect $25|collect $20|collect $10|collect $10 from each player',
      'pay $50|pay $50|pay $100|pay $40 a house and $115 a hotel',
    ],
  ])('the %s deck is as published', (deck, ...meanings) => {
    const { state } = classic();
    expect(state[deck].map((card) => card.meaning(state.table)).sort()).toEqual(meanings.join('|').split('|').sort());
  });

  test.each([
    ['chance', 'advance to Reading Railroad', 7, 5, [1650, 1550, 1500]],
    ['chance', 'advance to the nearest railroad at double rent', 7, 15, [1400, 1600, 1500]],
    ['chance', 'go back 3', 7, 4, [1300, 1500, 1500]],
    ['chance', 'go to jail', 36, 10, [1500, 1500, 1500]],
    ['chance', 'pay each player $50', 7, 7, [1400, 1550, 1550]],
    ['chance', 'pay $25 a house and $100 a hotel', 7, 7, [1300, 1500, 1500]],
    ['community', 'collect $10 from each player', 17, 17, [1520, 1490, 1490]],
    ['community', 'pay $40 a house and $115 a hotel', 17, 17, [1225, 1500, 1500]],
  ])('%s: %s', (deck, card, square, position, cash) => {
    const deeds = { ...owned(1, [5, 15]), ...owned(0, [1], { houses: 4 }), ...owned(0, [3], { houses: 5 }) };
    const scene = classic({ players: 3, deeds, [deck]: [card] }).landOn(square);
    expect([scene.player(0).position, scene.cash]).toEqual([position, cash]);
  });

  test('the nearest utility charges ten times a fresh roll, which is no double to roll again on', () => {
    const scene = classic({
      deeds: owned(1, [12]),
      chance: ['advance to the nearest utility at ten times a roll'],
    }).landOn(7);
    const [{ dice }] = scene.eventsOf('rolled-for-rent');
    expect([scene.cash[1], scene.choices]).toEqual([1500 + 10 * (dice[0] + dice[1]), ['end']]);
  });

  test('a card may lead to a purchase at the usual price', () => {
    const scene = classic({ chance: ['advance to the nearest railroad at double rent'] })
      .landOn(22)
      .move('buy');
    expect([scene.each('owner', [25]), scene.cash[0]]).toEqual([[0], 1300]);
  });

  test('a card may lead to another card', () => {
    const scene = classic({ chance: ['go back 3'], community: ['collect $25'] }).landOn(36);
    expect(scene.player(0)).toMatchObject({ position: 33, cash: 1525 });
  });

  test('a drawn card goes under its deck, and a jail card only once it is used', () => {
    const scene = classic({ chance: ['keep this card to leave jail', 'go to jail'] });
    const [kept, drawn, ...rest] = scene.state.chance;
    scene.landOn(7).move('end').landOn(10).move('end').landOn(7).move('end').landOn(10).move('end');
    expect(scene.state.chance).toEqual([...rest, drawn]);
    expect(scene.move('card').state.chance).toEqual([...rest, drawn, kept]);
  });
});

describe('house rules', () => {
  test('jackpot: taxes, card fees and fines go to the next on Free Parking, and purchases do not', () => {
    const scene = classic({
      options: house('jackpot'),
      chance: ['pay $15'],
      seats: { 0: { position: 10, jailed: true } },
    });
    scene.move('pay').landOn(4).move('end').landOn(7).move('end').landOn(5).move('buy', 'end');
    expect([scene.shown.pot, scene.landOn(20).cash[1], scene.shown.pot]).toEqual([265, 1750, 0]);
  });

  test('no-auctions: a declined deed stays with the bank', () => {
    expect(
      classic({ options: house('no-auctions') })
        .landOn(39)
        .move('pass').choices,
    ).toEqual(['end']);
  });

  test.each([
    ['double-go', 0, 1900],
    ['double-go', 1, 1700],
    ['', 0, 1700],
  ])('with "%s", reaching square %i leaves $%i', (rule, square, cash) => {
    expect(classic({ options: house(rule) }).landOn(square).cash[0]).toBe(cash);
  });

  test.each([
    ['no-jail-rent', 1500],
    ['', 1550],
  ])('with "%s", a jailed owner ends with $%i', (rule, cash) => {
    const scene = classic({
      options: house(rule),
      deeds: owned(1, [39]),
      seats: { 1: { position: 10, jailed: true } },
    });
    expect(scene.landOn(39).cash[1]).toBe(cash);
  });

  test('dealt-deeds: everyone has two for nothing', () => {
    const scene = classic({ players: 3, options: house('dealt-deeds') });
    expect(scene.shown.squares.flatMap(({ owner }) => owner ?? []).sort()).toEqual([0, 0, 1, 1, 2, 2]);
    expect(scene.cash).toEqual([1500, 1500, 1500]);
  });
});

describe('the end', () => {
  test('with a limit on rounds the greatest worth wins, a mortgaged deed counting half', () => {
    const deeds = { ...owned(0, [39], { mortgaged: true }), ...owned(1, [1, 3], { houses: 5 }) };
    const scene = classic({ options: { rounds: '1' }, deeds })
      .landOn(10)
      .move('end')
      .landOn(10)
      .move('end');
    expect(scene.eventsOf('ended')).toMatchObject([{ winners: [1], scores: [1700, 2120] }]);
  });

  test.each([
    [['easy', 'easy'], '', true],
    [[null, 'easy'], '', false],
    [['easy', 'easy'], '2000', false],
  ])('%j with the limit "%s" is called off at round 1,000: %s', (players, rounds, calledOff) => {
    const scene = classic({ players, options: { rounds }, table: { round: 1000, turn: 1 } })
      .landOn(10)
      .move('end');
    expect(scene.status).toMatchObject({ calledOff, toAct: calledOff ? null : 0 });
  });
});
