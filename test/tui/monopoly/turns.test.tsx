import { describe, expect, test, vi } from 'vitest';
import { moveFrames } from '../../../source/tui/monopoly/animation/animation.ts';
import { TestLobby } from '../../support/lobby.ts';
import { matchOf } from '../../support/matches.ts';
import { classic, owned, quick } from '../../support/monopoly-scenes.ts';
import { animated, atTable, InRoom, Mounted } from '../support.tsx';

describe('animation', () => {
  test('tumbles, hops along the way, holds a card, and hops on', () => {
    const scene = classic({ chance: ['go back 3'] });
    const { table } = scene.view;
    const frames = moveFrames(scene.roll(3, 4).events, table);
    expect(
      frames
        .map(({ tumbling, card, piece }) => `${tumbling ? 'dice' : card ? 'card' : 'hop'} ${piece.square}`)
        .join(', '),
    ).toBe('dice 0, dice 0, dice 0, dice 0, hop 1, hop 2, hop 3, hop 4, hop 5, hop 6, card 7, hop 6, hop 5');
  });

  test('shows the rent only once the piece has landed, then its banner, and ends as a screen without it would', () => {
    const scene = () => classic({ deeds: owned(1, [6, 8, 9], { houses: 3 }) }).load(2, 4);
    const still = atTable(scene()).press('enter').words;
    const seen = animated(scene()).press('enter').rest();
    expect(seen[0]).not.toContain('$1,230');
    expect(seen.at(-2)).toContain('Amy paid John $270 rent');
    expect(seen.at(-1)).toContain('-270 $1,230');
    expect(seen.at(-1)).toBe(still);
  });

  test('ends at any key, which also does its own work', () => {
    const screen = animated(classic().load(2, 4)).press('enter', 'o');
    expect(screen.words).toContain('For sale');
    expect(vi.getTimerCount()).toBe(0);
  });

  test('does not let a second Enter buy a deed that has not been shown', () => {
    const screen = animated(classic().load(2, 4)).press('enter', 'enter');
    expect(screen.moves()).toEqual(['roll']);
    expect(screen.press('enter').moves()).toEqual(['roll', 'buy']);
  });

  test.each([
    ['a deed', classic, [2, 4], 'y'],
    ['a card', () => classic({ chance: ['collect $150'] }), [3, 4], 'enter'],
  ])('does not let a key decide on %s, nor a tip give it away, before it shows', (_what, scene, dice, key) => {
    const screen = animated(scene().load(...dice)).press('enter');
    expect(screen.words).not.toContain('Tip');
    expect(screen.press(key).moves()).toEqual(['roll']);
  });

  test('does not say that the turn is ending while the piece still moves', () => {
    const seen = animated(classic({ seats: { 0: { position: 14 } } }).load(2, 4))
      .press('enter')
      .rest();
    expect([seen[0], seen.at(-1)].map((words) => words.includes('Ending the turn'))).toEqual([false, true]);
  });

  test('keeps a piece out of jail until the third double has been thrown', () => {
    const scene = classic({ table: { doubles: 2 }, seats: { 0: { position: 24 } } });
    const { table } = scene.view;
    expect(new Set(moveFrames(scene.roll(2, 2).events, table).map(({ piece }) => piece.square))).toEqual(new Set([24]));
  });

  test('plays nothing for an undo', () => {
    const inRoom = (match, { settings }) =>
      new Mounted(<InRoom client={new TestLobby().seat(match, settings).client} />);
    const screen = animated(matchOf('monopoly-quick', { seed: '1' }), { mount: inRoom }).press(
      'enter',
      'enter',
      'y',
      'u',
    );
    expect(screen.words).toMatch(/❯ Buy for \$100.*Your last move is undone/);
    expect(vi.getTimerCount()).toBe(0);
  });
});

test("a turn opens on one's own square, not on the last player's", () => {
  const screen = atTable(quick({ seats: { 1: { position: 39 } } }).load(1, 3)).press('enter');
  expect(screen.words).toMatch(/Your turn, John.*For sale · \$400/);
});

test('after a skip, it says what was missed, until the next move', () => {
  const lobby = new TestLobby();
  const match = matchOf('monopoly-classic', {
    players: ['normal', 'normal', 'normal', null],
    options: { 'house-rules': 'no-auctions' },
  });
  const screen = new Mounted(<InRoom client={lobby.seat(match, { pace: 'slow' }).client} />).press(' ');
  lobby.clock.advance();
  const bought = match.moves.flatMap(({ events }) => events).find(({ reason }) => reason === 'purchase');
  expect(screen.refresh().words).toMatch(
    new RegExp(`You missed: \\w+ bought ${match.view(null).table.squares[bought.square].name}`),
  );
  expect(screen.press('enter').words).not.toContain('You missed');
});

test.each([
  ['purchase', () => classic().landOn(39), 'it pays to buy'],
  ['cash-purchase', () => quick().landOn(39), 'only cash counts'],
  ['auction', () => classic().landOn(39).move('pass'), 'pick the most that you would pay'],
  ['set', () => classic({ deeds: owned(0, [1, 3]) }), 'your whole set'],
])(
  'the tip for the first %s takes one line, stays while the player looks around, and is shown once',
  (name, scene, words) => {
    const screen = atTable(scene()).press('right', 'left');
    expect(screen.text).toMatch(new RegExp(`Tip: ${words}.*\\.\\s*\\n.*\\? help`));
    expect(screen.client.snapshot().settings.seenTips).toEqual([name]);
    expect(new Mounted(<InRoom client={screen.client} />).words).not.toContain('Tip:');
  },
);

test("an inmate's card says how to get out, and how many rolls are left", () => {
  const { words } = atTable(classic({ seats: { 0: { jailed: true, position: 10, jailRolls: 1 } } }));
  expect(words).toMatch(/In jail.*Amy gets out by a.*2 rolls left/);
});

test("while another square is looked at, a purchase's figures are put away, and Esc goes back to its deed", () => {
  const screen = atTable(classic().landOn(6)).press('up');
  expect(screen.words).toContain('Buy Oriental Auction it');
  expect(screen.words).not.toContain('Leaves');
  expect(screen.press('escape').words).toMatch(/Leaves \$1,400.*❯ Buy for \$100/);
});
