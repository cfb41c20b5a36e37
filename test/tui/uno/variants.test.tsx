import { describe, expect, test } from 'vitest';
import { range } from '../../../source/core/lists.ts';
import { DECKS } from '../../../source/games/uno/classic/model/deck.ts';
import { cardNames, colorNames, valueNames } from '../../../source/tui/uno/cards/card-names.ts';
import { finaleFrames, unoFrames } from '../../../source/tui/uno/classic/table/animation.ts';
import { layOutHand } from '../../../source/tui/uno/hand/hand-layout.ts';
import { layOutTable } from '../../../source/tui/uno/table/layout.ts';
import { TestLobby } from '../../support/lobby.ts';
import { matchOf } from '../../support/matches.ts';
import { flipTable, noMercyTable, numbersOf, unoTable } from '../../support/uno-scenes.ts';
import { gameOf, InRoom, Mounted } from '../support.tsx';

const SIZES = [
  [60, 20],
  [80, 24],
  [120, 30],
  [160, 48],
  [220, 60],
  [45, 35],
  [90, 14],
];

function show(scene, seats, [columns, rows] = [80, 24]) {
  return new Mounted(gameOf(scene, seats).app, { columns, rows });
}

/** Returns the frames of a move as the given seat sees them. */
function framesOf(scene, seat, makeMove, build = unoFrames) {
  const before = scene.game.rules.view(scene.state, seat);
  const known = scene.events.length;
  makeMove(scene);
  return build(scene.events.slice(known), before, scene.game.rules.view(scene.state, seat));
}

test.each(
  Object.entries(DECKS).flatMap(([name, { light, dark }]) => [
    [name, light],
    ...(dark.length > 0 ? [[name, dark]] : []),
  ]),
)('no two faces of a side of %s share a label, however short', (_name, faces) => {
  for (const [labelsOf, keyOf] of [
    [cardNames, ({ name }) => name],
    [({ color }) => colorNames(color), ({ color }) => color],
  ]) {
    const owners = new Map(faces.flatMap((card) => labelsOf(card).map((label) => [label, keyOf(card)])));
    expect(faces.filter((card) => labelsOf(card).some((label) => owners.get(label) !== keyOf(card)))).toEqual([]);
  }
  expect(faces.filter((card) => valueNames(card).at(-1).length > 4)).toEqual([]);
});

describe('Flip', () => {
  const scene = () =>
    flipTable(
      ['Red Flip/Pink 9, Blue 1/Orange Skip Everyone, Blue 2/Pink 3', 'Green 1/Teal Draw Five, Green 2/Purple 6'],
      {
        top: 'Red 5/Wild',
        pile: 'Yellow 1/Pink 8',
      },
    );

  test.each(SIZES)("lets a player read the others' backs at %i x %i, and not their own", (...size) => {
    const screen = show(scene(), [0], size);
    screen.press('b');
    expect(screen.text).toMatch(/Teal: Draw Five +Purple: 6/);
    expect(screen.text).not.toContain('Orange');
  });

  test('shows the backs at the table', () => {
    expect(show(scene(), [0]).text).toMatch(/Teal.*Purple.*\n.*Draw 5.*6/);
  });

  test('shows no backs while the keyboard is passed', () => {
    const { text } = show(scene());
    expect(text).toContain('Pass the keyboard');
    expect(text).not.toMatch(/Teal|Purple|Orange/);
  });

  test('turns the cards edge on, and shows the new hand only as they open again', () => {
    const frames = framesOf(scene(), 0, (game) => game.play('Red Flip'));
    const turning = frames.filter(({ breadth }) => breadth !== undefined);
    expect(turning.map(({ shown }) => shown?.hand.map(({ name }) => name).join())).toEqual([
      ...Array(3).fill('Blue 1,Blue 2'),
      ...Array(3).fill(undefined),
    ]);
    expect(frames.at(-1).highlight).toEqual({ kind: 'flip', seat: 0, side: 'dark' });
  });

  test("never animates another player's hand at a shared keyboard", () => {
    const game = scene();
    const before = game.view;
    game.play('Red Flip');
    expect(unoFrames(game.events, before, game.game.rules.view(game.state, 1)).filter(({ shown }) => shown)).toEqual(
      [],
    );
  });

  test('asks for a dark colour when a Flip uncovers a wild', () => {
    const screen = show(scene(), [0]);
    screen.press('enter');
    expect(screen.text).toMatch(/Your Flip uncovered a wild[\s\S]*Pink +Teal +Orange +Purple/);
  });
});

describe('No Mercy', () => {
  test.each(SIZES)('shows a hand of 24 different cards whole at %i x %i, at every size of table', (width, rows) => {
    const cards = [...new Map(DECKS['no-mercy'].light.map((card) => [card.name, card])).values()].slice(0, 24);
    for (const seats of range(5).map((more) => 1 + more)) {
      const { hand, handCard } = layOutTable(
        { width, height: rows - 1 },
        { headerRows: 1, seats, hasHand: true, isSpread: false },
      );
      const layout = layOutHand(cards, hand, handCard);
      expect(layout.rows.length, `${seats} seats`).toBeLessThanOrEqual(layout.visibleRows);
      expect(layout.step).toBeGreaterThanOrEqual(5);
    }
  });

  test('offers neither drawing nor keeping while a card fits', () => {
    const screen = show(noMercyTable(['Blue 1, Blue 2', 'Green 1'], { pile: 'Green 2, Red 3' }), [0]);
    screen.press('d');
    expect(screen.text).toContain('(Draw)');
    expect(screen.text).not.toContain('Keep');
  });

  test('calls Uno with a Discard All that leaves one card', () => {
    const screen = show(noMercyTable(['Red Discard All, Red 1, Red 2, Blue 2', 'Green 1, Green 2']), [0]);
    screen.press('u', '3');
    expect(screen.text).toContain('"Uno!"');
  });

  test('plays a Roulette without asking its player for a colour', () => {
    const screen = show(noMercyTable(['Wild Colour Roulette, Blue 1, Blue 2', 'Green 1']), [0]);
    screen.press('enter');
    expect(screen.text).toContain('No colour yet');
  });

  const spun = (others) =>
    noMercyTable(['Wild Colour Roulette, Red 1, Red 2', ...others], { pile: 'Red 3, Yellow 3, Green 7' }).play(
      'Wild Colour Roulette',
    );

  test("turns up a Roulette's cards one by one, before the hand grows", () => {
    const frames = framesOf(spun(['Blue 1']), 1, (game) => game.move('color green')).filter(({ turned }) => turned);
    expect(frames.map(({ turned, shown }) => [turned.length, shown.hand.length])).toEqual([
      [1, 1],
      [2, 1],
      [3, 1],
    ]);
  });

  test('shows the knockout that ends a hand before its scores', () => {
    const frames = framesOf(spun([numbersOf(23)]), 0, (game) => game.move('color green'), finaleFrames);
    expect([frames[1].turned.length, frames.at(-1).highlight]).toEqual([2, { kind: 'knockout', seat: 1 }]);
  });
});

test('the table names the teams, and marks the partner', () => {
  const { text } = show(unoTable(['Red 1, Red 2', 'Blue 1', 'Blue 2', 'Blue 3'], { teams: 'on' }), [1]);
  expect(text).toContain('Amy and Mia against John and Omar');
  expect(text.match(/\w+ partner/g)).toEqual(['Omar partner']);
});

describe('at a shared keyboard', () => {
  test("the page of a player's own new cards marks their own partner", () => {
    const hands = ['Red Draw Two, Red 1, Red 2', 'Blue 1', 'Blue 2', 'Blue 3'];
    const screen = show(unoTable(hands, { teams: 'on', house: 'stack-any' }).play('Red Draw Two'));
    screen.press('enter', 'd');
    expect(screen.text).toContain('For John only');
    expect(screen.text.match(/\w+ partner/g)).toEqual(['Omar partner']);
  });

  test('nobody is handed the keyboard while a bot opens the game', () => {
    const match = matchOf('uno-classic', { players: ['easy', null, null] });
    const { client } = new TestLobby().seat(match);
    const { text } = new Mounted(<InRoom client={client} />);
    expect([match.status.toAct, text.includes('Pass the keyboard')]).toEqual([0, false]);
    expect(text).toContain('Amy is playing');
  });

  test("the log has none of the next player's cards until they have the keyboard", () => {
    const screen = show(unoTable(['Red Draw Two, Red 1', 'Blue 1'], { points: '500' }));
    screen.press('enter', '2', '1', 'tab');
    expect(screen.words).toMatch(/Log.*John had to draw 2 cards.*dealt hand 2/);
    expect(screen.words).not.toContain('You got');
  });
});

test("the cursor starts on the shortest opponent's hand after a 7", () => {
  const screen = show(noMercyTable(['Red 7, Blue 1, Blue 2', numbersOf(9), 'Red 1, Red 2']), [0]);
  expect(screen.press('enter').text).toContain('❯ Mia: 2');
});
