import { expect, test } from 'vitest';
import { classic, owned } from '../../support/monopoly-scenes.ts';
import { printed } from '../../support/piped.ts';
import { unoTable } from '../../support/uno-scenes.ts';

function read({ game, view }, line) {
  const move = game.text.plain.toInstructions?.(view, line) ?? game.text.plain.toMove(view, line);
  return move.ok ? [move.value].flat().join('; ') : move.reason;
}

const table = (settings = {}) =>
  classic({
    players: 4,
    seats: { 1: { name: 'Bolt' }, 2: { name: 'Mary Jo' }, 3: { name: 'Mary Get' } },
    deeds: { ...owned(0, [6, 8, 9, 11, 13, 15, 25]), ...owned(1, [16, 34, 37, 39]) },
    ...settings,
  });

const NO_COUNT = 'cannot go with names of deeds, and to build more than once you repeat the street or colour';

test.each([
  ['offer bolt give $300 get boardwalk', 'offer 1 give $300 get 39'],
  ['offer b get park place boardwalk give $1,000, card', 'offer 1 give $1000 card get 37 39'],
  ['trade bolt give vermont, st. charles and b & o get st james', 'trade 1 give 8 11 25 get 16'],
  ['offer bolt give penn get penn', 'offer 1 give 15 get 34'],
  ['offer bolt 300$ and jail card for dark blue', 'offer 1 give $300 card get 37 39'],
  ['offer mary jo give b&o', 'offer 2 give 25'],
  ['offer mary get get $5', 'offer 3 get $5'],
  ['ask bolt for boardwalk', 'ask 1 get 39'],
  ['offer 1 give 6,8 $100 get 39', 'offer 1 give 6 8 $100 get 39'],
  ['build vermont', 'build 8'],
  ['build 8', 'build 8'],
  ['build light blue', 'build 6; build 8; build 9'],
  ['build light blue light blue', 'build 6; build 8; build 9; build 6; build 8; build 9'],
  ['mortgage states st charles', 'mortgage 13; mortgage 11'],
  ['mortgage railroad set', 'mortgage 15; mortgage 25'],
  ['unmortgage conn ave', 'unmortgage 9'],
  ['sell oriental', 'sell 6'],
  ['mortgage st', '"st" could be St. Charles Place or States Avenue'],
  ['mortgage railroad', '"railroad" could be Pennsylvania Railroad, B. & O. Railroad or Railroad set'],
  ['offer mary give $5', '"mary" could be Mary Jo or Mary Get'],
  ['offer zed give $5', 'there is no player "zed": name Bolt, Mary Jo or Mary Get'],
  ['offer amy give $5', 'say which player: Bolt, Mary Jo or Mary Get'],
  ['build mayfair', 'there is no deed "mayfair"'],
  ['mortgage all', 'there is no deed "all"'],
  ['offer bolt $300', 'say who gives what, as in offer Bolt give $100 get DEED'],
  ['offer bolt give 300 get 39', 'no deed has the number 300, and cash is written as $300'],
  ['offer bolt give connecticut 5 get 39', 'the number 5 cannot go with names of deeds, and cash is written as $5'],
  ['build light blue 3', `the number 3 ${NO_COUNT}`],
  ['build 2 houses on vermont', `the number 2 ${NO_COUNT}`],
  ['mortgage 11 13', 'mortgage 11; mortgage 13'],
  [
    'mortgage states boardwalk',
    'nothing was done, because step 2 of 2, Boardwalk, would be refused with "you do not own Boardwalk"',
  ],
  ['unmortgage reading r.r.', 'unmortgage 5'],
  ['mortgage penn rr', 'mortgage 15'],
  ['mortgage short line rr', 'mortgage 35'],
  ['mortgage saint charles', 'mortgage 11'],
  ['mortgage vermont place', 'there is no deed "vermont place"'],
  ['mortgage vermont penn rr', 'mortgage 8; mortgage 15'],
  ['lift reading', 'unmortgage 5'],
  ['lift the mortgage on reading', 'unmortgage 5'],
  ['build a house on vermont', 'build 8'],
  ['build hotel vermont', 'Vermont Avenue needs 4 houses before a hotel'],
  ['sell the hotel on vermont', 'Vermont Avenue has no hotel'],
  ['build vermnot', 'there is no deed "vermnot" (perhaps Vermont Avenue)'],
  ['decline bolt', 'reject 1'],
  ['sell', 'you cannot sell anything now'],
  ['accept', 'you have no offer to accept'],
  [`mortgage ${'states '.repeat(500)}`, 'that line names too many things'],
])('"%s" is %s', (line, move) => {
  expect(read(table(), line)).toBe(move);
});

test.each([
  ['$', 'offer bolt give $150.50 get 39'],
  ['$', 'offer bolt give 150.50 get 39'],
  ['$', 'offer bolt give $150,5 get 39'],
  ['$', 'offer bolt give $1.500 get 39'],
  ['$', 'offer bolt give $-5 get 39'],
  ['1 €', 'offer bolt give 6,50 € get 39'],
  ['£', 'offer bolt give £6.50 get 39'],
  ['$', '150.50'],
  ['$', 'bid $150.50'],
  ['$', 'limit 1,50'],
])('in %s, "%s" is refused for its amount', (currency, line) => {
  const auction = table({ files: { 'edition.txt': `currency,${currency}` } })
    .landOn(1)
    .move('pass');
  expect(read(auction, line)).toMatch(/^an amount must be a whole number/);
});

test('a hotel is built by that word, and a purchase is declined', () => {
  expect(read(table({ deeds: owned(0, [16, 18, 19], { houses: 4 }) }), 'build hotel new york')).toBe('build 19');
  expect(read(table().landOn(1), 'decline')).toBe('pass');
});

test('an offer is answered or withdrawn by name, which only several offers need', () => {
  const scene = table().moveBy(2, 'offer 0 give $5');
  expect(read(scene, 'accept')).toBe('accept 2');
  scene.moveBy(1, 'offer 0 give $5').move('offer 3 give $5');
  expect(
    ['accept', 'reject bolt', 'accept mary', 'withdraw', 'withdraw mary'].map((line) => read(scene, line)),
  ).toEqual(['say which player: Bolt or Mary Jo', 'reject 1', 'accept 2', 'withdraw 3', 'withdraw 3']);
});

test("a board's own names are understood", async () => {
  const call = 'monopoly --rules classic --players Amy,John --board london';
  expect(
    await printed(call, ['BUILD The Angel', 'offer john give £10 get kings cross, Mayfair', 'build old kent rd']),
  ).toMatch(
    /you do not own The Angel Islington\..*John does not own King's Cross Station\..*you do not own Old Kent Road/s,
  );
});

test('prompts leave the deeds and the syntax of offers to help, unless the player needs them', () => {
  const lines = ({ game, view }) => game.text.plain.prompt(view);
  const { game, view } = table();
  expect(lines(table())).toEqual(['Amy, you have $1,500. For houses, type build Light Blue. Press Enter to roll.']);
  expect(game.text.plain.help(view).join('\n')).toMatch(/mortgage Oriental Avenue \(brings \$50\).*offer Bolt give/s);
  for (const square of [19, 39])
    expect(lines(table({ seats: { 0: { cash: 0 } } }).landOn(square))[0]).toContain('type mortgage Oriental Avenue');
});

test.each([
  ['swap john', 'swap 1'],
  ['swap with m', 'swap 2'],
  ['mia', 'swap 2'],
  ['2', 'swap 2'],
  ['swap', 'say which player: John or Mia'],
  ['zed', 'there is no player "zed": name John or Mia'],
  ['swap zed', 'there is no player "zed": name John or Mia'],
])('after a 7 in Uno, "%s" is %s', (line, move) => {
  const scene = unoTable(['Red 7, Red 1, Red 2', 'Blue 1', 'Blue 2'], { house: 'seven-zero' }).move('play 3');
  expect(read(scene, line)).toBe(move);
});

test('a card that does not fit an 8 is refused with the right article', () => {
  const { game, state } = unoTable(['Blue 1, Blue 2', 'Blue 3'], { top: 'Red 8' });
  expect(game.rules.apply(state, 0, game.codec.parseAction('play 1').value).reason).toBe(
    'Blue 1 is neither Red nor an 8',
  );
});
