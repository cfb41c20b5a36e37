import { describe, expect, test } from 'vitest';
import { rebaseMonopolyAction } from '../../../../source/games/monopoly/rules/out-of-turn.ts';
import { describeBenefit, describeTradeEffects } from '../../../../source/games/monopoly/trade/trade-words.ts';
import { unwrap } from '../../../support/games.ts';
import { classic, owned, quick } from '../../../support/monopoly-scenes.ts';

const DEEDS = { ...owned(0, [1, 5]), ...owned(1, [3, 15]), ...owned(2, [39]) };
const table = (settings) => classic({ players: 3, deeds: DEEDS, ...settings });
const pairs = (scene) => scene.shown.offers.map(({ from, to }) => [from, to]);
/** Plays out the current player's turn, landing them on a square where nothing happens. */
const idle = (scene) => scene.landOn(20).move('end');

describe('a standing offer', () => {
  test('is in the view, and holds nobody up or changes their choices', () => {
    const scene = table();
    const { choices } = scene;
    scene.moveBy(1, 'offer 0 give 3 $20 get 5');
    expect([scene.toAct, scene.choices]).toEqual([0, choices]);
    expect(scene.shown.offers).toEqual([
      { from: 1, to: 0, give: { cash: 20, deeds: [3], cards: 0 }, get: { cash: 0, deeds: [5], cards: 0 } },
    ]);
  });

  test('is made and accepted by two players while a third decides on a purchase', () => {
    const scene = table().landOn(37).moveBy(1, 'offer 2 give $500 get 39').moveBy(2, 'accept 1');
    expect([scene.each('owner', [39]), scene.cash, pairs(scene), scene.shown.phase.kind]).toEqual([
      [1],
      [1500, 1000, 2000],
      [],
      'purchase',
    ]);
  });

  test.each([
    [1, 'reject 0', "John rejected Amy's offer."],
    [0, 'withdraw 1', 'Amy withdrew the offer to John.'],
  ])('goes when seat %i says %s', (seat, move, sentence) => {
    const scene = table().move('offer 1 give 5 get 3').moveBy(seat, move);
    expect([pairs(scene), scene.log.at(-1), scene.each('owner', [3, 5])]).toEqual([[], sentence, [1, 0]]);
  });

  test.each([
    [0, 'accept 1', 'you have no offer from John'],
    [1, 'withdraw 0', 'you have no offer to Amy'],
    [2, 'accept 0', 'you have no offer from Amy'],
    [1, 'accept 9', 'you have no offer from seat 9'],
    [1, 'offer 1 give 3', 'choose another player who is still in the game'],
    [1, 'ask 0 give $5 get 1', 'leave the cash out when you ask for a price'],
  ])('seat %i cannot say %s', (seat, move, reason) => {
    expect(table().move('offer 1 give 5 get 3').refusal(move, seat)).toBe(reason);
  });

  test('is not what a bare accept answers', () => {
    expect(table().moveBy(1, 'offer 0 give 3').refusal('accept')).toBe('say whose offer, as in accept 1');
  });

  test('replaces the one between the same two players, and a counter-offer rejects that', () => {
    const scene = table().move('offer 1 give 5 get 3', 'offer 2 give 1', 'offer 1 give 1 get 3');
    expect([pairs(scene), scene.eventsOf('rejected')]).toEqual([
      [
        [0, 2],
        [0, 1],
      ],
      [],
    ]);
    scene.moveBy(1, 'offer 0 give 3 get $400');
    expect([pairs(scene), scene.eventsOf('rejected').length]).toEqual([
      [
        [0, 2],
        [1, 0],
      ],
      1,
    ]);
  });

  test('answers a trade that the game was waiting on', () => {
    const scene = table().move('trade 1 give 5 get 3', 'offer 0 give 3 get $400');
    expect([scene.toAct, scene.shown.phase.kind, pairs(scene)]).toEqual([0, 'roll', [[1, 0]]]);
  });

  test('cannot be accepted during an auction, and still stands after it', () => {
    const scene = table().move('offer 1 give 5 get 3').landOn(37).move('pass');
    expect(scene.refusal('accept 0', 1)).toBe('no offer can be accepted during an auction');
    expect(scene.move('pass', 'pass', 'pass').refusal('accept 0', 1)).toBeNull();
  });

  test('that only asks for a price cannot be accepted, and an offer answers it', () => {
    const scene = table().move('ask 1 get 3');
    expect([scene.log.at(-1), pairs(scene), scene.shown.asks.length]).toEqual([
      'Amy asked what John would take for Baltic Avenue.',
      [],
      1,
    ]);
    expect(scene.refusal('accept 0', 1)).toBe('Amy only asked for your price: answer with an offer');
    scene.moveBy(1, 'offer 0 give 3 get $90');
    expect([scene.shown.asks, scene.eventsOf('rejected'), pairs(scene)]).toEqual([[], [], [[1, 0]]]);
  });

  test('does not exist under the quick rules', () => {
    expect(quick().refusal('offer 1 give $5')).toBe('these rules have no sales, mortgages or trades');
  });
});

describe('an offer lapses', () => {
  test('once every player has had a turn', () => {
    const scene = idle(idle(table().move('offer 1 give 5 get 3')));
    expect(pairs(scene)).toEqual([[0, 1]]);
    expect([pairs(idle(scene)), scene.log.at(-1)]).toEqual([[], 'The offer from Amy to John lapsed after a round.']);
  });

  test.each([
    ['its cash is spent', {}, 'offer 1 give $1400 get 3', (scene) => scene.landOn(37).move('buy')],
    ['a deed in it is mortgaged', {}, 'offer 1 give 5 get 3', (scene) => scene.moveBy(1, 'mortgage 3')],
    [
      'a deed in it is lifted',
      { 5: { owner: 0, mortgaged: true } },
      'offer 1 give 5 get 3',
      (scene) => scene.move('unmortgage 5'),
    ],
    ['its set is built on', owned(0, [6, 8, 9]), 'offer 1 give 6', (scene) => scene.move('build 8')],
    [
      'a deed goes to a third player',
      {},
      'offer 1 give 5',
      (scene) => scene.move('offer 2 give 5').moveBy(2, 'accept 0'),
    ],
    ['one side resigns', {}, 'offer 1 give $5', (scene) => scene.moveBy(1, 'resign')],
  ])('when %s', (_name, deeds, offer, spoil) => {
    const scene = spoil(table({ deeds: { ...DEEDS, ...deeds } }).move(offer));
    expect([pairs(scene), scene.eventsOf('lapsed').length]).toEqual([[], 1]);
  });

  test('even if the game was waiting on it', () => {
    const scene = table().move('offer 2 give 5', 'trade 1 give 5').moveBy(2, 'accept 0');
    expect([scene.toAct, scene.shown.phase.kind, scene.eventsOf('lapsed').length]).toEqual([0, 'roll', 1]);
  });
});

describe('a debtor, who owes $200 and could raise $130,', () => {
  const owing = (before = (scene) => scene) => before(table({ seats: { 0: { cash: 0 } } })).landOn(4);
  const short = (amount) => `Amy owes $200, so this trade must bring them at least $${amount} more`;

  test.each(['trade', 'offer'])('cannot give their deeds away by %s, or be asked to', (verb) => {
    expect(owing().refusal(`${verb} 1 give 1 5 get $1`)).toBe(short(199));
    expect(owing().refusal('offer 0 give $1 get 1 5', 1)).toBe(short(199));
  });

  test('cannot close such a deal that was offered before the debt, from either side', () => {
    expect(owing((scene) => scene.move('offer 1 give 5')).refusal('accept 0', 1)).toBe(short(170));
    expect(owing((scene) => scene.moveBy(1, 'offer 0 get 5')).refusal('accept 1')).toBe(short(170));
  });

  test('may sell a deed for its worth, though they still cannot pay', () => {
    expect([59, 60].map((cash) => owing().refusal(`offer 1 give 1 get $${cash}`))).toEqual([short(1), null]);
  });

  test('cannot give away a mortgaged deed or a jail card', () => {
    const seats = { 0: { cash: 0, jailCards: ['chance'] } };
    const scene = table({ seats, deeds: owned(0, [8], { mortgaged: true }) }).landOn(4);
    const moves = ['offer 1 give 8', 'offer 1 give card', 'offer 1 give 8 card get $100'];
    expect(moves.map((move) => scene.refusal(move))).toEqual([short(50), short(50), null]);
  });

  test('may sell for less than that only if they can then pay', () => {
    const rich = table({ seats: { 0: { cash: 0 } }, deeds: owned(0, [5, 39]) }).landOn(4);
    expect([99, 100].map((cash) => rich.refusal(`offer 1 give 39 get $${cash}`))).toEqual([short(1), null]);
  });

  test('cannot take on interest that would make them bankrupt to the bank instead', () => {
    const scene = table({ seats: { 0: { cash: 0 } }, deeds: owned(1, [39], { mortgaged: true }) }).landOn(4);
    expect(scene.refusal('offer 1 get 39')).toBe(short(20));
  });

  test('pays as soon as an offer is accepted', () => {
    const scene = owing().move('offer 1 give 5 get $250').moveBy(1, 'accept 0');
    expect([scene.cash, scene.shown.phase.kind]).toEqual([[50, 1250, 1500], 'end']);
  });
});

describe('a debtor who owes the jail fine, with the roll already made,', () => {
  const MORTGAGED = owned(0, [6, 11, 18, 25], { mortgaged: true });
  const fined = (deeds, dice = [1, 2]) =>
    classic({
      players: 3,
      seats: { 0: { cash: 0, position: 10, jailed: true, jailRolls: 2 } },
      deeds: { ...MORTGAGED, ...deeds },
    }).roll(...dice);
  const sale = (cash, more = '') => `trade 2 give 6 11 18 25 ${more} get $${cash}`;

  test.each([
    ['the rent of a street', owned(1, [13]), [1, 2], 60],
    ['the rent of a railroad', owned(1, [15]), [2, 3], 75],
    ['nothing more for a square that is for sale', {}, [1, 2], 50],
    ['nothing more for a card, which is not known yet', {}, [3, 4], 50],
  ])('must keep enough for %s', (_what, deeds, dice, owed) => {
    const scene = fined(deeds, dice);
    expect([owed - 1, owed].map((cash) => scene.refusal(sale(cash)))).toEqual([
      `Amy owes $${owed}, so this trade must bring them at least $1 more`,
      null,
    ]);
  });

  test('must keep enough for the rent that the trade itself brings about', () => {
    const scene = fined({ ...owned(0, [13]), ...owned(2, [14]) });
    expect(scene.refusal(sale(50, 13))).toContain('owes $70');
  });
});

test('others build, sell, mortgage and lift while the game waits for a roll, and at no other time', () => {
  const scene = classic({ deeds: owned(1, [1, 3, 5]) });
  for (const move of ['build 1', 'sell 1', 'mortgage 5', 'unmortgage 5', 'build 3']) scene.moveBy(1, move);
  expect([scene.toAct, scene.each('houses', [1, 3])]).toEqual([0, [0, 1]]);
  expect(scene.landOn(20).refusal('build 1', 1)).toBe('out of turn, that must wait until someone is about to roll');
  expect(quick({ deeds: owned(1, [1]) }).refusal('build 1', 1)).toBe('it is not your turn');
});

test.each([
  [0, 'roll', 2, 'offer 0 give 39', true],
  [0, 'accept 1', 2, 'offer 0 give 39', true],
  [0, 'accept 1', 1, 'offer 0 give 3 get $900', false],
  [0, 'offer 2 give $1', 2, 'offer 0 give 39', false],
  [1, 'resign', 0, 'roll', true],
])("seat %i's %s, overtaken by seat %i's %s, still stands: %s", (seat, move, other, overtaking, stands) => {
  const scene = table().moveBy(1, 'offer 0 give 3 get $90');
  const before = scene.game.rules.view(scene.state, seat);
  const now = scene.game.rules.view(scene.moveBy(other, overtaking).state, seat);
  expect(rebaseMonopolyAction(unwrap(scene.game.codec.parseAction(move)), before, now) !== null).toBe(stands);
});

test('both sides are told what a trade does to their sets and rents', () => {
  const { table: shown } = table({ deeds: { ...DEEDS, ...owned(1, [25], { mortgaged: true }) } }).move(
    'offer 1 give 1 get 15 25',
  ).state;
  const [{ offer }] = shown.offers;
  expect(describeTradeEffects(shown, offer, 0)).toEqual([
    '3 of 4 railroads, rent $100 (was $25)',
    'no Purple left',
    '$10 interest at once',
  ]);
  expect(describeTradeEffects(shown, offer, 1)).toEqual(['whole Purple set, rent $8 (was $4)', 'no railroads left']);
  expect(describeBenefit(shown, offer)).toBe('it completes your Purple set');
});

describe('a debt that waits behind the interest on another trade', () => {
  const deeds = {
    ...owned(0, [5, 15, 25]),
    ...owned(1, [37, 39], { houses: 5 }),
    ...owned(2, [3]),
    ...owned(3, [6], { mortgaged: true }),
    ...owned(3, [8]),
  };
  /** Seat 0 owes seat 1 $2,000, and then `taker`, who has no cash, is given a mortgaged deed. */
  const behindInterest = (taker) =>
    classic({ players: 4, deeds, seats: { 0: { cash: 0 }, 2: { cash: 0 } } })
      .landOn(39)
      .moveBy(3, `offer ${taker} give 6 8`)
      .moveBy(taker, 'accept 3');

  test('still stops its debtor from giving deeds away', () => {
    expect(behindInterest(2).refusal('offer 3 give 5 15 25', 0)).toContain('owes $2,000');
  });

  test.each([0, 2])('still names who gets all if its debtor resigns, when seat %i owes the interest', (taker) => {
    expect(behindInterest(taker).moveBy(0, 'resign').each('owner', [5, 15, 25])).toEqual([1, 1, 1]);
  });
});
