import { describe, expect, test } from 'vitest';
import { range } from '../../../../source/core/lists.ts';
import { SPEED_FACES } from '../../../../source/games/monopoly/model/dice.ts';
import { rentRisk } from '../../../../source/games/monopoly/rules/rent-risk.ts';
import { deedsAmong } from '../../../../source/games/monopoly/squares/buyable-square.ts';
import { unwrap } from '../../../support/games.ts';
import { ring } from '../../../support/monopoly-boards.ts';
import { classic, owned, speedy } from '../../../support/monopoly-scenes.ts';
import { throughJson } from '../../../support/test-game.ts';

const DEEDS = deedsAmong(classic().state.table.squares).map(({ index }) => index);
/** Deeds for a scene in which the bank holds none: Amy has all but those given. */
const soldOut = (others = {}) => ({ ...owned(0, DEEDS), ...others });
const landings = (scene) => scene.eventsOf('moved').map(({ square }) => square);

describe('the start', () => {
  const options = { 'house-rules': 'speed-die' };

  test('has more cash, in proportion to the board, unless the cash is given', () => {
    expect(classic({ options }).cash).toEqual([2500, 2500]);
    expect(classic({ options: { ...options, cash: '700' } }).cash).toEqual([700, 700]);
    expect(classic({ options, files: { 'edition.txt': 'salary,20000' } }).cash).toEqual([250_000, 250_000]);
  });

  test.each([
    ['passing GO', 38, true],
    ['reaching GO', 37, true],
    ['staying short of GO', 36, false],
  ])('%s decides whether the next roll has the die', (_how, position, hasIt) => {
    const scene = classic({ options, seats: { 0: { position } }, deeds: soldOut() }).roll(1, 2, 3);
    expect(scene.eventsOf('rolled')).toEqual([{ type: 'rolled', seat: 0, dice: [1, 2] }]);
    expect(scene.shown.players.map(({ hasSpeedDie }) => hasSpeedDie)).toEqual([hasIt, false]);
    expect(scene.shown.houseRules).toEqual(['speed-die']);
  });

  test('a game without the rule never mentions the die', () => {
    const scene = classic({ seats: { 0: { position: 38 } } }).roll(1, 2);
    expect(JSON.stringify([scene.shown, scene.events])).not.toMatch(/speed|PerHotel/i);
  });
});

describe('a number', () => {
  test('is added to the move, and makes no double', () => {
    const scene = speedy({ deeds: soldOut() }).roll(2, 4, 2);
    expect(scene.events[0]).toEqual({ type: 'rolled', seat: 0, dice: [2, 4], speed: 2 });
    expect([landings(scene), scene.shown.phase.kind]).toEqual([[8], 'end']);
  });

  test('does not spoil a double of the white dice', () => {
    expect(speedy({ deeds: soldOut() }).roll(4, 4, 1).shown.phase.kind).toBe('roll');
  });

  test('pays twice for passing GO twice on the smallest board', () => {
    const files = { 'squares.txt': ring(12, { 3: '1,Jail' }) };
    expect(speedy({ files, position: 11 }).roll(6, 5, 3).eventsOf('paid')[0].amount).toBe(400);
  });
});

describe('the Bus', () => {
  test('moves by either white die or both, and nothing else can be done first', () => {
    const scene = speedy({ position: 36, deeds: owned(0, [5]) }).roll(5, 3, 'bus');
    expect(scene.choices).toEqual(['go 39', 'go 1', 'go 4']);
    expect(scene.refusal('go 2')).toBe(
      'the Bus stops only at Boardwalk (39), Mediterranean Avenue (1) or Income Tax (4)',
    );
    expect(scene.refusal('go 40')).toBe('there is no square 40');
    expect(scene.refusal('go 1', 1)).toBe('it is not your turn');
    expect(scene.refusal('mortgage 5')).toBe('choose a square to go to first');
    expect(scene.move('go 1').shown).toMatchObject({ phase: { kind: 'purchase', square: 1 } });
    expect(scene.cash).toEqual([2700, 2500]);
  });

  test('has two stops after a double, which rolls again', () => {
    const scene = speedy().roll(5, 5, 'bus');
    expect(scene.choices).toEqual(['go 5', 'go 10']);
    expect(scene.move('go 10').shown.phase.kind).toBe('roll');
  });

  test('lets the auctions of a player who resigns come first, and then still waits', () => {
    const scene = speedy({ players: 3, deeds: owned(2, [5]) }).roll(5, 1, 'bus');
    expect(scene.moveBy(2, 'resign').shown.phase.kind).toBe('auction');
    expect(scene.move('pass', 'pass').choices).toEqual(['go 1', 'go 5', 'go 6']);
  });

  test('is refused in a save that names a square off the board', () => {
    const { game, state } = speedy().roll(5, 1, 'bus');
    const stored = throughJson(state);
    expect(throughJson(unwrap(game.codec.restore(stored)))).toEqual(stored);
    stored.table.agenda[0].squares = [40];
    expect(game.codec.restore(stored).ok).toBe(false);
  });
});

describe('three of a kind', () => {
  test('goes forward to any square, and is no double, even after two', () => {
    const scene = speedy({ position: 20, table: { doubles: 2 } }).roll(3, 3, 3);
    expect(scene.choices.toSorted()).toEqual(
      range(40)
        .map((square) => `go ${square}`)
        .toSorted(),
    );
    expect(scene.move('go 10').shown.phase.kind).toBe('end');
    expect(scene.player(0)).toMatchObject({ position: 10, jailed: false, cash: 2700 });
  });

  test.each([
    ['a whole lap to the same square', 20, '', 2700],
    ['GO with double pay', 0, 'double-go', 2900],
    ['a square ahead', 39, '', 2500],
  ])('pays as any move does: %s', (_where, square, houseRules, cash) => {
    expect(speedy({ position: 20, houseRules }).roll(1, 1, 1).move(`go ${square}`).cash[0]).toBe(cash);
  });
});

describe('Advance', () => {
  test('goes on to the next deed for sale once the first square is settled, by a purchase or an auction', () => {
    const scene = () => speedy({ deeds: owned(1, [5, 6]) }).roll(1, 2, 'advance');
    expect(landings(scene())).toEqual([3]);
    expect(landings(scene().move('buy'))).toEqual([3, 8]);
    expect(landings(scene().move('pass', 'bid 5'))).toEqual([3]);
    expect(scene().move('pass', 'bid 5', 'pass').shown.phase).toEqual({ kind: 'purchase', seat: 0, square: 8 });
  });

  test('stays on the only square that charges rent, and does not go a lap to pay it again', () => {
    expect(landings(speedy({ deeds: soldOut(owned(1, [3])) }).roll(1, 2, 'advance'))).toEqual([3]);
  });

  test('goes on to the next rent when the bank holds nothing, past mortgages and an owner who collects none', () => {
    const deeds = soldOut({ ...owned(1, [5], { mortgaged: true }), ...owned(2, [6]), ...owned(1, [8]) });
    const seats = { 2: { jailed: true, position: 10 } };
    expect(landings(speedy({ players: 3, deeds, seats }).roll(1, 2, 'advance'))).toEqual([3, 6]);
    expect(landings(speedy({ players: 3, deeds, seats, houseRules: 'no-jail-rent' }).roll(1, 2, 'advance'))).toEqual([
      3, 8,
    ]);
  });

  test('stays where nothing is for sale and no rent is due', () => {
    const scene = speedy({ deeds: soldOut() }).roll(1, 2, 'advance');
    expect(scene.log.slice(1)).toEqual(['Amy landed on Baltic Avenue with $2,500.', 'Amy had nowhere to advance to.']);
  });

  test('goes a whole lap to the last deed if it was left with the bank', () => {
    const scene = speedy({ deeds: soldOut(owned(null, [3])), houseRules: 'no-auctions' }).roll(1, 2, 'advance');
    expect([landings(scene.move('pass')), scene.cash[0]]).toEqual([[3, 3], 2700]);
    expect(scene.move('pass').shown.phase.kind).toBe('end');
  });

  test('starts from where a card has put the piece, and a double then rolls again', () => {
    const scene = speedy({ position: 3, chance: ['go back 3'] }).roll(2, 2, 'advance');
    expect(landings(scene)).toEqual([7, 4, 5]);
    expect(scene.move('buy').shown.phase.kind).toBe('roll');
  });

  test.each([
    ['Go to Jail', { position: 26 }],
    ['a card', { position: 3, chance: ['go to jail'] }],
    ['a third double', { table: { doubles: 2 } }],
  ])('is dropped when %s leads to jail', (_how, settings) => {
    const scene = speedy(settings).roll(2, 2, 'advance');
    expect([scene.player(0).position, scene.shown.phase.kind, scene.eventsOf('advanced')]).toEqual([10, 'end', []]);
  });

  test('waits for a debt, and is dropped with a bankrupt player', () => {
    const scene = (deeds) => speedy({ players: 3, seats: { 0: { cash: 110 } }, deeds }).roll(1, 3, 'advance');
    expect(landings(scene(owned(0, [39])))).toEqual([4]);
    expect(landings(scene(owned(0, [39])).move('mortgage 39'))).toEqual([4, 5]);
    expect(scene({}).move('bankrupt').shown).toMatchObject({ turn: 1, phase: { kind: 'roll' } });
  });

  test('stops a debtor from giving away what its second rent will need', () => {
    const deeds = { ...owned(1, DEEDS), ...owned(0, [37, 39]) };
    const scene = speedy({ players: 3, seats: { 0: { cash: 0 } }, deeds }).roll(1, 3, 'advance');
    expect(scene.refusal('trade 2 give 37')).toMatch(/^Amy owes \$400,/);
  });
});

test('a roll to leave jail has no third die, but a roll after the fine has', () => {
  const scene = () => speedy({ position: 10, seats: { 0: { jailed: true } } });
  expect(landings(scene().roll(2, 2, 2))).toEqual([14]);
  expect(landings(scene().move('pay').roll(1, 2, 2))).toEqual([15]);
});

describe('a utility', () => {
  const deeds = soldOut(owned(1, [12]));

  test.each([
    ['a number', 3, [2, 4, 3], [], 9],
    ['the Bus, whichever die moves', 10, [2, 4, 'bus'], ['go 12'], 6],
    ['Advance', 0, [2, 4, 'advance'], [], 6],
    ['three of a kind', 0, [3, 3, 3], ['go 12'], 9],
  ])('charges on all three dice with %s', (_face, position, dice, moves, total) => {
    expect(
      speedy({ position, deeds })
        .roll(...dice)
        .move(...moves).cash[1],
    ).toBe(2500 + 4 * total);
  });

  test('charges ten times a new throw of all three for the card', () => {
    const scene = speedy({ deeds, chance: ['advance to the nearest utility at ten times a roll'] }).roll(2, 4, 1);
    const [{ dice, speed }] = scene.eventsOf('rolled-for-rent');
    expect(speed).toBeDefined();
    expect(scene.cash[1]).toBe(2500 + 10 * (dice[0] + dice[1] + (Number(speed) || 0)));
  });
});

test('the chance of rent is what all 216 throws would cost a player who avoids it', () => {
  const files = { 'squares.txt': ring(16, { 4: '2,Low,Red,100,8,40,120,300,450', 6: '5,Mill,150,4', 10: '1,Jail' }) };
  const start = () => speedy({ files, deeds: owned(1, [4, 6]) });
  const rents = range(216).map((number) => {
    const rolled = () =>
      start().roll(1 + (number % 6), 1 + (Math.floor(number / 6) % 6), SPEED_FACES[Math.floor(number / 36)]);
    const stops = rolled().choices.filter((choice) => choice.startsWith('go'));
    const results = stops.length > 0 ? stops.map((stop) => rolled().move(stop)) : [rolled()];
    return Math.min(...results.map(({ cash }) => cash[1] - 2500));
  });
  expect(rentRisk(start().state.table)).toEqual({
    chance: rents.filter((rent) => rent > 0).length / 216,
    highest: Math.max(...rents),
  });
});

describe('in plain lines', () => {
  const { plain } = classic().game.text;
  const bus = speedy({ position: 36, deeds: owned(1, [1]) }).roll(5, 3, 'bus');
  const triple = speedy({ deeds: soldOut(owned(null, [5, 39])) }).roll(2, 2, 2);

  test('the prompt says what each stop of the Bus would cost', () => {
    expect(plain.prompt(bus.view)[0]).toContain(
      '39, Boardwalk (for sale at $400); 1, Mediterranean Avenue (pay John $2, with $200 from GO); 4, Income Tax (pay $200, with $200 from GO).',
    );
  });

  test('three of a kind names only the deeds for sale, and help has every square', () => {
    expect(plain.prompt(triple.view)[0]).toContain('For sale: Reading Railroad and Boardwalk.');
    expect(plain.help(triple.view).filter((line) => line.startsWith('You can go to'))).toHaveLength(40);
  });

  test.each([
    ['39', bus, 'go 39'],
    ['go to board', bus, 'go 39'],
    ['go tax', bus, 'go 4'],
    ['go go', triple, 'go 0'],
    ['go go to jail', triple, 'go 30'],
    ['go chance', triple, '"chance" could be Chance (number 7), Chance (number 22) or Chance (number 36)'],
    ['go moon', triple, 'there is no square "moon"'],
    ['go 5', speedy(), 'there is no square to choose now'],
  ])('"%s" is understood or refused with the cause', (line, scene, expected) => {
    const { value, reason } = plain.toMove(scene.view, line);
    expect(value ?? reason).toBe(expected);
  });
});
