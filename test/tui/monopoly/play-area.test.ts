import { describe, expect, test } from 'vitest';
import { classic, owned, quick } from '../../support/monopoly-scenes.ts';
import { atTable, PANE, PHONE, SMALL, USUAL } from '../support.tsx';
import { arrowsTo } from './support.ts';

describe.each([USUAL, SMALL, PHONE, PANE])('with eight players at $columns x $rows', (size) => {
  const eight = (settings) => classic({ players: 8, ...settings });
  const open = (scene) => atTable(scene, { size });

  test('a purchase shows the rents and the cash left', () => {
    const screen = open(eight().landOn(39));
    expect(screen.words).toContain('❯ Buy for $400');
    expect(screen.words).toContain('Leaves $1,100');
    expect(screen.words).toMatch(/Rent \$?50 .*200 .*600/);
    expect(screen.press('enter').moves()).toEqual(['buy']);
  });

  describe('building', () => {
    const building = (settings) => open(eight({ deeds: owned(0, [1, 3, 5]), ...settings })).choose('Build');
    const onBuild = (screen) => (screen.press('up').words.includes('❯ Build set') ? screen.press('left') : screen);

    test('adds and removes a house on the board, and first shows the rent and cash that would result', () => {
      const screen = onBuild(building());
      expect(screen.words).toMatch(/Costs \$50.*Rent \$4 → \$10.*Leaves \$1,450/);
      expect(screen.press('enter').reach('Sell').words).toMatch(
        /Brings \$25.*Mediter\S* \$10.*→.* \$4.*Leaves \$1,475/,
      );
      expect(screen.press('enter', '+', '-').moves()).toEqual(['build 1', 'sell 1', 'build 1', 'sell 1']);
    });

    test('brings a set to three in one step, which a repeated Enter does not repeat', () => {
      const screen = building().press('+').reach('Build set to 3');
      expect(screen.words).toMatch(/Costs \$250.*Rent \$8 → \$180.*Leaves \$1,200/);
      screen.press('enter', 'enter');
      expect(screen.moves()).toEqual(['build 1', 'build 3', 'build 1', 'build 3', 'build 1', 'build 3']);
      expect(screen.words).toContain('❯ Roll the dice');
    });

    test('builds none of a set that cannot be paid for in full', () => {
      const screen = building({ seats: { 0: { cash: 299 } } }).choose('(Build set to 3)');
      expect(screen.words).toMatch(/That costs \$300/);
      expect(screen.moves()).toEqual([]);
    });

    test('mortgages and lifts', () => {
      const screen = building().choose('Next deed').press('enter').reach('Mortgage');
      expect(screen.words).toMatch(/Brings \$100.*Rent \$25 → \$0.*Leaves \$1,600/);
      expect(screen.press('enter').reach('Unmortgage').words).toMatch(/Costs \$110.*Rent \$0 → \$25.*Leaves \$1,490/);
      expect(screen.press('enter').choose('Done').words).toContain('Roll the dice');
      expect(screen.moves()).toEqual(['mortgage 5', 'unmortgage 5']);
    });

    test.each([
      [[], []],
      [['right', 'enter', 'enter', 'right'], ['mortgage 5']],
    ])('after %j, a repeated Enter makes only the moves %j', (keys, moves) => {
      const screen = building().press(...keys, 'enter');
      expect(screen.press(...moves.map(() => 'enter')).moves()).toEqual(moves);
      expect(screen.words).toContain('❯ Roll the dice');
    });

    test('offers no houses for a railroad', () => {
      const screen = building().choose('Next deed').press('enter');
      expect(screen.words).not.toMatch(/Build|Sell/);
      expect(screen.press('+').moves()).toEqual([]);
    });

    test('goes on to the next street of the set, whether building or selling', () => {
      const screen = onBuild(building()).press('enter');
      expect(screen.words).toMatch(/Rent \$8 → \$20/);
      expect(screen.press('enter', '+', '-', '-').moves()).toEqual([
        'build 1',
        'build 3',
        'build 1',
        'sell 1',
        'sell 1',
      ]);
    });
  });

  describe('a debt', () => {
    const owing = (deeds) => open(eight({ seats: { 0: { cash: 10 } }, deeds }).landOn(4));

    test('shows what is owed and can be raised, and its suggestion pays it', () => {
      const screen = owing(owned(0, [5, 15, 25]));
      expect(screen.words).toMatch(/Amy owes the bank.*\$200.*\$190 short.*Can raise \$300/);
      expect(screen.words).toMatch(/Suggestion:.* mortgage/);
      screen.choose('Mortgage 2 deeds, pay');
      expect(screen.moves()).toEqual([expect.stringMatching(/^mortgage/), expect.stringMatching(/^mortgage/)]);
      expect(screen.words).toContain('❯ Ending the turn');
    });

    test('can be raised by hand, with the shortfall in view', () => {
      const screen = owing(owned(0, [5, 15, 25]))
        .choose('Raise by hand')
        .choose('Mortgage');
      expect([screen.moves(), screen.words]).toEqual([['mortgage 5'], expect.stringMatching(/are \$90.*short/)]);
    });

    test('sells nothing for a repeated Enter', () => {
      expect(
        owing(owned(0, [5, 15, 25]))
          .press(...Array(6).fill('enter'))
          .moves(),
      ).toEqual([]);
    });

    test('ends in bankruptcy only after a question, which a repeated Enter declines', () => {
      const screen = owing({}).choose('Go bankrupt');
      expect(screen.words).toContain('Go bankrupt?');
      expect(screen.press('enter', 'enter', 'enter').moves()).toEqual([]);
      expect(screen.choose('Go bankrupt').choose('Yes').moves()).toEqual(['bankrupt']);
      expect(screen.words).toContain('❯ Roll the dice');
    });
  });
});

test('under the quick rules, one visit builds on several streets', () => {
  const screen = atTable(quick({ deeds: owned(0, [1, 39]) })).choose('Build');
  expect(screen.words).not.toContain('set');
  screen.choose('Build').choose('Next deed').choose('Build').press('enter');
  expect(screen.moves()).toEqual(['build 1', 'build 39', 'build 39']);
});

test('the holdings show what each player owns and has earned', () => {
  const screen = atTable(quick({ deeds: owned(1, [39]) }).landOn(39)).choose('Holdings');
  expect(screen.words).toMatch(/Amy.*John.*No deeds.*Earned Boardwalk \$50 \$50 For sale Mediterranean/);
});

test('building opens on the deed that the player is looking at', () => {
  expect(
    atTable(quick({ deeds: owned(0, [1, 39]) }))
      .press(...arrowsTo(39), 'b', '+')
      .moves(),
  ).toEqual(['build 39']);
});

test('capital letters are short cuts too', () => {
  const screen = atTable(classic().landOn(39)).press('Y', 'B');
  expect(screen.moves()).toEqual(['buy']);
  expect(screen.words).toContain('❯ Done Mortgage');
});

test('a stray digit does not answer a question', () => {
  const screen = atTable(classic({ seats: { 0: { cash: 10 } } }).landOn(4)).choose('Go bankrupt');
  expect(screen.press('2', 'right', '2').moves()).toEqual([]);
});
