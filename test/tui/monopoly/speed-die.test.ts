import { createElement } from 'react';
import { describe, expect, test } from 'vitest';
import { moveFrames } from '../../../source/tui/monopoly/animation/animation.ts';
import { feedLines } from '../../../source/tui/monopoly/panel/feed-lines.ts';
import { TestLobby } from '../../support/lobby.ts';
import { matchOf } from '../../support/matches.ts';
import { classic, owned, speedy } from '../../support/monopoly-scenes.ts';
import { autoplay } from '../../support/reviews.ts';
import { animated, atTable, InRoom, Mounted } from '../support.tsx';

/** The Bus stops at Free Parking, Kentucky Avenue round the corner, and Illinois Avenue. */
const bus = (settings = {}) => speedy({ position: 17, deeds: owned(1, [21, 23, 24], { houses: 3 }), ...settings });

describe('the choice of a square', () => {
  test('shows on the board what each would cost, and starts on the harmless one', () => {
    const screen = atTable(bus().roll(3, 4, 'bus'));
    expect(screen.words).toMatch(/-\$700 .*-\$750 .*❯\$0 .*BUS/);
    expect(screen.press('enter').moves()).toEqual(['go 20']);
  });

  test.each([
    [['right'], 21],
    [['right', 'right', 'right'], 24],
    [['right', 'right', 'left'], 21],
    [['left', 'up'], 20],
    [['right', 'down', 'right', 'enter', 'left'], 24],
  ])('follows the arrows %j to square %i', (keys, square) => {
    expect(
      atTable(bus().roll(3, 4, 'bus'))
        .press(...keys, 'enter')
        .moves(),
    ).toEqual([`go ${square}`]);
  });

  test('turns a corner by either arrow that points at the next stop', () => {
    for (const arrow of ['up', 'right']) {
      const screen = atTable(bus({ deeds: { ...owned(0, [18]), ...owned(1, [23, 24]) } }).roll(1, 6, 'bus'));
      expect(screen.press(arrow, 'enter').moves()).toEqual(['go 23']);
    }
  });

  test('keeps the amount whole on the narrowest tile', () => {
    const scene = speedy({ position: 33, deeds: owned(1, [1, 37]) }).roll(4, 4, 'bus');
    expect(atTable(scene, { size: { columns: 60, rows: 20 } }).words).toContain('+198');
  });

  test('says what the selected square would leave', () => {
    expect(atTable(bus().roll(3, 4, 'bus')).press('right').words).toMatch(/Pay John \$700.*Leaves \$1,800/);
  });

  test('reaches any square after three of a kind', () => {
    const screen = atTable(speedy({ deeds: owned(0, [37]) }).roll(2, 2, 2));
    expect(screen.words).toContain('Go to Boardwalk');
    expect(screen.press('down', 'left', 'enter').moves()).toEqual(['go 1']);
  });

  test.each([[[3, 4, 'bus']], [[2, 2, 2]]])('is not made by a second Enter while the dice show %j', (dice) => {
    const screen = animated(bus().load(...dice)).press('enter', 'enter');
    expect(screen.moves()).toEqual(['roll']);
    expect(screen.press('enter').moves()).toEqual(['roll', expect.stringMatching(/^go /)]);
  });

  test('comes back with an undo', () => {
    const match = matchOf('monopoly-classic', { options: { 'house-rules': 'speed-die' } });
    autoplay(match, ({ state }) => state.table.agenda[0]?.kind === 'destination');
    const screen = new Mounted(createElement(InRoom, { client: new TestLobby().seat(match, {}).client }));
    expect(screen.press('enter').words).not.toContain('go here');
    expect(screen.press('u').words).toMatch(/Your last move is undone.*go here/);
  });

  test('is not shown for a bot, which would only make the board flicker', () => {
    const scene = bus({ seats: { 0: { bot: true } } }).roll(3, 4, 'bus');
    expect(atTable(scene, { seats: [1] }).words).not.toContain('-$750');
  });

  test('is shown to the others, who cannot make it', () => {
    const screen = atTable(bus().roll(3, 4, 'bus'), { seats: [1] });
    expect(screen.words).toContain('-$750');
    expect(screen.words).not.toContain('Go to Free');
  });
});

test('an Advance rests on its first square, and is one line of the feed', () => {
  const scene = speedy({ position: 4, chance: ['collect $150'] });
  const { table } = scene.view;
  scene.roll(1, 2, 'advance');
  expect(moveFrames(scene.events, table).at(-1)).toMatchObject({ piece: { square: 7 } });
  expect(feedLines(scene.move('buy').events, scene.view.table)).toMatchObject([
    { text: 'rolled 3 to Chance, collect $150, advanced to Vermont, bought it' },
  ]);
});

test("the short game's deed card and buttons go from three houses to a hotel", () => {
  const scene = classic({ options: { 'house-rules': 'short-game' }, deeds: owned(0, [37, 39], { houses: 3 }) });
  const screen = atTable(scene).press('b');
  expect(screen.words).not.toContain('▲▲▲▲');
  expect(screen.choose('Hotels on set').wait(1000).moves()).toEqual(['build 37', 'build 39']);
});
