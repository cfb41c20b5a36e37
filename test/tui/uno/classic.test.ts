import { describe, expect, test } from 'vitest';
import { READING_MS } from '../../../source/core/exposure.ts';
import { range } from '../../../source/core/lists.ts';
import { unoTable } from '../../support/uno-scenes.ts';
import { animated, atTable, PANE, PHONE, SMALL, USUAL } from '../support.tsx';

const alone = { seats: [0] };
const TEN = ['John', 'Mia', 'Omar', 'Pia', 'Quinn', 'Rosa', 'Sam', 'Tess', 'Uma'];

/** Makes another seat's move, which the screen has not drawn until it is refreshed. */
function by(screen, seat, move) {
  expect(screen.match.submit(seat, screen.match.moveNumber, move).reason).toBeUndefined();
  return screen;
}

describe('the table', () => {
  test.each([USUAL, SMALL, PHONE, PANE])('shows ten players and all that is in force at $columns x $rows', (size) => {
    const others = range(9).map((place) => `Blue ${place + 1}, Green ${place + 1}`);
    const scene = unoTable(['Red Draw Two, Yellow 2, Yellow 3', ...others], { house: 'stacking,jump-in' });
    const screen = atTable(scene, { ...alone, size });
    for (const text of [...TEN, '→ clockwise →', '← Red ←', 'Stack like on like · Jum', 'Your turn'])
      expect(screen.words).toContain(text);
    expect(screen.words).not.toMatch(/Blue|Green/);
    expect(screen.press('enter').words).toMatch(/►.{0,4} John.*← Red \+2 ←/);
    expect(by(screen, 1, 'accept').refresh().words).toMatch(/drew 2.*John had to draw 2/);
  });

  test('lets the hand be browsed off turn, and keeps the pick for the turn', () => {
    const screen = atTable(unoTable(['Red 1, Red 2, Red 3', 'Red 4, Red 6'], { table: { turn: 1 } }), alone);
    expect(screen.press('up', 'right').words).toContain('Red 2 is ready for your turn.');
    expect(screen.press('enter').words).toContain('it is not your turn');
    by(screen, 1, 'play 1 uno').refresh().press('enter');
    expect(screen.moves()).toEqual(['play 1 uno', 'play 2']);
  });

  test('marks a call of Uno, and nothing about one that was left out', () => {
    const [called, forgot] = ['play 1 uno', 'play 1'].map(
      (move) =>
        by(atTable(unoTable(['Red 1, Red 2', 'Green 1', 'Blue 1, Blue 2']), { seats: [2] }), 0, move).refresh().words,
    );
    expect(called).toContain('UNO!');
    expect(forgot).not.toMatch(/UNO|forgot/);
    for (const words of [called, forgot]) expect(words).toContain('Uno! Catch');
  });

  test('asks for the colour of a wild, and Esc takes it back', () => {
    const screen = atTable(unoTable(['Blue 1, Blue 2, Wild', 'Green 1']), alone);
    expect(screen.press('enter').words).toContain('Name the colour.');
    expect(screen.press('escape').words).toContain('Play Wild');
    screen.press('enter').choose('Green', 'left');
    expect(screen.moves()).toEqual(['play 3 green']);
  });

  test.each([SMALL, PHONE])('warns of a bluff, however the card was chosen, at $columns x $rows', (size) => {
    const holding = (card) => atTable(unoTable([`${card}, Blue 2, Wild Draw Four`, 'Green 1']), { ...alone, size });
    expect(holding('Red 1').press('end').words).toContain('A bluff, as you hold Red. It may be challenged.');
    expect(holding('Red 1').press('3').words).toContain('Name the colour. This bluff may be challenged.');
    expect(holding('Blue 1').press('3').words).toMatch(/Name the colour\. Red/);
  });

  test.each([SMALL, PHONE, PANE])("shows the leader's points and the player's own at $columns x $rows", (size) => {
    const hands = ['Red 1, Red 2', ...range(9).map((place) => `Blue ${place + 1}`)];
    const after = (...won) => {
      const sheet = won.map(([winner, points]) => ({ winner, points }));
      return atTable(unoTable(hands, { points: '200', table: { sheet } }), { ...alone, size }).words;
    };
    expect(after()).toMatch(/to 200 · no points yet.*2 cards/);
    expect(after([0, 30], [1, 40], [2, 120])).toContain('Mia 120, you 30');
    expect(after([0, 90], [1, 40])).toContain('you 90, John 40');
  });

  test('asks whose hand to take after a 7', () => {
    const screen = atTable(unoTable(['Red 7, Blue 2, Blue 3', 'Green 1', 'Green 2'], { house: 'seven-zero' }), alone);
    screen.press('enter').choose('Mia', 'right');
    expect(screen.moves()).toEqual(['play 1', 'swap 2']);
  });
});

describe('calling and catching', () => {
  test.each([
    [['u', 'enter'], ['play 1 uno']],
    [['u', 'u', 'enter'], ['play 1 uno']],
    [['enter'], ['play 1']],
    [
      ['enter', 'u'],
      ['play 1', 'uno'],
    ],
  ])('%j with two cards left is %j', (keys, moves) => {
    expect(
      atTable(unoTable(['Red 1, Red 2', 'Green 1']), alone)
        .press(...keys)
        .moves(),
    ).toEqual(moves);
  });

  test.each([1, 2])('seat %i catches by key', (seat) => {
    const scene = unoTable(['Red 1, Red 2', 'Green 1', 'Green 2']).play('Red 1');
    expect(atTable(scene, { seats: [seat] }).press('c').words).toContain('caught, drew 2');
  });

  test('a false catch bars the button, which says why, until a card is played', () => {
    const screen = atTable(unoTable(['Red 1, Red 2', 'Green 1', 'Green 2']), { seats: [2] }).press('c');
    expect(screen.words).toMatch(/No catching until the next card\. ❯ \(Draw\) Uno! \(Catch\)/);
    expect(screen.press('c').words).toContain('Invalid move: after a false catch');
    expect(screen.other(0, 'play 1').press('c').moves()).toEqual(['catch', 'play 1', 'catch']);
    expect(screen.words).toContain('caught, drew 2');
  });

  test('a catch that another player was just ahead of is too late, and not false', () => {
    const screen = atTable(unoTable(['Red 1, Red 2', 'Green 1', 'Green 2']).play('Red 1'), { seats: [2] });
    expect(screen.other(0, 'uno').press('c').words).toMatch(/Too late: Amy called.*Uno! Catch/);
    expect(screen.moves()).toEqual(['uno']);
  });

  test('a key that is held down catches nobody, and one that is tapped twice makes no false catch', () => {
    const scene = () => unoTable(['Red 1, Red 2', 'Green 1', 'Green 2']);
    const [held, tapped] = [scene(), scene().play('Red 1')].map((one) => atTable(one, { seats: [2] }).press('c'));
    for (const screen of [held, tapped]) screen.keyGapMs = 100;
    expect(held.press('cc').other(0, 'play 1').press('cc').moves()).toEqual(['catch', 'play 1']);
    expect(tapped.press('c').moves()).toEqual(['catch']);
  });

  test('a false catch does not hold up the pass after a card that does not fit', () => {
    const screen = atTable(unoTable(['Green 1, Green 2', 'Green 3'], { pile: 'Blue 9' }), alone).press('0');
    expect(screen.wait(1000).press('c').wait(1500).moves()).toEqual(['draw', 'catch', 'pass']);
  });

  test('at one keyboard, a late call is made from the hand-over screen', () => {
    const screen = atTable(unoTable(['Red 1, Red 2', 'Green 1'])).press('enter', 'enter');
    expect(screen.choose('Amy calls Uno').words).toContain('Amy called "Uno!" in time.');
  });
});

describe('a key in a race', () => {
  const twins = () =>
    unoTable(['Red 1, Blue 2, Blue 3', 'Red 5, Blue 8, Blue 9', 'Blue 1, Green 2'], { house: 'jump-in' });

  test('jumps in with the twin, which the cursor goes to', () => {
    const screen = atTable(twins(), { seats: [1] });
    expect(screen.words).toContain('You can jump in with Red 5!');
    expect(screen.press('enter').words).toContain('John jumped in');
  });

  test.each(['before', 'after'])('is told that it lost, if it comes %s the screen has been drawn again', (when) => {
    const screen = by(atTable(twins(), alone), 1, 'play 1');
    expect((when === 'after' ? screen.refresh() : screen).press('enter').words).toContain('Too late: John jumped in!');
    expect(screen.moves()).toEqual(['play 1']);
  });

  test('that was meant for a twin does not play what fits now', () => {
    const scene = unoTable(['Blue 5, Green 1', 'Red 5, Blue 8'], { house: 'jump-in' });
    const screen = by(atTable(scene, { seats: [1] }), 0, 'play 2')
      .refresh()
      .press('enter');
    expect(screen.match.moves.at(-1).events[0].text).toBe('John played Red 5.');
  });

  test('is no longer expected once the chance to jump in is a move old', () => {
    const scene = unoTable(['Red 1, Red 2, Red 3', 'Green 7', 'Red 5, Green 2'], { house: 'jump-in' });
    const screen = by(atTable(scene, { seats: [2] }), 0, 'play 1').refresh();
    expect(screen.words).toContain('Red 5 is ready');
    expect(by(screen, 1, 'draw').refresh().words).toContain('❯ (Draw)');
  });

  test('plays the card that was picked, wherever a penalty has moved it', () => {
    const screen = atTable(unoTable(['Red 9, Red Skip', 'Green 1'], { pile: 'Red 1, Red 2' }), alone).press('2');
    by(screen, 1, 'catch').refresh().press('enter');
    expect(screen.match.moves.at(-1).events[0].text).toBe('Amy played Red 9.');
  });

  test('that was meant for the colour of a wild plays no other card, and is told why', () => {
    const screen = atTable(
      unoTable(['Red 1, Blue 2, Wild', 'Red 5, Blue 8, Blue 9', 'Blue 1'], { house: 'jump-in' }),
      alone,
    );
    expect(by(screen.press('3'), 1, 'play 1').refresh().press('enter').words).toContain('Too late: John jumped in!');
    expect(screen.moves()).toEqual(['play 1']);
  });

  test('names the colour that was picked, though a catch has made the hand longer', () => {
    const screen = atTable(unoTable(['Red Skip, Wild', 'Green 1'], { pile: 'Red 1, Red 2' }), alone).press('1', '1');
    by(screen.reach('Green', 'right'), 1, 'catch').refresh().press('enter');
    expect(screen.moves()).toEqual(['play 1', 'catch', 'play 3 green']);
  });

  test('that was meant to draw is told why it did not', () => {
    const screen = by(atTable(twins(), alone), 1, 'play 1').refresh();
    expect(screen.words).toContain('John jumped in ahead of you.');
    expect(screen.press('0').words).toContain('Too late: John jumped in!');
  });

  test('that is a number only selects, when a penalty has just given that number to another card', () => {
    const screen = atTable(unoTable(['Red 9, Red Skip', 'Green 1'], { pile: 'Red 1, Red 2' }), alone).press('2');
    expect(by(screen, 1, 'catch').refresh().press('1').moves()).toEqual(['play 2', 'catch']);
    expect(screen.press('1').moves()).toEqual(['play 2', 'catch', 'play 1']);
  });

  test('plays nothing when the picked card has been swapped away', () => {
    const scene = unoTable(['Red 1, Red 2', 'Red 3, Red 4, Red 7'], { house: 'seven-zero', table: { turn: 1 } });
    const screen = by(atTable(scene, alone).press('up'), 1, 'play 3').refresh();
    expect(screen.press('enter').moves()).toEqual(['play 3']);
    expect(screen.words).toContain('Play Red 3.');
  });

  test("does not play a card that was selected only while another player's was in the air", () => {
    const screen = animated(unoTable(['Red 1, Red 2', 'Red 3, Red 4, Red 6'], { table: { turn: 1 } }), alone);
    expect(by(screen, 1, 'play 1').refresh().press('enter').moves()).toEqual(['play 1']);
    expect(screen.press('enter').moves()).toEqual(['play 1', 'play 1']);
  });
});

test.each([
  ['does not fit', 'Blue 9', []],
  ['is kept', 'Red 9', ['n', 'enter']],
])('a drawn card that %s is passed after the same time', (_what, pile, keys) => {
  const screen = atTable(unoTable(['Green 1, Green 2', 'Green 3'], { pile }), alone).press('0');
  screen.clock.advance(600);
  expect(screen.press(...keys).words).not.toMatch(/Pass|Keep/);
  screen.clock.advance(899);
  expect(screen.moves()).toEqual(['draw']);
  screen.clock.advance(1);
  expect(screen.moves()).toEqual(['draw', 'pass']);
  expect(screen.refresh().words).toContain('no house rules');
});

describe('highlights', () => {
  test.each([
    ['Red Skip', [], '', 'John misses a turn'],
    ['Red Reverse', [], '', 'Play goes anticlockwise'],
    ['Wild Draw Four', ['enter'], '', 'Amy hits John'],
    ['Red 7', ['enter'], 'seven-zero', 'Amy and John'],
    ['Red 0', [], 'seven-zero', 'Every hand moves on'],
  ])('%s has a banner, and ends as a screen without animation would', (card, more, house, banner) => {
    const scene = () => unoTable([`${card}, Blue 1, Blue 2`, 'Green 1', 'Green 2'], { house });
    const still = atTable(scene(), alone).press('enter', ...more).words;
    const seen = animated(scene(), alone)
      .press('enter', ...more)
      .rest();
    expect(seen.join()).toContain(banner);
    expect(seen.at(-1)).toBe(still);
  });

  test('a card flies to the pile, which changes colour when it lands, and "Uno!" follows', () => {
    const seen = animated(unoTable(['Blue 5, Blue 1', 'Green 1']), alone)
      .press('u', 'enter')
      .rest();
    expect(new Set(seen.slice(0, 5)).size).toBeGreaterThan(3);
    expect(seen[4]).not.toContain('← Blue ←');
    expect(seen[5]).toMatch(/Amy has one card.*← Blue ←/);
  });
});

describe('the end of a hand', () => {
  const ending = () => unoTable(['Red 1', 'Green 9, Wild', 'Blue Skip'], { points: '100' });

  test('turns the cards over one by one, and counts them into the sheet', () => {
    const screen = animated(ending(), alone).press('enter');
    const seen = screen.rest();
    expect(seen[0]).not.toMatch(/Green|Blue/);
    expect([...new Set(seen.map((words) => /went out (\d+)/.exec(words)[1]))]).toEqual(['0', '9', '59', '79']);
    expect(seen.at(-1)).toMatch(/Amy wins hand 1 with Red 1!.*Green.*Wild.*Blue/);
    expect(screen.press('enter').words).toContain('Hand 2 · to 100');
    expect(screen.press('s').words).toContain('went out 79 79');
  });

  test('is not skipped by a spare Enter', () => {
    expect(animated(ending(), alone).press('enter', 'enter').words).toContain('went out 79 79');
  });

  test('is shown to everyone before the keyboard is passed', () => {
    const screen = atTable(ending()).press('enter', 'enter');
    expect(screen.words).toContain('went out 79');
    expect(screen.press('enter').words).toMatch(/Pass the keyboard|Your turn/);
  });
});

describe('an Enter that uncovers the hand', () => {
  const hands = ['Red 1, Red 2, Red 3', 'Green 1, Green 2'];
  const bluffed = () => unoTable(['Red 1, Blue 7, Wild Draw Four', 'Red 2, Red 3']).play('Wild Draw Four', 'red');
  const pressAfter = (screen, keyGapMs, ...keys) => Object.assign(screen, { keyGapMs }).press(...keys);

  test.each([
    ['the hand-over', () => atTable(unoTable(hands))],
    ['the scores', () => atTable(unoTable(hands, { points: '100' }), alone).press('s')],
    ['a challenge', () => atTable(bluffed(), { seats: [1] }).press('x')],
  ])('from %s plays nothing when it is doubled or held, until it is pressed afresh', (_page, open) => {
    for (const gaps of [[120], [660, ...Array(30).fill(30)]]) {
      const screen = open().press('enter');
      const { length } = screen.moves();
      for (const gap of gaps) pressAfter(screen, gap, 'enter');
      expect(screen.moves()).toHaveLength(length);
      expect(pressAfter(screen, READING_MS, 'enter').moves()).toHaveLength(length + 1);
    }
  });

  test.each([
    [['2'], 'play 2'],
    [['0'], 'draw'],
    [['enter', 'right', 'enter'], 'play 2'],
  ])('does not hold up %j', (keys, move) => {
    expect(pressAfter(atTable(unoTable(hands)).press('enter'), 10, ...keys).moves()).toEqual([move]);
  });
});

describe('hidden hands', () => {
  test.each([SMALL, PHONE])('the hand-over to a long name is whole at $columns x $rows', (size) => {
    const scene = unoTable(['Red 1, Red 2', 'Green 1'], { table: { names: ['Bartholomew-Maxi', 'Bo'] } });
    expect(atTable(scene, { size }).words).toContain('Pass the keyboard to Bartholomew-Maxi, and look away.');
  });

  test('the hand-over screen shows neither hand, and takes no move', () => {
    const screen = atTable(unoTable(['Red 1, Yellow 2, Yellow 3', 'Green 1, Green 2']));
    expect(screen.words).toContain('Pass the keyboard to Amy');
    expect(screen.press('0').words).not.toMatch(/Yellow|Green/);
    expect(screen.press('enter').words).toContain('Yellow');

    const frames = screen.framesDuring(() => screen.press('enter', '0', 'tab'));
    expect(screen.words).toContain('Pass the keyboard to John');
    expect(frames).not.toEqual([]);
    expect(frames.join('')).not.toContain('Green');
    expect(screen.words).not.toContain('Yellow');
    expect(screen.press('enter').words).toContain('Green');
    expect(screen.words).not.toContain('Yellow');
    expect(screen.moves()).toEqual(['play 1']);
  });

  test.each([USUAL, SMALL, PHONE, PANE])(
    'the hand-over keeps the table in view at $columns x $rows, whatever the hands',
    (size) => {
      const [one, other] = ['Green 1, Green 2', 'Wild, Blue Skip'].map((hand) => {
        const scene = unoTable(['Red Draw Two, Red 2, Red 3', 'Yellow 1', hand], { pile: 'Yellow 8, Yellow 9' });
        return atTable(scene, { size }).press('enter', 'end', 'enter').text;
      });
      expect(one).toBe(other);
      expect(one).toMatch(/clockwise.*← Red ←.*Pass the keyboard to Mia/s);
      expect(one).not.toContain('Yellow');
    },
  );

  test('the hand-over does not tell what the next player has drawn', () => {
    const scene = unoTable(['Red Draw Two, Red 2, Red 3', 'Green 1'], { pile: 'Yellow 8, Yellow 9' });
    const screen = atTable(scene).press('enter', '3', '1');
    expect(screen.words).toMatch(/John had to.*draw 2.*Pass the keyboard to John/);
    expect(screen.words).not.toContain('Yellow');
  });

  test('the hand that a challenge reveals is hidden again before the keyboard is passed', () => {
    const hands = ['Red 1, Yellow 7, Wild Draw Four', 'Green 1', 'Blue 1'];
    const scene = unoTable(hands, { top: 'Green 5', pile: 'Red 2, Red 2, Red 3, Red 3, Red 4, Red 4' });
    const screen = atTable(scene.play('Wild Draw Four', 'red')).press('enter');
    expect(screen.words).toContain('Red +4');
    expect(screen.press('x').words).toMatch(/Yellow 7.*For John only/);
    expect(screen.press('enter').words).toContain('Pass the keyboard to Mia');
    expect(screen.words).not.toContain('Yellow 7');
    expect(screen.press('q', 'q').words).toContain('Pass the keyboard to Mia');
    expect(screen.press('enter', 'tab').words).not.toContain('Yellow 7');
  });

  test('a challenger who catches a bluff sees the outcome and the hand before playing on', () => {
    const scene = unoTable(['Green 1, Yellow 7, Wild Draw Four', 'Green 2'], {
      top: 'Green 5',
      pile: 'Red 2, Red 2, Red 3, Red 3',
    });
    const screen = atTable(scene.play('Wild Draw Four', 'red'), { seats: [1], size: SMALL });
    expect(screen.press('x').words).toMatch(
      /had to draw 4.*John exposes Amy.*Amy held.*Yellow.*Green.*who was bluffing/,
    );
    expect(screen.press('enter').words).toContain('Your turn');
  });
});
