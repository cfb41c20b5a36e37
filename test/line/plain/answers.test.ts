import { describe, expect, test } from 'vitest';
import { classic, owned } from '../../support/monopoly-scenes.ts';
import { stackTable, unoTable } from '../../support/uno-scenes.ts';

function moveFor({ game, view }, answer) {
  const move = game.text.plain.toMove(view, answer);
  return move.value ?? move.reason;
}

test.each([
  ['red 7', 'play 2'],
  ['play red seven uno', 'play 2 uno'],
  ['blue draw two', 'play 3'],
  ['blue +2', 'play 3'],
  ['wild blue', 'play 4 blue'],
  ['blue wild', 'play 4 blue'],
  ['wild', 'play 4'],
  ['wild draw four red', 'play 5 red'],
  ['+4 red', 'play 5 red'],
  ['green skip', 'you hold no Green Skip'],
  ['3 red', 'play 3 red'],
  ['play 3 red', 'play 3 red'],
  ['red', 'color red'],
  ['draw', 'draw'],
  ['uno', 'uno'],
  ['skip', `"skip" is not a move: type a card's number or name, 0 to draw, or help`],
])('in classic Uno, "%s" is "%s"', (answer, move) => {
  expect(moveFor(unoTable(['Red 7, Red 7, Blue Draw Two, Wild, Wild Draw Four', 'Green 1']), answer)).toBe(move);
});

test.each([
  ['red remove', 'play 1'],
  ['red r', 'play 1'],
  ['wild blue', 'play 2'],
  ['yellow bottom', 'you hold no Yellow Bottom'],
])('in Uno Stack, "%s" is "%s"', (answer, move) => {
  expect(moveFor(stackTable('Red Remove, Blue Wild', 'Red 1'), answer)).toBe(move);
});

describe('Monopoly', () => {
  const deeds = { ...owned(0, [16, 18, 19], { houses: 2 }), ...owned(1, [5, 39], { mortgaged: true }) };
  const ask = (word, subject = '') => {
    const { game, view } = classic({ deeds, seats: { 0: { position: 18 } } });
    return game.text.plain.requests
      .find(({ usage }) => usage.startsWith(word))
      .answer(view, subject)
      .join('\n');
  };

  test.each([
    [
      'look',
      '',
      /^Square 18, Tennessee Avenue \(Orange\): Amy, 2 houses, rent \$200\.\nPrice \$180.*\nThe Orange set: .*\nHere: Amy\.$/,
    ],
    ['look', 'st james', /^Square 16, St\. James Place \(Orange\)/],
    ['look', '39', /^Square 39, Boardwalk \(.*Blue\): John, mortgaged/],
    ['look', 'orange', /^Square 16.*\nSquare 18.*\nSquare 19.*$/],
    ['look', 'chance', /^Square 7.*\nSquare 22.*\nSquare 36.*$/],
    ['look', 'go', /^Square 0, GO\./],
    ['look', 'b&o', /^Square 25, /],
    ['look', 'income', /costs \$200\.$/],
    ['look', '40', /^There is no square "40"/],
    ['deeds', '', /^Amy has \$1,500 and 3 deeds\.\nOrange, the whole set: St\. James Place \(2 houses, rent \$200\)/],
    ['deeds', 'jo', /^John has .*\nRailroad, 1 of 4: Reading Railroad \(mortgaged, rent \$0\)\./],
    ['deeds', 'bank', /^The bank has 23 deeds\./],
    ['deeds', '\x1bzed', /^There is no player "zed"\. Give Amy, John or bank\.$/],
    ['status', '', /Amy has \$1,500, on Tennessee Avenue, with 3 deeds\..*The bank has 26 houses/s],
  ])('answers %s %j', (word, subject, answer) => {
    expect(ask(word, subject)).toMatch(answer);
  });

  test.each([
    ['a purchase', () => classic({ seats: { 0: { cash: 10 } } }).landOn(39), /\$390 short .* Type n to pass\.$/],
    [
      'a bid',
      () =>
        classic({ seats: { 0: { cash: 0 } } })
          .landOn(39)
          .move('pass'),
      /take \$1 to stay in\. Type pass to leave\.$/,
    ],
    ['the fine', () => classic({ seats: { 0: { cash: 49, jailed: true, position: 10 } } }), /roll for a double\.$/],
  ])('does not offer %s that cannot be paid for', (_what, sceneOf, question) => {
    const { game, view } = sceneOf();
    expect(game.text.plain.prompt(view)[0]).toMatch(question);
  });
});
