import { describe, expect, test } from 'vitest';
import { unoClassic } from '../../../../../source/games/uno/classic/game.ts';
import { unoTable } from '../../../../support/uno-scenes.ts';

const OTHERS = ['Green 1, Green 2', 'Yellow 1, Yellow 2'];
const holding = (hand, settings) => unoTable([hand, ...OTHERS], settings);

describe('playing a card', () => {
  test.each([
    ['Red 1', '', 'red', 1, 1, 2],
    ['Blue 5', '', 'blue', 1, 1, 2],
    ['Wild', 'green', 'green', 1, 1, 2],
    ['Red Skip', '', 'red', 2, 1, 2],
    ['Red Reverse', '', 'red', 2, -1, 2],
    ['Red Draw Two', '', 'red', 2, 1, 4],
    ['Red 7', '', 'red', 1, 1, 2],
    ['Red 0', '', 'red', 1, 1, 2],
  ])('%s on Red 5', (card, words, color, toAct, direction, nextHolds) => {
    const scene = holding(`${card}, Blue 8, Blue 9`).play(card, words);
    expect(scene.shown).toMatchObject({ color, direction, discardPile: 2 });
    expect([scene.toAct, scene.handSizes, scene.hand(0)]).toEqual([toAct, [2, nextHolds, 2], ['Blue 8', 'Blue 9']]);
  });

  test.each([
    ['Blue 8', '', 'Blue 8 is neither Red nor a 5'],
    ['Wild', '', 'name a colour'],
    ['Red 1', 'blue', 'only a wild names a colour'],
    ['Red 1', 'uno', 'second-last card'],
  ])('%s %s is refused: %s', (card, words, reason) => {
    const scene = holding('Red 1, Blue 8, Wild');
    expect(scene.refusal(scene.playing(card, words))).toContain(reason);
  });

  test('after a wild, only the named colour fits', () => {
    const scene = holding('Red 1, Green 3, Blue 8', { top: 'Wild', table: { color: 'green' } });
    expect(scene.choices).toEqual(['play 2', 'draw']);
  });

  test.each(['Red Reverse', 'Red Skip', 'Red Draw Two'])('with two players, %s plays again', (card) => {
    expect(unoTable([`${card}, Blue 8, Blue 9`, 'Green 1']).play(card).toAct).toBe(0);
  });

  test.each(['', 'play', 'play red', 'play 1 brown', 'play 1 red blue', 'color', 'swap', 'draw 2'])(
    '%j is no move',
    (text) => {
      expect(unoClassic.codec.parseAction(text).reason).toContain('is not a move');
    },
  );
});

describe('drawing', () => {
  test('only the drawn card may be played', () => {
    const scene = holding('Red 1, Blue 8', { pile: 'Red 9' }).move('draw');
    expect(scene.choices).toEqual([scene.playing('Red 9'), 'pass']);
    expect(scene.refusal(scene.playing('Red 1'))).toContain('only play that card or pass');
    expect(scene.play('Red 9').toAct).toBe(1);
  });

  test('a card that does not fit is kept, and the player is still asked to pass', () => {
    const scene = holding('Red 1, Blue 8', { pile: 'Blue 9' }).move('draw');
    expect(scene.choices).toEqual(['pass']);
    expect([scene.move('pass').toAct, scene.hand(0)]).toEqual([1, ['Red 1', 'Blue 8', 'Blue 9']]);
  });

  test('nobody may pass without drawing', () => {
    expect(holding('Blue 8').refusal('pass')).toBe('play a card or draw one');
  });

  test('an empty pile is refilled from the discards below the top card', () => {
    const scene = holding('Blue 8', { rest: 'discards' }).move('draw');
    expect(scene.shown).toMatchObject({ top: { color: 'red', value: '5' }, discardPile: 1, drawPile: 101 });
    expect(scene.eventsOf('reshuffled')).toHaveLength(1);
  });

  test('a wild that is shuffled back has lost its colour', () => {
    const scene = holding('Wild, Blue 8, Blue 9', { rest: 'last hand' }).play('Wild', 'green').play('Green 1', 'uno');
    scene.move('draw', 'pass', 'draw');
    expect(scene.eventsOf('received').flatMap(({ cards }) => cards)).toContainEqual(
      expect.objectContaining({ color: null, value: 'wild' }),
    );
  });

  test('with both piles empty, the turn passes without a card', () => {
    const scene = holding('Blue 8', { rest: 'last hand' }).move('draw');
    expect([scene.toAct, scene.hand(0), scene.log]).toEqual([1, ['Blue 8'], ['Amy found nothing to draw.']]);
  });

  test('a penalty takes what cards there are', () => {
    const scene = holding('Red Draw Two, Blue 8, Blue 9', { rest: 'last hand' }).play('Red Draw Two');
    expect([scene.toAct, scene.hand(1)]).toEqual([2, ['Red 5', 'Green 1', 'Green 2']]);
  });
});

describe('Wild Draw Four', () => {
  test.each([
    ['Red 1, Blue 8', 'accept', [2, 6, 2], 2],
    ['Red 1, Blue 8', 'challenge', [6, 2, 2], 1],
    ['Blue 8, Blue 9', 'challenge', [2, 8, 2], 2],
    ['Blue 5, Wild', 'challenge', [2, 8, 2], 2],
  ])('played on Red 5 with %s in hand, then %s', (hand, answer, handSizes, toAct) => {
    const scene = holding(`Wild Draw Four, ${hand}`).play('Wild Draw Four', 'blue');
    expect([scene.toAct, scene.choices]).toEqual([1, ['accept', 'challenge']]);
    scene.move(answer);
    expect([scene.handSizes, scene.toAct, scene.shown.color, scene.shown.phase]).toEqual([
      handSizes,
      toAct,
      'blue',
      'play',
    ]);
    const shown = scene.eventsOf('shown').map(({ only, cards }) => [only, cards.map(({ name }) => name).join(', ')]);
    expect(shown).toEqual(answer === 'accept' ? [] : [[1, hand]]);
  });

  test('is judged by the hand as it was, not by cards from a catch', () => {
    const scene = holding('Wild Draw Four, Blue 8', { pile: 'Red 1, Red 2' }).play('Wild Draw Four', 'blue');
    expect(scene.move('catch', 'challenge').handSizes).toEqual([3, 8, 2]);
  });
});

describe('calling Uno', () => {
  test('is offered with the second-last card, and prevents a catch', () => {
    const scene = holding('Red 1, Blue 8');
    expect(scene.choices).toEqual(['play 1 uno', 'play 1', 'draw']);
    expect(scene.move('play 1 uno', 'catch').log.at(-1)).toMatch(/made a false catch/);
  });

  test.each([
    ['Red 1', 1],
    ['Red Skip', 2],
    ['Red Draw Two', 2],
  ])('if left out with %s, seat %i may catch and go on', (card, catcher) => {
    const scene = holding(`${card}, Blue 8`).play(card);
    expect(scene.choices).toContain('catch');
    scene.move('catch');
    expect([scene.toAct, scene.handSizes[0]]).toEqual([catcher, 3]);
    expect(scene.choices).not.toContain('catch');
  });

  test('the chance to catch lasts for one decision', () => {
    const scene = holding('Red 1, Blue 8').play('Red 1').move('draw');
    expect(scene.choices).not.toContain('catch');
    expect(scene.move('pass').choices).not.toContain('catch');
  });

  test('an offender who plays again cannot catch themselves, and is safe after drawing', () => {
    const scene = unoTable(['Red Skip, Blue 8', 'Green 1']).play('Red Skip');
    expect(scene.choices).toEqual(['draw']);
    expect(scene.move('draw', 'pass').choices).not.toContain('catch');
  });

  test('the plain prompt does not point an omission out', () => {
    const [silent, called] = ['', 'uno'].map((words) => holding('Red 1, Blue 8').play('Red 1', words).view);
    expect(unoClassic.text.plain.prompt(silent)).toEqual(unoClassic.text.plain.prompt(called));
  });
});

describe.each([
  ['alone', (rule) => rule],
  ['with all the others', () => 'stacking,seven-zero,draw-to-match,no-challenge'],
])('a house rule %s', (_name, rulesWith) => {
  test.each([
    ['Red Draw Two', '', 'Blue Draw Two', 6],
    ['Wild Draw Four', 'red', 'Wild Draw Four', 10],
  ])('stacking: %s is answered in kind and the total passed on', (card, color, answer, holds) => {
    const hands = [`${card}, Blue 8, Blue 9`, 'Red 1, Blue Draw Two, Wild Draw Four', OTHERS[1]];
    const scene = unoTable(hands, { house: rulesWith('stacking') }).play(card, color);
    const playable = scene.choices.flatMap((move) => move.match(/^play \d/) ?? []);
    expect(new Set(playable)).toEqual(new Set([scene.playing(answer)]));
    expect(scene.play(answer, color).choices).toEqual(['accept']);
    expect([scene.move('accept').handSizes, scene.toAct]).toEqual([[2, 2, holds], 0]);
  });

  test('stacking: a last card passes the whole total on at once', () => {
    const hands = ['Red Draw Two, Blue 8, Blue 9', 'Blue Draw Two', OTHERS[1]];
    const scene = unoTable(hands, { house: rulesWith('stacking') })
      .play('Red Draw Two')
      .play('Blue Draw Two');
    expect([scene.status.winners, scene.handSizes]).toEqual([[1], [2, 0, 6]]);
  });

  test('seven-zero: a 7 swaps hands with a chosen player, and nobody can be caught', () => {
    const scene = holding('Red 7, Blue 8', { house: rulesWith('seven-zero') }).play('Red 7');
    expect(scene.choices).toEqual(['swap 1', 'swap 2']);
    expect([scene.refusal('swap 0'), scene.refusal('swap 3')]).not.toContain(null);
    scene.move('swap 2');
    expect([scene.toAct, scene.hand(0), scene.hand(2)]).toEqual([1, ['Yellow 1', 'Yellow 2'], ['Blue 8']]);
    expect(scene.choices).not.toContain('catch');
  });

  test('seven-zero: two players swap without being asked', () => {
    const scene = unoTable(['Red 7, Blue 8', 'Green 1'], { house: rulesWith('seven-zero') }).play('Red 7');
    expect([scene.toAct, scene.hand(0), scene.hand(1)]).toEqual([1, ['Green 1'], ['Blue 8']]);
  });

  test.each([
    [1, ['Yellow 1', 'Blue 8', 'Green 1']],
    [-1, ['Green 1', 'Yellow 1', 'Blue 8']],
  ])('seven-zero: a 0 passes all hands in direction %i', (direction, firstCards) => {
    const scene = holding('Red 0, Blue 8', { house: rulesWith('seven-zero'), table: { direction } }).play('Red 0');
    expect([0, 1, 2].map((seat) => scene.hand(seat)[0])).toEqual(firstCards);
  });

  test.each(['Red 7', 'Red 0'])('seven-zero: %s as the last card wins', (card) => {
    expect(holding(card, { house: rulesWith('seven-zero') }).play(card).status.winners).toEqual([0]);
  });

  test('draw-to-match: drawing goes on until a card fits', () => {
    const scene = holding('Blue 8', { house: rulesWith('draw-to-match'), pile: 'Blue 1, Green 3, Blue 5, Red 2' });
    expect(scene.move('draw').hand(0)).toEqual(['Green 3', 'Blue 1', 'Blue 5', 'Blue 8']);
    expect(scene.choices).toEqual([scene.playing('Blue 5'), 'pass']);
  });

  test('draw-to-match: drawing stops when the cards run out', () => {
    const scene = holding('Blue 8', { house: rulesWith('draw-to-match'), pile: 'Blue 1', rest: 'last hand' });
    expect([scene.move('draw').hand(0), scene.choices]).toEqual([['Blue 1', 'Blue 8'], ['pass']]);
  });

  test('no-challenge: a Wild Draw Four is always taken', () => {
    const house = rulesWith('no-challenge');
    const scene = holding('Wild Draw Four, Red 1, Red 2', { house }).play('Wild Draw Four', 'blue');
    expect(scene.refusal('challenge')).toBe('there is nothing to challenge');
    if (house.includes('stacking')) scene.move('accept');
    expect([scene.toAct, scene.handSizes]).toEqual([2, [2, 6, 2]]);
  });
});

test('under stacking, a lone Wild Draw Four can be challenged and a stacked one cannot', () => {
  const scene = unoTable(['Wild Draw Four, Red 1, Red 2', 'Wild Draw Four, Green 1, Green 2'], { house: 'stacking' });
  expect(scene.play('Wild Draw Four', 'green').choices).toContain('challenge');
  expect(scene.play('Wild Draw Four', 'green').choices).toEqual(['accept']);
});

describe('stack-any', () => {
  const facing = (card, words) =>
    unoTable([`${card}, Yellow 1, Yellow 2`, 'Blue Draw Two, Wild, Wild Draw Four', 'Green 1'], {
      house: 'stack-any',
    }).play(card, words);

  test('answers a Draw Two with either draw card, and the stacked wild cannot be challenged', () => {
    const game = facing('Red Draw Two');
    expect(new Set(game.choices.map((move) => move.slice(0, 6)))).toEqual(new Set(['play 1', 'play 3', 'accept']));
    game.play('Wild Draw Four', 'blue');
    expect([game.shown.penalty, game.choices]).toEqual([6, ['accept']]);
  });

  test('does not answer a Wild Draw Four with a Draw Two', () => {
    expect(facing('Wild Draw Four', 'blue').refusal('play 1')).toBe(
      'only a card that draws 4 or more passes the penalty on',
    );
  });
});
