import { describe, expect, test } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { Stack } from '../../source/core/stack.ts';
import { unoStack } from '../../source/games/uno/stack/game.ts';
import { DECK } from '../../source/games/uno/stack/rules.ts';
import { UnoGame } from '../../source/games/uno/stack/uno-game.ts';
import { TestGame } from '../support/test-game.ts';
import { unoTable } from '../support/uno-scenes.ts';
import { atTable, SMALL, USUAL } from './support.tsx';

const cards = (names) => names.map((name) => DECK.find((card) => card.name === name));

function stackScene(hand, stack) {
  return new TestGame(unoStack, new UnoGame({ ...UnoGame.deal('scene').state, hand, stack: Stack.of(stack) }));
}

describe('Uno Stack', () => {
  const stack = cards(['Yellow 5', 'Blue 2', 'Blue 4']);

  test.each([
    ['Blue Remove', 'takes Blue 4 off and uncovers Blue 2.'],
    ['Blue Bottom', 'down to Yellow 5.'],
    ['Red Wild', 'Red Wild goes on Blue 4.'],
  ])('it previews %s', (name, preview) => {
    expect(atTable(stackScene(cards([name]), stack)).words).toContain(preview);
  });

  test('a card that does not match is an invalid move, with its reason, and 0 draws', () => {
    const screen = atTable(stackScene(cards(['Red 1']), stack));
    expect(screen.press('1').words).toMatch(/Invalid move: .*Red 1.*Blue 4/);
    expect(screen.press('0').words).not.toContain('Invalid move');
    expect(screen.moves()).toEqual(['draw']);
  });

  test.each([USUAL, SMALL])('a hand of 100 on a stack of 200 is usable at $columns x $rows', (size) => {
    const hand = range(100).map((place) => DECK[place % DECK.length]);
    hand.sort((a, b) => a.sortKey - b.sortKey);
    const screen = atTable(stackScene(hand, [stack[0], ...Array(198).fill(stack[1]), stack[2]]), { size });
    for (const text of [
      '100 cards',
      'Stack of 200',
      'Blue 4 ← top',
      'Yellow 5 ← after Bottom',
      'Draw a card',
      '? help',
    ])
      expect(screen.words).toContain(text);

    const reached = range(DECK.length + 2).map(() => /❯[[ ](\w+ \w+)/.exec(screen.press('right').text)?.[1]);
    expect(reached).toEqual(expect.arrayContaining(DECK.map(({ name }) => name)));
    expect(screen.press('enter').words).toContain('99 cards');
  });
});

describe('classic Uno', () => {
  const alone = { seats: [0] };

  test.each([USUAL, SMALL])('ten players and their counts show at $columns x $rows', (size) => {
    const others = range(9).map((place) => `Blue ${place + 1}, Green ${place + 1}`);
    const screen = atTable(unoTable(['Red 1, Yellow 2', ...others]), { ...alone, size });
    for (const name of ['John', 'Mia', 'Omar', 'Pia', 'Quinn', 'Rosa', 'Sam', 'Tess', 'Uma'])
      expect(screen.words).toContain(`${name} 2`);
    for (const text of ['clockwise →', '─ Red ─', 'Your turn', 'Play Red 1.', '? help'])
      expect(screen.words).toContain(text);
    expect(screen.words).not.toMatch(/Blue|Green/);
    expect(screen.press('enter').words).toContain('❯ John 2');
  });

  test('a wild asks for its colour, and Esc takes it back', () => {
    const screen = atTable(unoTable(['Blue 1, Blue 2, Wild', 'Green 1']), alone);
    expect(screen.press('enter').words).toContain('Name the colour.');
    expect(screen.press('escape').words).toContain('Play Wild.');
    screen.press('enter').choose(' Green', 'right');
    expect(screen.moves()).toEqual(['play 3 green']);
  });

  test.each([
    [['u', 'enter'], 'play 1 uno'],
    [['enter'], 'play 1'],
  ])('%j with two cards left is %s', (keys, move) => {
    const screen = atTable(unoTable(['Red 1, Red 2', 'Green 1']), alone).press(...keys);
    expect(screen.moves()).toEqual([move]);
  });

  test('a player who did not call is caught by key', () => {
    const scene = unoTable(['Red 1, Red 2', 'Green 1']).play('Red 1');
    expect(atTable(scene, { seats: [1] }).press('c').words).toContain('Amy 3');
  });

  test('the hand-over screen shows neither hand, and takes no move', () => {
    const screen = atTable(unoTable(['Red 1, Yellow 2, Yellow 3', 'Green 1, Green 2']));
    expect(screen.words).toContain('Pass the keyboard to Amy');
    expect(screen.press('0').words).not.toMatch(/Yellow|Green/);
    expect(screen.press('enter').words).toContain('Yellow');

    const shownSoFar = screen.ink.frames.length;
    expect(screen.press('enter', '0', 'tab').words).toContain('Pass the keyboard to John');
    expect(screen.ink.frames.slice(shownSoFar).join('')).not.toContain('Green');
    expect(screen.words).not.toContain('Yellow');
    expect(screen.press('enter').words).toContain('Green');
    expect(screen.words).not.toContain('Yellow');
    expect(screen.moves()).toEqual(['play 1']);
  });

  test('the hand that a challenge reveals is hidden again before the keyboard is passed', () => {
    const hands = ['Red 1, Yellow 7, Wild Draw Four', 'Green 1', 'Blue 1'];
    const scene = unoTable(hands, { top: 'Green 5', pile: 'Red 2, Red 2, Red 3, Red 3, Red 4, Red 4' });
    const screen = atTable(scene.play('Wild Draw Four', 'red')).press('enter');
    expect(screen.words).toContain('+4 pending');
    expect(screen.press('x').words).toMatch(/For John only.*Yellow 7/);
    expect(screen.press('enter').words).toContain('Pass the keyboard to Mia');
    expect(screen.words).not.toContain('Yellow 7');
    expect(screen.press('q', 'q').words).toContain('Pass the keyboard to Mia');
    expect(screen.press('enter', 'tab').words).not.toContain('Yellow 7');
  });

  test('a challenger who catches a bluff reads the outcome and the hand before playing on', () => {
    const scene = unoTable(['Green 1, Yellow 7, Wild Draw Four', 'Green 2'], {
      top: 'Green 5',
      pile: 'Red 2, Red 2, Red 3, Red 3',
    });
    const screen = atTable(scene.play('Wild Draw Four', 'red'), { seats: [1], size: SMALL });
    expect(screen.press('x').words).toMatch(
      /who was bluffing.*Amy showed you Yellow 7 and Green 1.*Amy had to draw 4 cards/,
    );
    expect(screen.press('enter').words).toContain("John's hand");
  });

  test('the score sheet shows between hands', () => {
    const screen = atTable(unoTable(['Red 1', 'Green 9'], { points: '100' }), alone);
    expect(screen.press('enter').words).toContain('Amy won hand 1 and scored 9 points.');
    expect(screen.press('enter').words).toContain("Amy's hand");
  });

  test('the score sheet also shows when the keyboard must be passed', () => {
    const screen = atTable(unoTable(['Red 1', 'Green 9'], { points: '100' })).press('enter', 'enter');
    const seen = [screen.words, screen.press('enter').words, screen.press('enter').words];
    expect(seen.join(' ')).toContain('Score sheet');
  });
});
