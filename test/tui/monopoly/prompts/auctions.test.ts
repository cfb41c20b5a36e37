import { describe, expect, test } from 'vitest';
import { classic, owned } from '../../../support/monopoly-scenes.ts';
import { atTable, PANE, PHONE, SMALL, USUAL } from '../../support.tsx';

describe.each([USUAL, SMALL, PHONE, PANE])('an auction among eight at $columns x $rows', (size) => {
  const auction = (seat = 0) => atTable(classic({ players: 8 }).landOn(39).move('pass'), { size, seats: [seat] });

  test("takes a limit before it is the player's go, and keeps the cursor while others bid", () => {
    const screen = auction(1).reach('$400').other(0, 'bid 100').press('enter');
    expect(screen.words).toContain('Bidding up to $400');
    expect(screen.wait().moves()).toEqual(['bid 100', 'bid 120']);
  });

  test('takes a typed limit, and refuses one in place until it is mended', () => {
    const screen = auction().press('9000', 'enter');
    expect(screen.words).toMatch(/Bid up to \$9000.*That costs \$9,000/);
    expect(screen.press('333', 'enter').words).toContain('Bidding up to $333');
    expect(screen.choose('Change that').wait().moves()).toEqual([]);
  });

  test('takes bids by hand', () => {
    expect(auction().choose('By hand').choose('$10').moves()).toEqual(['bid 10']);
    expect(auction().choose('By hand').press('333', 'enter').moves()).toEqual(['bid 333']);
  });

  test.each([['Pass'], ['Other'], ['By hand']])('bids nothing for an Enter that is held down on %s', (label) => {
    const screen = auction()
      .reach(label)
      .press(...Array(8).fill('enter'));
    expect(
      screen
        .wait()
        .moves()
        .filter((move) => move !== 'pass'),
    ).toEqual([]);
  });

  test('has no way to bid while another square is in view', () => {
    const screen = auction().reach('Up to').press('up', 'right');
    expect(screen.words).not.toContain('Up to');
    expect(screen.press('50', 'enter').wait().moves()).toEqual([]);
    expect(screen.words).toMatch(/Boardwalk.*Up to/);
  });
});

test.each([
  ['has nothing to mortgage passes unasked', {}, ['pass']],
  ['could mortgage is asked', owned(1, [5]), []],
])('a bidder whose cash cannot top the bid and who %s', (_what, deeds, moves) => {
  const scene = classic({ players: 3, seats: { 1: { cash: 100 } }, deeds });
  const screen = atTable(scene.landOn(39).move('pass').move('bid 100'), { settings: { autoEndTurn: false } });
  expect(screen.words.includes('John cannot top $100')).toBe(moves.length > 0);
  expect(screen.wait(9000).moves()).toEqual(moves);
});

test.each([['150.50'], ['1.500'], ['1k'], ['-50'], ['15,0']])(
  '%s is refused as an amount, and not misread',
  (typed) => {
    const screen = atTable(classic().landOn(39).move('pass')).press('1', 'backspace', typed, 'enter');
    expect([screen.words, screen.wait().moves()]).toEqual([expect.stringContaining('must be a whole number'), []]);
  },
);

test('an amount can be typed as the screen writes it', () => {
  const screen = atTable(classic().landOn(39).move('pass'), { seats: [1] });
  expect(screen.choose('Other').press('$1,200', 'enter').words).toContain('Bidding up to $1,200');
});

test('a half-typed limit outlasts the bids of others, but not the auction', () => {
  const screen = atTable(classic().landOn(39).move('pass'), { seats: [1] })
    .press('90')
    .other(0, 'bid 5');
  expect(screen.words).toContain('Bid up to $90');
  expect(screen.other(1, 'pass').words).not.toContain('Bid up to');
});

test('a player who waits can build, and the houses go up before the next roll', () => {
  const screen = atTable(classic({ deeds: owned(1, [1, 3]) }).landOn(39), { seats: [1] }).press('b', '+', '+');
  expect([screen.moves(), screen.words]).toEqual([[], expect.stringContaining('2 moves will be made')]);
  screen.other(0, 'buy').other(0, 'end').wait();
  expect([screen.moves().slice(2), screen.words]).toEqual([['build 1', 'build 3'], expect.stringContaining('Done')]);
});
