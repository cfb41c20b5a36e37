import { describe, expect, test } from 'vitest';
import { range, sum } from '../../../../../source/core/lists.ts';
import { unoFlip } from '../../../../../source/games/uno/classic/game.ts';
import { DECKS, pointsOf } from '../../../../../source/games/uno/classic/model/deck.ts';
import { starterFor } from '../../../../support/games.ts';
import { throughJson } from '../../../../support/test-game.ts';
import { flipTable, UnoScene, unoTable } from '../../../../support/uno-scenes.ts';

const names = (cards) => cards.map(({ name }) => name);
const dark = (hands, settings) => flipTable(hands, { side: 'dark', top: 'Teal 5', ...settings });
const dealOf = (seed) => {
  const { state, events } = starterFor(unoFlip, { players: 3 })(seed);
  return Object.assign(new UnoScene(unoFlip, state), { events: [...events] });
};

test.each([
  [
    'light',
    { 'Draw One': [8, 10], Reverse: [8, 20], Skip: [8, 20], Flip: [8, 20], Wild: [4, 40], 'Wild Draw Two': [4, 50] },
  ],
  [
    'dark',
    {
      'Draw Five': [8, 20],
      Reverse: [8, 20],
      'Skip Everyone': [8, 30],
      Flip: [8, 20],
      Wild: [4, 40],
      'Wild Draw Colour': [4, 60],
    },
  ],
])('the %s side has its copies and points', (side, actions) => {
  const faces = DECKS.flip[side];
  const copies = (card) => sum(faces, ({ value }) => Number(value === card.value));
  const numbers = Object.fromEntries(range(9).map((place) => [place + 1, [8, place + 1]]));
  const found = Object.fromEntries(faces.map((card) => [card.valueName, [copies(card), pointsOf(card, 'flip')]]));
  expect(found).toEqual({ ...numbers, ...actions });
});

describe('a Flip', () => {
  const flipped = (top) =>
    flipTable(['Red Flip/Pink 9, Blue 1/Teal 7, Blue 2/Pink 3', 'Green 1/Orange 4', 'Green 2/Purple 6'], {
      top,
      pile: 'Yellow 1/Orange 8',
    }).play('Red Flip');

  test('turns over the hands and both piles', () => {
    const game = flipped('Green 7/Pink 2, Red 5/Teal 1');
    expect(game.shown).toMatchObject({
      side: 'dark',
      top: { color: 'pink', value: '2' },
      color: 'pink',
      phase: 'play',
    });
    expect([game.hand(0), game.hand(1), game.toAct]).toEqual([['Pink 3', 'Teal 7'], ['Orange 4'], 1]);
    expect(names([...game.state.buried, ...game.state.table.discards.toArray()])).toEqual([
      'Pink 9',
      'Teal 1',
      'Pink 2',
    ]);
    expect(game.state.drawPile.bottom().peek().name).toBe('Orange 8');
    expect(names(game.view.backs[0])).toEqual(['Blue 1', 'Blue 2']);
    expect(game.log.at(-1)).toBe('The table turned over to the dark side, with Pink 2 on top.');
  });

  test.each(['Pink Draw Five', 'Pink Reverse', 'Pink Skip Everyone', 'Pink Flip'])(
    'uncovers %s to no effect',
    (back) => {
      const game = flipped(`Red 5/${back}`);
      expect([game.toAct, game.handSizes, game.shown.direction, game.shown.side]).toEqual([1, [2, 1, 1], 1, 'dark']);
    },
  );

  test.each(['Wild', 'Wild Draw Colour'])('that uncovers a %s lets its player name the colour, and no more', (back) => {
    const game = flipped(`Red 5/${back}`);
    expect([game.toAct, game.choices]).toEqual([0, ['color pink', 'color teal', 'color orange', 'color purple']]);
    expect(game.refusal('color red')).toBe('the colour must be pink, teal, orange or purple');
    game.move('color orange');
    expect([game.toAct, game.handSizes, game.choices]).toEqual([1, [2, 1, 1], ['play 1', 'draw']]);
  });

  test('shows no discard but the one that it uncovers, and still counts them all', () => {
    const game = flipped('Green 7/Pink 2, Red 5/Teal 1');
    expect([names(game.view.table.discards.toArray()), game.shown.discardPile]).toEqual([['Pink 2'], 3]);
  });

  test('as the last card has the hands scored by the other side', () => {
    const game = flipTable(['Red Flip', 'Green 1/Wild Draw Colour, Green 2/Teal Skip Everyone']).play('Red Flip');
    expect([game.status.winners, game.eventsOf('scored')[0].points]).toEqual([[0], 90]);
  });

  test('as the first card starts the hand on the dark side, and no drawing wild starts it', () => {
    const games = range(300).map((number) => dealOf(`first ${number}`));
    const firstOf = (game) => game.eventsOf('dealt')[0].top.value;
    expect(games.map(firstOf)).not.toContain('wild2');
    const starts = games.filter((game) => firstOf(game) === 'flip');
    expect(starts.map((game) => [game.shown.side, game.toAct, game.handSizes])).toEqual(
      starts.map(() => ['dark', 0, [7, 7, 7]]),
    );
    const onWild = starts.find((game) => game.shown.phase === 'color');
    expect(onWild.move('color teal').toAct).toBe(0);
  });
});

describe('the backs', () => {
  const game = () =>
    flipTable(['Red 1/Teal 9, Red 2/Pink 1', 'Blue 1/Purple 2, Blue 2/Pink 3'], { pile: 'Green 1/Teal 4' });

  test("of the others' cards and of the draw pile are shown, in an order that tells nothing of the fronts", () => {
    const { players, drawPileBack } = game().shown;
    expect(players.map(({ backs }) => backs)).toEqual([
      [],
      [
        { color: 'pink', value: '3' },
        { color: 'purple', value: '2' },
      ],
    ]);
    expect(drawPileBack).toEqual({ color: 'teal', value: '4' });
  });

  test('are kept from a spectator, who may be a player in a second window', () => {
    expect(unoFlip.rules.view(game().state, null).backs).toEqual([[], []]);
  });

  test('are dealt afresh when a seat changes hands, since a former player has read them', () => {
    const { state } = dealOf('newcomer');
    const after = unoFlip.multiplayer.reshuffle(state, 'new', [0]).state;
    const [before, now] = [state, after].map((one) => [
      unoFlip.rules.view(one, 1).hand,
      unoFlip.rules.view(one, 2).backs[1],
    ]);
    expect(now[0]).toEqual(before[0]);
    expect(now[1]).not.toEqual(before[1]);
    expect(unoFlip.codec.restore(throughJson(after)).ok).toBe(true);
  });

  test('are read out in plain lines when a Flip can be played, or on request', () => {
    const { prompt, requests } = unoFlip.text.plain;
    const line = 'John has on the dark side: Pink 3 and Purple 2.';
    expect(requests.find(({ usage }) => usage === 'backs').answer(game().view)).toContain(line);
    expect(prompt(game().view)).not.toContain(line);
    expect(prompt(flipTable(['Red Flip, Red 1', 'Blue 1/Purple 2, Blue 2/Pink 3']).view)).toContain(line);
  });
});

test.each([
  ['Red Draw One', flipTable, 'Red', 1],
  ['Teal Draw Five', dark, 'Teal', 5],
])('%s costs its victim cards and the turn', (card, table, color, count) => {
  const game = table([`${card}, ${color} 1, ${color} 2`, `${color} 3`, `${color} 4`]).play(card);
  expect([game.handSizes, game.toAct]).toEqual([[2, 1 + count, 1], 2]);
});

test('Skip Everyone gives its player another turn', () => {
  const game = dark(['Teal Skip Everyone, Pink 1, Pink 2', 'Teal 3', 'Teal 4']).play('Teal Skip Everyone');
  expect([game.toAct, game.log.at(-1)]).toEqual([0, 'Amy skipped everyone.']);
});

describe('Wild Draw Colour', () => {
  const pile = 'Pink 7, Wild, Orange 1, Pink 8, Pink 9, Teal 9';
  const played = (other, settings) =>
    dark([`Wild Draw Colour, ${other}, Pink 2`, 'Wild Draw Colour', 'Teal 4'], { pile, ...settings }).play(
      'Wild Draw Colour',
      'orange',
    );

  test.each([
    ['accept', 'Pink 1', [2, 4, 1], 2],
    ['challenge', 'Pink 1', [2, 6, 1], 2],
    ['challenge', 'Teal 1', [5, 1, 1], 1],
  ])('answered with %s, when its player holds %s', (answer, other, sizes, toAct) => {
    const game = played(other).move(answer);
    expect([game.handSizes, game.toAct, game.shown.color]).toEqual([sizes, toAct, 'orange']);
  });

  test('cannot be passed on', () => {
    expect(played('Pink 1', { house: 'stacking,stack-any' }).choices).toEqual(['accept', 'challenge']);
  });

  test('stops when the piles are empty', () => {
    const game = dark(['Wild Draw Colour, Pink 1, Pink 2', 'Teal 3', ''], { pile: 'Pink 7', rest: 'last hand' });
    expect(game.play('Wild Draw Colour', 'orange').move('accept').hand(1)).toEqual(['Pink 7', 'Teal 3', 'Teal 5']);
  });
});

test('a wrong challenge of Wild Draw Two costs four cards', () => {
  const game = flipTable(['Wild Draw Two, Blue 1, Blue 2', 'Green 1']).play('Wild Draw Two', 'blue').move('challenge');
  expect(game.handSizes).toEqual([2, 5]);
});

test('a save of another rule set, or with a face too many, is refused', () => {
  const stored = throughJson(dealOf('save').state);
  expect(unoFlip.codec.restore(stored).ok).toBe(true);
  const [first, second] = stored.drawPile.filter(
    ({ back }, place, all) => place === 0 || back.value !== all[0].back.value,
  );
  first.back = second.back;
  expect(unoFlip.codec.restore(stored).ok).toBe(false);
  expect(unoFlip.codec.restore(throughJson(unoTable(['Red 1', 'Red 2']).state)).ok).toBe(false);
});
