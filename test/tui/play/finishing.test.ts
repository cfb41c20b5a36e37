import { describe, expect, test } from 'vitest';
import { classic, owned, quick } from '../../support/monopoly-scenes.ts';
import { stackTable, unoTable } from '../../support/uno-scenes.ts';
import { atTable, LARGE } from '../support.tsx';

const BOTS = { 1: { bot: true }, 2: { bot: true } };

describe('a turn', () => {
  const afterMove = (settings) => atTable(classic({ table: { mayRoll: false }, ...settings }));

  test.each([
    ['owns nothing', {}, ['end']],
    ['could only mortgage', { deeds: owned(0, [5]) }, ['end']],
    ['cannot pay for a house', { deeds: owned(0, [1, 3]), seats: { 0: { cash: 49 } } }, ['end']],
    ['could have built before rolling', { deeds: owned(0, [1, 3]) }, ['end']],
    ['could lift a mortgage', { deeds: owned(0, [5], { mortgaged: true }) }, ['end']],
  ])('of a player who %s makes the moves %j by itself', (_name, settings, moves) => {
    expect(afterMove(settings).wait().moves()).toEqual(moves);
  });

  test('waits for a player who has just completed a set, while they can build on it', () => {
    const screen = atTable(classic({ deeds: owned(0, [37]), seats: { 0: { cash: 700 } } }).landOn(39)).press('y');
    expect(screen.wait(9000).words).toMatch(/You can build.*❯ End the turn/);
    expect(screen.press('b', '+', 'enter').wait(9000).moves()).toEqual(['buy', 'build 37', 'end']);
  });

  test('waits for the player once the setting is off', () => {
    const screen = atTable(classic({ seats: { 0: { position: 17 } } }).load(1, 2));
    screen.press('escape').choose('End turns for me').press('escape', 'enter').wait(9000);
    expect([screen.moves(), screen.words]).toEqual([['roll'], expect.stringContaining('❯ End the turn')]);
  });
});

describe.each([
  ['classic Monopoly', () => classic()],
  ['quick Monopoly', () => quick()],
  ['classic Uno', () => unoTable(['Red 1, Red 2', 'Green 1'])],
])('in %s', (_name, scene) => {
  const menu = () => atTable(scene(), { seats: [0] }).press('escape');

  test('resigning asks first, and a repeated Enter declines', () => {
    const screen = menu().choose('Resign');
    expect(screen.press('enter').moves()).toEqual([]);
    expect(screen.press('escape').choose('Resign').choose('Yes').words).toContain('John wins');
  });

  test('the question keeps the table in view, with one cursor', () => {
    const { words } = menu().choose('Resign');
    expect([words, words.match(/❯ \D/g)]).toEqual([expect.stringMatching(/John/), ['❯ N']]);
  });

  test('the game can be ended as it stands', () => {
    const screen = menu().choose('End the game now');
    expect(screen.words).toMatch(/scored as it stands.*1\. John/);
    expect(screen.choose('Yes').choose('See the results').words).toContain('Game over.');
  });

  test('a bot plays until the player takes over', () => {
    const screen = menu().choose('Let a bot play for me').choose('Take over from the bot').wait();
    expect(screen.moves()).toEqual([]);
    expect(screen.press('escape').choose('Let a bot play for me').wait().moves()).not.toEqual([]);
  });
});

test.each([
  ['classic Uno', () => unoTable(['Red 1, Red 2, Red 3, Red 4', 'Red 6, Red 7, Red 8'])],
  ['Uno Stack', () => stackTable('Red 1, Red 2, Red 3, Red 4', 'Red 5')],
])('while a bot plays the hand in %s, the cursor keeps to the buttons', (_name, scene) => {
  const screen = atTable(scene(), { seats: [0], settings: { pace: 'normal' } });
  screen.press('escape').choose('Let a bot play for me').press('up').wait(1000);
  expect([screen.moves().length, screen.words]).toEqual([1, expect.stringContaining('❯ Take over')]);
});

test('Uno Stack can be given up, and then shows par', () => {
  const screen = atTable(stackTable('Red 1', 'Blue 2')).press('escape');
  expect(screen.words).not.toContain('End the game');
  expect(screen.choose('Give up').choose('Yes').wait().words).toMatch(
    /You gave up\. .*Drawn Par.*unsolved.*Watch the best line/,
  );
});

test('giving up gets no banner, even where there is room for one', () => {
  const screen = atTable(stackTable('Red 1', 'Blue 2'), { size: { ...LARGE, columns: 100 } }).press('escape');
  expect(
    screen
      .choose('Give up')
      .choose('Yes')
      .wait()
      .words.match(/gave up/g),
  ).toHaveLength(1);
});

describe('a player who is out', () => {
  const out = () =>
    atTable(classic({ players: 3, seats: BOTS, options: { rounds: '9' } }).move('resign'), {
      settings: { pace: 'slow' },
    });

  test('can watch', () => {
    const screen = out();
    expect(screen.words).toMatch(/❯ Watch Skip to the result Leave.*You are out of the game/);
    expect(screen.press('enter').wait(3000).words).not.toMatch(/You are out|Game over/);
  });

  test('can skip to the result', () => {
    expect(out().choose('Skip to the result').wait().choose('See the results').words).toMatch(/3\. Amy resigned/);
  });

  test('can leave, which scores a game that only bots are left in', () => {
    expect(out().choose('Leave').moves()).toEqual(['stop']);
  });
});

test('Space does not give away a game that a bot is playing for the player', () => {
  const screen = atTable(classic({ players: 3, seats: BOTS }), { settings: { pace: 'slow' } });
  expect(screen.press('escape').choose('Let a bot play for me').press(' ').wait().moves()).toEqual([]);
});

test.each(['t', 'b', 'escape', '?'])('a turn that is about to end waits once the player presses %s', (key) => {
  const scene = classic({ players: 3, deeds: { ...owned(0, [1]), ...owned(1, [3]) }, seats: BOTS });
  const screen = atTable(scene.landOn(39), { settings: { pace: 'normal' } }).press('y');
  expect(screen.words).toContain('Ending the turn');
  screen.press(key).wait(5000);
  expect(screen.moves()).toEqual(['buy']);
  screen.press('escape').wait(5000);
  expect(screen.moves().slice(0, 2)).toEqual(['buy', 'end']);
});

test('no mortgage can be lifted while a purchase is being decided', () => {
  const deeds = { ...owned(0, [5], { mortgaged: true }), ...owned(0, [15]) };
  const screen = atTable(classic({ deeds }).landOn(39), { seats: [0] }).press('b');
  expect(screen.words).toContain('❯ Done Next deed Mortgage');
  expect(screen.choose('Next deed').choose('(Unmortgage)').words).toContain('Buy the deed or pass first');
  expect(screen.client.snapshot().room.game.instructions).toEqual([]);
});

test('with nothing to build, the deeds open on a mortgage that can be lifted', () => {
  const deeds = { ...owned(0, [5]), ...owned(0, [15], { mortgaged: true }) };
  expect(atTable(classic({ deeds })).press('b').choose('Unmortgage').moves()).toEqual(['unmortgage 15']);
});
